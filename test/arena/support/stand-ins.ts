// Tournaments among bots that need no process, for testing what is made of the results.
import { defaultLimits, shortNameOf } from "../../../src/arena/entrant.ts";
import { batchesOf, entrantsOf } from "../../../src/arena/plan.ts";
import { referee, startPair } from "../../../src/arena/referee.ts";
import { reportOf } from "../../../src/arena/report.ts";
import { arenaText } from "../../../src/arena/text/arena.ts";
import { TournamentTotals } from "../../../src/arena/totals.ts";
import { remarksOf } from "../../../src/arena/wording.ts";
import { createRandom } from "../../../src/engine/random.ts";
import { classic } from "../../../src/engine/rules/built-in.ts";

/** A user's bot. `move` is given `{ theirs, rules, random }`, and gives a sign, or `crash`. */
export function standIn(name, move) {
  return { name, label: name, origin: { kind: "named" }, program: { move }, fingerprint: String(move) };
}

export const standIns = (moves) => Object.entries(moves).map(([name, move]) => standIn(name, move));

export const crash = { reason: "crash" };

function startStandIn({ move }, { rules, seed }) {
  const seen = { theirs: [], rules, random: createRandom(String(seed)) };
  let forfeit;
  return {
    choose() {
      const sign = move(seen);
      if (sign === crash) forfeit = { ...crash, round: seen.theirs.length + 1, detail: "exit 1", log: "" };
      return sign;
    },
    observe: (_own, theirs) => seen.theirs.push(theirs),
    close: async () => ({ forfeit, notes: [] }),
  };
}

/** With no field, it is a round robin. */
export function planOf(ranked, field = [], settings = {}) {
  const { rules = classic, rounds = 10, matches = 1, seed = "1", limits = defaultLimits } = settings;
  const entrants = [...ranked, ...field];
  return { entrants, ranked: ranked.length, rules, rounds, matches, seed, limits, replays: true };
}

const everyMatch = (plan, totals) => ({
  stages: [() => batchesOf(plan, 1)],
  onMatch: (pair, record) => totals.add(pair, record),
});

/** Real programs need a `runner`. `played` has the two names of each match that wasn't among the `kept` ones. */
export async function playPlan(plan, { runner, kept, scheduleFor = everyMatch } = {}) {
  const totals = new TournamentTotals(plan);
  const { stages, isReusable = () => true, onMatch } = scheduleFor(plan, totals);
  const start = (program, match) => (program.move ? startStandIn(program, match) : runner.start(program, match));
  const played = [];
  await kept?.resume(plan, isReusable, onMatch);
  for (const { pair, numbers } of stages[0]()) {
    for (const number of numbers.filter((one) => !kept?.has(pair, one))) {
      const record = await referee(plan, number, startPair(plan, pair, number, start));
      kept?.add(plan, pair, record);
      onMatch(pair, record);
      played.push(entrantsOf(plan, pair).map(shortNameOf).sort().join(" v "));
    }
  }
  return { plan, totals, leftOut: [], played: played.sort() };
}

/** The results and their report, with each bot's mean, cause and last note by its name, less its class's. */
export function summaryOf(results) {
  const report = reportOf(results, remarksOf(arenaText.en, results));
  const bots = [...results.plan.entrants, ...results.leftOut];
  const names = new Map(bots.map((bot) => [bot.name, shortNameOf(bot)]));
  const byName = (rows, field) => Object.fromEntries(rows.map((row) => [names.get(row.bot), row[field]]));
  return {
    results,
    report,
    played: results.played,
    means: byName(report.standings, "mean"),
    causes: byName(report.leftOut, "cause"),
    notes: byName(report.notes, "message"),
  };
}

export const playStandIns = async (ranked, field, settings) =>
  summaryOf(await playPlan(planOf(ranked, field, settings)));
