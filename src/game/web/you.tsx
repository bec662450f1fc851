// The player's record, ladder and tell, and moving their rounds in and out of the browser.
import { useEffect, useRef, useState } from "preact/hooks";
import { useConfirm } from "../../ui/web/confirm.tsx";
import { useSay } from "../../ui/web/language.tsx";
import { askToKeepStorage } from "../../ui/web/storage.ts";
import { describeProgress } from "../ladder/wording.ts";
import { createEntryReader, type Entry } from "../saved/entries.ts";
import { gatherStatistics, type Statistics } from "../statistics/statistics.ts";
import { latestTell, overallTell, summarise } from "../statistics/summary.ts";
import type { GamePageText } from "../text/page.ts";
import { Charts } from "./charts.tsx";
import { downloadRounds, loadRounds } from "./files.ts";
import { RungFaces } from "./ladder.tsx";
import { recalledRounds } from "./page-game.ts";
import { allRounds, eraseRounds } from "./store.ts";
import { FindTellButton, TellCard } from "./tell-card.tsx";

/** Whether the page was opened from an iPhone's or iPad's home screen, where it has storage apart from Safari's. */
export const isOnHomeScreen = (): boolean => "standalone" in navigator && navigator.standalone === true;

interface Saved {
  entries: Entry[];
  statistics: Statistics;
}

interface YouProps {
  onErased(): void;
  onLoaded(): void;
  onFindTell(): void;
}

export function You({ onErased, onLoaded, onFindTell }: YouProps) {
  const say = useSay<GamePageText>();
  const { solo } = say;
  const [saved, setSaved] = useState<Saved>();
  const [message, setMessage] = useState("");
  const [isKept, setKept] = useState(true);
  const [askFirst, question] = useConfirm();

  /** Does something to the rounds, and then reads them again. */
  async function act(action?: () => Promise<string | undefined>): Promise<void> {
    try {
      setMessage(action ? solo.loading : "");
      const outcome = await action?.();
      const entries = (await allRounds()).map(createEntryReader());
      setSaved({ entries, statistics: await gatherStatistics(entries) });
      setMessage(outcome ?? "");
    } catch {
      setSaved(saved ?? { entries: [], statistics: await gatherStatistics([]) });
      setMessage(solo.notSaving);
    }
  }
  useEffect(() => {
    void act();
    void askToKeepStorage().then(setKept);
  }, []);

  // Loading or deleting rounds changes all that stands above the message, which can push it off the screen.
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (message) status.current?.scrollIntoView({ block: "center" });
  }, [message, saved]);

  async function erase(): Promise<string> {
    await eraseRounds();
    onErased();
    return say.stats.deleted;
  }

  if (!saved) return <p role="status">{solo.loading}</p>;
  const { rounds } = saved.statistics;
  return (
    <>
      <FindTellButton onClick={onFindTell} />
      {rounds > 0 ? <Overview {...saved} /> : <p>{solo.noRounds}</p>}
      <details key="rounds" open={(isOnHomeScreen() && rounds === 0) || undefined}>
        <summary>{solo.yourRounds}</summary>
        <div class="stack">
          <p class="faint">{isOnHomeScreen() ? solo.bringRounds : solo.kept}</p>
          <label class="file">
            {solo.load}
            <input
              type="file"
              onChange={({ currentTarget }) => {
                const [file] = currentTarget.files ?? [];
                currentTarget.value = "";
                if (file) void act(() => loadRounds(say, file).finally(onLoaded));
              }}
            />
          </label>
          {rounds > 0 && (
            <div class="pair">
              <button type="button" onClick={() => downloadRounds().catch(() => setMessage(solo.notSaving))}>
                {solo.download}
              </button>
              <button
                type="button"
                onClick={() => askFirst({ text: solo.confirmErase(rounds), yes: solo.erase, onYes: () => act(erase) })}
              >
                {solo.erase}
              </button>
            </div>
          )}
        </div>
      </details>
      <p role="status" class="lead" ref={status}>
        {message}
      </p>
      {rounds > 0 && !isKept && !isOnHomeScreen() && <p class="faint">{solo.mayBeCleared}</p>}
      {question}
    </>
  );
}

function Overview({ entries, statistics }: Saved) {
  const say = useSay<GamePageText>();
  const { record, readability } = summarise(say, statistics);
  const tell = latestTell(say, entries, recalledRounds) ?? overallTell(say, statistics);
  return (
    <>
      <TellCard title={tell.title} debrief={tell} />
      <h2>{say.stats.record}</h2>
      <p class="totals">
        {(["wins", "ties", "losses"] as const).map((kind) => (
          <span key={kind}>
            <b>{statistics[kind]}</b> {say.solo.results[kind]}{" "}
          </span>
        ))}
      </p>
      <p class="faint centred">{record.at(-1)}</p>
      <section class="card stack">
        <RungFaces progress={statistics.ladder} />
        <p>{describeProgress(say, statistics.ladder)}</p>
      </section>
      <details>
        <summary>{say.solo.detail}</summary>
        <p>{record[0]}</p>
        <h3>{say.stats.readability}</h3>
        <p>{readability}</p>
        <Charts statistics={statistics} />
      </details>
    </>
  );
}
