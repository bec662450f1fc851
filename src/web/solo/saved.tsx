// The player's saved rounds: their statistics, and moving them in and out of the browser.
import { useEffect, useState } from "preact/hooks";
import type { SoloText } from "../../core/language/solo-page.ts";
import { createEntryReader } from "../../core/solo/entries.ts";
import { gatherStatistics, type Statistics } from "../../core/solo/statistics.ts";
import { useSay } from "../frame.tsx";
import { Charts } from "./charts.tsx";
import { addRounds, allRounds, eraseRounds } from "./store.ts";

const mostMegabytes = 50;

async function download(): Promise<void> {
  const lines = (await allRounds()).map((round) => `${JSON.stringify(round)}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: "rounds.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Adds a saved-games file's rounds, and says what came of it. */
async function load({ solo }: SoloText, file: File): Promise<string> {
  if (file.size > mostMegabytes * 1e6) return solo.tooLarge(mostMegabytes);
  const entries = (await file.text())
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .map(createEntryReader());
  const rounds = entries.filter((entry) => typeof entry !== "string");
  const newer = entries.filter((entry) => entry === "newer").length;
  const damaged = entries.length - rounds.length - newer;
  if (rounds.length + newer === 0) return solo.notRounds;
  const added = await addRounds(rounds);
  return `${solo.loaded(added, rounds.length - added)} ${damaged + newer ? solo.skipped(damaged, newer) : ""}`;
}

export function Saved({ onErased }: { onErased(): void }) {
  const say = useSay<SoloText>();
  const { solo } = say;
  const [statistics, setStatistics] = useState<Statistics>();
  const [message, setMessage] = useState("");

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
  useEffect(() => void act(), []);

  async function erase(): Promise<string> {
    await eraseRounds();
    onErased();
    return say.stats.deleted;
  }

  if (!statistics) return <p role="status">{solo.loading}</p>;
  const { rounds } = statistics;
  return (
    <>
      {rounds > 0 ? <Charts statistics={statistics} /> : <p>{solo.noRounds}</p>}
      <h2>{solo.yourRounds}</h2>
      <p class="faint">{solo.kept}</p>
      <p role="status" class="lead">
        {message}
      </p>
      <label class="file">
        {solo.load}
        <input
          type="file"
          onChange={({ currentTarget }) => {
            const [file] = currentTarget.files ?? [];
            currentTarget.value = "";
            if (file) void act(() => load(say, file));
          }}
        />
      </label>
      {rounds > 0 && (
        <div class="pair">
          <button type="button" onClick={() => download().catch(() => setMessage(solo.notSaving))}>
            {solo.download}
          </button>
          <button type="button" onClick={() => confirm(solo.confirmErase(rounds)) && act(erase)}>
            {solo.erase}
          </button>
        </div>
      )}
    </>
  );
}
