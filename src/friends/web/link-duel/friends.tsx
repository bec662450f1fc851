// The Friends tab: this browser's duels, a new one, and the way to a table.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { withNoBreaks } from "../../../engine/language/fr.ts";
import { Alert } from "../../../ui/web/frame.tsx";
import { Logo } from "../../../ui/web/hands.tsx";
import { useSay } from "../../../ui/web/language.tsx";
import { type DuelTerms, isFinished, type LinkDuel } from "../../link-duel/duel.ts";
import { readDuel, readDuels, writeFragment } from "../../link-duel/link.ts";
import type { OwnDuel } from "../../link-duel/open-link.ts";
import { describeNotUsed, describeResult, describeTag, stageOf } from "../../link-duel/wording.ts";
import type { DuelPageText } from "../../text/link-duel.ts";
import { NamedForm, readTerms, TermsFields } from "../forms.tsx";
import { LinkDuelScreen, Question } from "./duel-screen.tsx";
import { PickSigns } from "./pick-signs.tsx";
import { loadDuel, loadDuels } from "./stored.ts";

const thisDevice = /^(localhost|127\.[\d.]+|\[::1\]|)$/;
/** The private ranges of IPv4 and IPv6, and the names that only a local network knows. */
const homeNetwork =
  /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|\[f[cde].*|[\w-]+|.*\.(local|lan|internal|home\.arpa))$/;

function DuelItem({ own: { duel, moves, isSent, otherResult, at } }: { own: OwnDuel & { at: number } }) {
  const say = useSay<DuelPageText>();
  const other = moves ? duel.reply?.name : duel.challenger;
  const mustSend = !isSent && !otherResult && (moves !== undefined || !duel.revealed);
  function state(): string {
    if (otherResult) return describeNotUsed(say, duel, otherResult);
    if (isFinished(duel)) return describeResult(say, duel, moves ? 0 : 1);
    return mustSend ? "" : say.duel.waiting[moves ? "challenge" : "reply"];
  }
  return (
    <li>
      <a class="card" href={writeFragment(duel)}>
        <b dir="auto">{withNoBreaks(duel.question || say.duel.title)}</b>{" "}
        {other && say.duel.against(say.displayName(other))}
        <span class="faint">{describeTag(say, duel, at)}</span>
        <span class="faint">{state()}</span>
        {mustSend && <span class="faint bad">{say.duel.yourMove[stageOf(duel)]}</span>}
      </a>
    </li>
  );
}

/** For a link that a chat app opened in a browser of its own. */
function PasteForm({ onOpen }: { onOpen(fragment: string): void }) {
  const say = useSay<DuelPageText>();
  const [problem, setProblem] = useState("");
  const [choices, setChoices] = useState<LinkDuel[]>([]);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (problem || choices.length > 0) form.current?.scrollIntoView({ block: "nearest" });
  }, [problem, choices]);
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const pasted = String(new FormData(event.currentTarget).get("link"));
    const duels = readDuels(pasted);
    const [tableLink] = /https?:\/\/\S+\/[0-9a-f]{32}\b/.exec(pasted) ?? [];
    const [first, ...others] = Array.isArray(duels) ? duels : [];
    setProblem("");
    setChoices([]);
    if (first && others.length > 0) setChoices([first, ...others]);
    else if (first) onOpen(writeFragment(first));
    else if (tableLink && !duels) location.assign(tableLink);
    else setProblem(duels ? say.duel.problems.damaged : say.duel.notALink);
  }
  return (
    <form ref={form} class="stack" onSubmit={submit}>
      <div class="paste">
        <label>
          {say.duel.paste}
          <input name="link" autocomplete="off" />
        </label>
        <button type="submit">{say.duel.open}</button>
      </div>
      <Alert text={problem} />
      <p class="lead" role="status">
        {choices.length > 0 && say.duel.whichDuel}
      </p>
      {choices.map((duel) => (
        <button key={duel.seal} type="button" class="card" onClick={() => onOpen(writeFragment(duel))}>
          {say.duel.stages[stageOf(duel)]} · <bdi>{withNoBreaks(duel.question || say.duel.title)}</bdi>
          <span class="faint">{describeTag(say, duel, loadDuel(duel.seal)?.at)}</span>
        </button>
      ))}
    </form>
  );
}

