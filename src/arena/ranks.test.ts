import fc from "fast-check";
import { expect, test } from "vitest";
import { classic } from "../engine/rules/built-in.ts";
import { builtInEntrant } from "./entrant.ts";
import { pairsOf } from "./plan.ts";
import { rankEntrants } from "./report.ts";
import { TournamentTotals } from "./totals.ts";

const rounds = 20;

/** Each bot's rank in a round robin with these leads. In the matches that `crashes` lists, bot 0 forfeits its last rounds. */
function ranksOf(leads, crashes = []) {
  const entrants = [..."abcd"].map((name) => ({ ...builtInEntrant("random", name), label: name }));
  const plan = { entrants, ranked: 4, rules: classic, rounds, matches: 1 };
  const totals = new TournamentTotals(plan);
  for (const [index, pair] of pairsOf(plan).entries()) {
    const round = pair[0] === 0 && crashes[index];
    const forfeit = round ? { reason: "crash", round } : undefined;
    const lead = leads[index].slice(0, round ? round - 1 : rounds).reduce((total, gain) => total + gain, 0);
    const sides = [forfeit, undefined].map((forfeit) => ({ roundsWon: 0, notes: [], forfeit }));
    totals.add(pair, { number: 1, sides, leads: [lead], replay: "" });
  }
  return Object.fromEntries(rankEntrants({ plan, totals }).map(({ entrant, rank }) => [entrant.name, rank]));
}

const always = (gain) => Array(rounds).fill(gain);

test("a crash in one last round costs the leader nothing, and the others keep their own order", () => {
  // Bot a beats everyone. Among the others, d beats c, and both beat b.
  const leads = [1, 1, 1, -1, -1, -1].map(always);
  expect(ranksOf(leads, [rounds])).toEqual({ a: 1, d: 2, c: 3, b: 4 });
});

test("no crash lifts a bot", () => {
  const match = fc.array(fc.integer({ min: -1, max: 1 }), { minLength: rounds, maxLength: rounds });
  const leads = fc.array(fc.oneof(match, fc.constantFrom(1, -1).map(always)), { minLength: 6, maxLength: 6 });
  const crashes = fc.array(fc.nat(rounds), { minLength: 3, maxLength: 3 });
  const holds = fc.property(leads, crashes, (leads, crashes) => ranksOf(leads, crashes).a >= ranksOf(leads).a);
  fc.assert(holds, { seed: 1, numRuns: 1000 });
});
