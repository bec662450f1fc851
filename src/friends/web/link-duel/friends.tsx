// The Friends tab: this browser's duels, a new one, and the way to a table.
import { useState } from "preact/hooks";
import { Alert } from "../../../ui/web/frame.tsx";
import { useSay, withNoBreaks } from "../../../ui/web/language.tsx";
import { type DuelTerms, isFinished, sealDuel } from "../../link-duel/duel.ts";
import { readDuel, writeFragment } from "../../link-duel/link.ts";
import type { OwnDuel } from "../../link-duel/open-link.ts";
import { describeResult, stageOf } from "../../link-duel/wording.ts";
import type { DuelPageText } from "../../text/link-duel.ts";
import { NamedForm, readTerms, TermsFields } from "../forms.tsx";
import { LinkDuelScreen } from "./duel-screen.tsx";
import { PickSigns } from "./pick-signs.tsx";
import { loadDuels } from "./stored.ts";

const isLocalPage = () => /^(localhost|127\.[\d.]+|\[::1\]|)$/.test(location.hostname);

function DuelItem({ own: { duel, moves, isSent } }: { own: OwnDuel }) {
  const say = useSay<DuelPageText>();
  const other = moves ? duel.reply?.name : duel.challenger;
  const mustSend = !isSent && (moves !== undefined || !duel.revealed);
  const waiting = mustSend ? "" : say.duel.waiting[moves ? "challenge" : "reply"];
  return (
    <li>
      <a class="card" href={writeFragment(duel)}>
        <b dir="auto">{withNoBreaks(duel.question || say.duel.title)}</b>{" "}
        {other && say.duel.against(say.guestName(other))}
        <span class="faint">{isFinished(duel) ? describeResult(say, duel, moves ? 0 : 1) : waiting}</span>
        {mustSend && <span class="faint bad">{say.duel.yourMove[stageOf(duel)]}</span>}
      </a>
    </li>
  );
}

/** For a link that a chat app opened in a browser of its own. */
function PasteForm() {
  const say = useSay<DuelPageText>();
  const [problem, setProblem] = useState("");
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const duel = readDuel(String(new FormData(event.currentTarget).get("link")));
    if (typeof duel === "object") location.hash = writeFragment(duel);
    else setProblem(duel ? say.duel.problems.damaged : say.duel.notALink);
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="paste">
        <label>
          {say.duel.paste}
          <input name="link" autocomplete="off" />
        </label>
        <button type="submit">{say.duel.open}</button>
      </div>
      <Alert text={problem} />
    </form>
  );
}

function Home({ tablePage, isDamaged }: { tablePage?: string; isDamaged: boolean }) {
  const say = useSay<DuelPageText>();
  const [terms, setTerms] = useState<DuelTerms>();
  const duels = loadDuels();
  if (terms) {
    return (
      <>
        <h2 class="centred" dir="auto">
          {withNoBreaks(terms.question || say.duel.title)}
        </h2>
        <PickSigns
          rules={terms.rules}
          stage="challenge"
          warning={say.duel.challengersRule}
          duelWith={(moves) => ({ duel: { ...terms, seal: sealDuel(terms, moves) }, moves })}
        />
      </>
    );
  }
  const isPasteFirst = isDamaged || duels.length > 0;
  return (
    <>
      <Alert text={isDamaged && say.duel.problems.damaged} />
      {duels.length > 0 && <h2>{say.duel.list}</h2>}
      {duels.length > 0 && (
        <ul class="stack duel-list">
          {duels.map((own) => (
            <DuelItem key={own.duel.seal} own={own} />
          ))}
        </ul>
      )}
      {isPasteFirst && <PasteForm />}
      {tablePage && (
        <a class="card table-link" href={tablePage}>
          <b>{say.duel.table}</b> <span class="faint">{say.duel.tableLead}</span>
        </a>
      )}
      <h2>{say.duel.title}</h2>
      <p class="faint">{say.duel.lead}</p>
      {isLocalPage() && <p class="bad">{say.duel.localOnly}</p>}
      <NamedForm onSend={(challenger, fields) => setTerms({ ...readTerms(fields), challenger })}>
        <TermsFields />
        <button type="submit" class="primary">
          {say.duel.create}
        </button>
      </NamedForm>
      {!isPasteFirst && <PasteForm />}
    </>
  );
}

/** `fragment` is that of the page's address. `tablePage` is where a table can be revealed, if the page's server does that. */
export function Friends({ fragment, tablePage }: { fragment: string; tablePage?: string }) {
  const link = readDuel(fragment);
  return (
    <div class="friends stack" key={fragment}>
      {typeof link === "object" ? (
        <LinkDuelScreen link={link} />
      ) : (
        <Home tablePage={tablePage} isDamaged={link === "damaged"} />
      )}
    </div>
  );
}
