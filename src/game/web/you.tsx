// The player's record, ladder and tell, and moving their rounds in and out of the browser.
import { useEffect, useState } from "preact/hooks";
import { useSay } from "../../ui/web/language.tsx";
import { askToKeepStorage } from "../../ui/web/storage.ts";
import { describeProgress } from "../ladder/wording.ts";
import { createEntryReader } from "../saved/entries.ts";
import { gatherStatistics, type Statistics } from "../statistics/statistics.ts";
import { summarise } from "../statistics/summary.ts";
import type { GamePageText } from "../text/page.ts";
import { Charts } from "./charts.tsx";
import { downloadRounds, loadRounds } from "./files.ts";
import { RungFaces } from "./ladder.tsx";
import { allRounds, eraseRounds } from "./store.ts";
import { TellCard } from "./tell-card.tsx";

export function You({ onErased, onLoaded }: { onErased(): void; onLoaded(): void }) {
  const say = useSay<GamePageText>();
  const { solo } = say;
  const [statistics, setStatistics] = useState<Statistics>();
  const [message, setMessage] = useState("");
  const [isKept, setKept] = useState(true);

  /** Does something to the rounds, and then reads them again. */
  async function act(action?: () => Promise<string | undefined>): Promise<void> {
    try {
      setMessage(action ? solo.loading : "");
      const outcome = await action?.();
      setStatistics(await gatherStatistics((await allRounds()).map(createEntryReader())));
      setMessage(outcome ?? "");
    } catch {
      setStatistics(statistics ?? (await gatherStatistics([])));
      setMessage(solo.notSaving);
    }
  }
  useEffect(() => {
    void act();
    void askToKeepStorage().then(setKept);
  }, []);

  async function erase(): Promise<string> {
    await eraseRounds();
    onErased();
    return say.stats.deleted;
  }

  if (!statistics) return <p role="status">{solo.loading}</p>;
  const { rounds } = statistics;
  return (
    <>
      {rounds > 0 ? <Overview statistics={statistics} /> : <p>{solo.noRounds}</p>}
      <details key="rounds">
        <summary>{solo.yourRounds}</summary>
        <div class="stack">
          <p class="faint">{solo.kept}</p>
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
              <button type="button" onClick={() => confirm(solo.confirmErase(rounds)) && act(erase)}>
                {solo.erase}
              </button>
            </div>
          )}
        </div>
      </details>
      <p role="status" class="lead">
        {message}
      </p>
      {rounds > 0 && !isKept && <p class="faint">{solo.mayBeCleared}</p>}
    </>
  );
}

function Overview({ statistics }: { statistics: Statistics }) {
  const say = useSay<GamePageText>();
  const { record, tell, readability } = summarise(say, statistics);
  return (
    <>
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
      <TellCard sentences={tell} />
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
