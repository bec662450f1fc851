import { render } from "preact";
import { catalogues, type Language, languageOf, languages } from "../language/languages.ts";
import { Client } from "../room/client.ts";
import { freshMemory, type Memory } from "../room/participant.ts";
import type { News } from "../room/room.ts";
import { describeParting, questionOf } from "../room/wording.ts";
import { dial, forget, recall, remember } from "./browser.ts";
import { Game } from "./game.tsx";
import { NameForm } from "./name-form.tsx";

let language: Language = navigator.languages.map(languageOf).find(Boolean) ?? "en";
let client: Client | undefined;
const story: News[] = [];

function takeSeat(memory: Memory): void {
  client = new Client(memory, {
    dial,
    remember,
    changed(news) {
      story.push(...news);
      if (client?.parting === "over" || client?.parting === "host-left") forget();
      draw();
    },
  });
  draw();
}

function draw(): void {
  const say = catalogues[language];
  const participant = client?.participant;
  const trouble =
    client && (describeParting(say, client) || (client.lostAt && !client.parting ? say.friends.reconnecting : ""));
  const title = (participant && questionOf(participant.room.terms)) || say.page.title;
  document.documentElement.lang = language;
  document.title = say.page.title;
  render(
    <main>
      <header>
        <h1 class={title.length > 40 ? "long" : undefined}>{title}</h1>
        <select
          aria-label={say.page.language}
          value={language}
          onChange={({ currentTarget }) => {
            language = languageOf(currentTarget.value) ?? language;
            draw();
          }}
        >
          {languages.map((code) => (
            <option key={code} value={code} lang={code}>
              {catalogues[code].page.languageName}
            </option>
          ))}
        </select>
      </header>
      <p class="warning" role="alert">
        {trouble}
      </p>
      {client && participant ? (
        <Game say={say} client={client} participant={participant} story={story} />
      ) : (
        <NameForm
          say={say}
          busy={client !== undefined && !client.parting}
          onName={(name) => takeSeat(freshMemory(name))}
        />
      )}
    </main>,
    document.body,
  );
}

const kept = recall();
if (kept) takeSeat(kept);
else draw();
