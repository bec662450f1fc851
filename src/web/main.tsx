import { render } from "preact";
import { type Language, languageOf, languages } from "../core/language/languages.ts";
import { tableText } from "../core/language/table.ts";
import { Guest } from "../core/table/guest.ts";
import { freshMemory, type Memory } from "../core/table/participant.ts";
import type { News } from "../core/table/table.ts";
import { describeParting, questionOf } from "../core/table/wording.ts";
import { dial, forget, recall, remember } from "./table/browser.ts";
import { Game } from "./table/game.tsx";
import { NameForm } from "./table/name-form.tsx";

let language: Language = navigator.languages.map(languageOf).find(Boolean) ?? "en";
let guest: Guest | undefined;
const story: News[] = [];

function takeSeat(memory: Memory): void {
  guest = new Guest(memory, {
    dial,
    remember,
    changed(news) {
      story.push(...news);
      if (guest?.parting === "over" || guest?.parting === "host-left") forget();
      draw();
    },
  });
  draw();
}

function draw(): void {
  const say = tableText[language];
  const participant = guest?.participant;
  const trouble =
    guest && (describeParting(say, guest) || (guest.lostAt && !guest.parting ? say.table.reconnecting : ""));
  const title = (participant && questionOf(participant.table.terms)) || say.page.title;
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
              {tableText[code].page.languageName}
            </option>
          ))}
        </select>
      </header>
      <p class="warning" role="alert">
        {trouble}
      </p>
      {guest && participant ? (
        <Game say={say} guest={guest} participant={participant} story={story} />
      ) : (
        <NameForm
          say={say}
          busy={guest !== undefined && !guest.parting}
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
