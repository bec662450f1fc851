import { useState } from "preact/hooks";
import { type BotName, isBotName } from "../../core/bots/catalogue.ts";
import type { SoloText } from "../../core/language/solo-page.ts";
import { builtInRules, classic } from "../../core/rules/built-in.ts";
import { Choice, Sheet, useSay } from "../frame.tsx";
import { RulesList } from "../hands.tsx";
import { useRedraw } from "../hooks.ts";
import { keep, recall } from "../storage.ts";
import { Ladder } from "./ladder.tsx";
import { Play } from "./play.tsx";
import { Saved } from "./saved.tsx";
import { Session, type Settings } from "./session.ts";

/** The last is long enough to end with a tell. */
const matchLengths = [3, 7, 21];

/** What was chosen last time, as far as it still makes sense. */
function recallSettings(): Settings {
  const {
    opponent = "",
    rules,
    bestOf = 0,
    prove,
  } = recall<{ opponent: string; rules: string; bestOf: number; prove: boolean }>("solo") ?? {};
  return {
    opponent: isBotName(opponent) ? opponent : "reader",
    rules: builtInRules.find(({ name }) => name === rules) ?? classic,
    bestOf: matchLengths.includes(bestOf) ? bestOf : 0,
    prove: prove === true,
  };
}

/** `friends` is where a table can be opened, if the page's server does that. */
export function SoloApp({ friends }: { friends?: string }) {
  const say = useSay<SoloText>();
  const redraw = useRedraw();
  const [tab, setTab] = useState<keyof SoloText["solo"]["tabs"]>("play");
  const [saving, setSaving] = useState<"fine" | "failed" | "dismissed">("fine");
  const begin = (settings: Settings) =>
    new Session(settings, redraw, () => setSaving((was) => (was === "fine" ? "failed" : was)));
  const [session, setSession] = useState(() => begin(recallSettings()));

  /** Any change starts a new game. */
  function change(changes: Partial<Settings>): void {
    const settings = { ...session.settings, ...changes };
    keep("solo", { ...settings, rules: settings.rules.name });
    setSession(begin(settings));
  }

  function choose(opponent: BotName): void {
    change({ opponent });
    setTab("play");
    scrollTo(0, 0);
  }

  return (
    <main class={tab === "play" && !session.result ? "fitted solo" : "solo"}>
      <h1 class="unseen">{say.frame.title}</h1>
      <header>
        <nav>
          {(["play", "ladder", "stats"] as const).map((name) => (
            <button key={name} type="button" aria-current={name === tab} onClick={() => setTab(name)}>
              {say.solo.tabs[name]}
            </button>
          ))}
          {friends && <a href={friends}>{say.solo.friends}</a>}
        </nav>
        <Sheet label={say.solo.settings}>
          <SettingsForm settings={session.settings} onChange={change} />
        </Sheet>
      </header>
      {saving === "failed" && (
        <div class="notices">
          <div class="alert spread" role="alert">
            {say.solo.notSaving}
            <button type="button" onClick={() => setSaving("dismissed")}>
              {say.solo.dismiss}
            </button>
          </div>
        </div>
      )}
      {tab === "play" && <Play session={session} onChange={change} />}
      {tab === "ladder" && <Ladder current={session.settings.opponent} onChoose={choose} />}
      {tab === "stats" && <Saved onErased={() => change({})} />}
    </main>
  );
}

function SettingsForm({ settings, onChange }: { settings: Settings; onChange(changes: Partial<Settings>): void }) {
  const { solo, frame } = useSay<SoloText>();
  const formats = Object.fromEntries([
    [0, solo.formats.open],
    ...matchLengths.map((rounds) => [rounds, solo.formats.bestOf(rounds)]),
  ]);
  return (
    <>
      <Choice
        legend={frame.rules}
        name="rules"
        choices={frame.ruleSets}
        chosen={settings.rules.name}
        onChoose={(chosen) => onChange({ rules: builtInRules.find(({ name }) => name === chosen) })}
      />
      <Choice
        legend={solo.format}
        name="format"
        choices={formats}
        chosen={String(settings.bestOf)}
        onChoose={(chosen) => onChange({ bestOf: Number(chosen) })}
      />
      <label class="check">
        <input type="checkbox" checked={settings.prove} onChange={() => onChange({ prove: !settings.prove })} />
        {solo.prove}
      </label>
      <RulesList rules={settings.rules} />
      <p class="faint">{solo.keys}</p>
    </>
  );
}
