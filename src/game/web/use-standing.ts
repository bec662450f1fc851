import { useEffect, useState } from "preact/hooks";
import { botNames } from "../../bots/catalogue.ts";
import type { Score } from "../../engine/match.ts";
import { type Challenge, type LadderStanding, noStanding, withFinishedTry } from "../ladder/challenge.ts";
import { rungs, withTry } from "../ladder/ladder.ts";
import type { Totals } from "../statistics/totals.ts";
import { readTotals } from "./store.ts";

function combined(known: LadderStanding, saved: LadderStanding): LadderStanding {
  let { ladder } = known;
  for (const [opponent, state] of Object.entries(saved.ladder)) ladder = withTry(ladder, opponent, state);
  return { ladder, puzzles: { ...known.puzzles, ...saved.puzzles } };
}

/** The totals and the standing, read again whenever `tab` changes. This visit's tries count even where nothing can be saved. */
export function useStanding(tab: string) {
  const [totals, setTotals] = useState(new Map<string, Totals>());
  const [standing, setStanding] = useState(noStanding);

  async function read(): Promise<void> {
    const saved = await readTotals([...botNames, ...rungs.map(({ opponent }) => opponent)]);
    setTotals(saved.totals);
    setStanding((known) => combined(known, saved));
  }
  const reload = () => void read().catch(() => {});
  useEffect(reload, [tab]);

  return {
    totals,
    standing,
    reload,
    reset: () => setStanding(noStanding),
    addTry: (challenge: Challenge, gameId: string, score: Score) =>
      setStanding((known) => withFinishedTry(known, challenge, gameId, score)),
  };
}