function NewDuel({ draft, onDraft }: { draft?: DuelTerms; onDraft(terms: DuelTerms): void }) {
  const say = useSay<DuelPageText>();
  const isOnThisDevice = thisDevice.test(location.hostname);
  return (
    <>
      <h2>{say.duel.title}</h2>
      <p class="faint">{say.duel.lead}</p>
      {isOnThisDevice && <p class="bad">{say.duel.localOnly}</p>}
      {!isOnThisDevice && homeNetwork.test(location.hostname) && <p class="bad">{say.duel.homeOnly}</p>}
      <NamedForm onSend={(challenger, fields) => onDraft({ ...readTerms(fields), challenger })}>
        <TermsFields given={draft} />
        <button type="submit" class="primary">
          {say.duel.create}
        </button>
      </NamedForm>
    </>
  );
}

/** The tab's first screen. A table comes first if one can be opened. Otherwise it has the `form` for a new duel. */
function Home(props: { tablePage?: string; isDamaged: boolean; form: ComponentChildren; onPaste(link: string): void }) {
  const { tablePage, isDamaged, form, onPaste } = props;
  const say = useSay<DuelPageText>();
  const items = loadDuels().map((own) => <DuelItem key={own.duel.seal} own={own} />);
  const isFormFirst = !isDamaged && items.length === 0;
  return (
    <>
      <Alert text={isDamaged && say.duel.problems.damaged} />
      {tablePage && (
        <>
          <section class="card stack">
            <Logo />
            <h2>{say.duel.tableTitle}</h2>
            <p class="faint">{say.duel.tableLead}</p>
            <a class="primary" href={tablePage}>
              {say.duel.table}
            </a>
          </section>
          <a class="card" href="#duel-new">
            <b>{say.duel.title}</b> <span class="faint">{say.duel.lead}</span>
          </a>
        </>
      )}
      {!tablePage && isFormFirst && form}
      {items.length > 0 && <h2>{say.duel.list}</h2>}
      {items.length > 0 && <ul class="stack">{items}</ul>}
      <PasteForm onOpen={onPaste} />
      {!tablePage && !isFormFirst && form}
    </>
  );
}

/** `fragment` is that of the page's address. `tablePage` is where a table can be opened, if the page's server does that. */
export function Friends({ fragment, tablePage }: { fragment: string; tablePage?: string }) {
  const say = useSay<DuelPageText>();
  /** The terms of a challenge that is being made. Picking its signs has an address of its own, so that Back works. */
  const [draft, setDraft] = useState<DuelTerms>();
  const [pasted, setPasted] = useState("");
  function pickSigns(terms: DuelTerms): void {
    setDraft(terms);
    location.hash = "duel-pick";
  }
  function openPasted(link: string): void {
    setPasted(link);
    location.hash = link;
  }
  function screen() {
    const form = <NewDuel draft={draft} onDraft={pickSigns} />;
    const link = readDuel(fragment);
    if (fragment === "#duel-pick" && draft) return <PickSigns terms={draft} />;
    if (fragment === "#duel-new" || fragment === "#duel-pick") return form;
    if (typeof link !== "object")
      return <Home tablePage={tablePage} isDamaged={link === "damaged"} form={form} onPaste={openPasted} />;
    return <LinkDuelScreen link={link} isPasted={fragment === pasted} onRematch={pickSigns} />;
  }
  return (
    <div class="friends stack" key={fragment}>
      {fragment === "#duel-pick" && draft && <Question text={draft.question || say.duel.title} />}
      {screen()}
    </div>
  );
}
