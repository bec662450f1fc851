import { expect, test } from "vitest";
import { crash, playStandIns, standIn } from "../../../test/arena/support/stand-ins.ts";
import { botNames } from "../../bots/catalogue.ts";
import { builtInEntrant } from "../entrant.ts";
import { arenaText } from "../text/arena.ts";
import { arenaScreen, comparisonScreen } from "./arena-screen.ts";

const colours = { bold: String, dim: String, cyan: String, yellow: String, red: String, green: String };
const display = { columns: 200, colours };
const builtIns = (names) => names.map((name) => builtInEntrant(name));
const [rock, paper, scissors] = ["rock", "paper", "scissors"].map((sign) => standIn(sign, () => sign));

async function screenOf(ranked, field, settings) {
  const { results, report } = await playStandIns(ranked, field, settings);
  return arenaScreen(arenaText.en, display, results, report, { options: [] }).join("\n");
}

test("it says whose matches don't count", async () => {
  const fragile = standIn("fragile", ({ theirs }) => (theirs.includes("paper") ? crash : "rock"));
  expect(await screenOf([rock, paper, fragile])).toContain("Matches against fragile don't count in the others' means");
});

test("with one ranked bot, it gives its result against each opponent", async () => {
  expect(await screenOf([paper], [rock, scissors], { rounds: 5, matches: 2 })).toMatch(
    /^Against .*\nscissors +-5\.0 +±0\.0 +0\/2 +0%\nrock +\+5\.0 +±0\.0 +2\/2 +100%$/m,
  );
});

test.each([
  ["two-back", botNames, /Why it loses\nIt lost most to .*\nNo habit stands out/],
  ["copier", botNames, /It always copies its opponent's last sign/],
  ["copier", ["random", "markov"], /It takes three opponents/],
])("%s, ranked alone, is told only the habits that it keeps against all of %j", async (name, field, told) => {
  const back = { copier: 1, "two-back": 2 }[name];
  const bot = standIn(name, ({ theirs }) => theirs.at(-back) ?? "rock");
  expect(await screenOf([bot], builtIns(field), { rounds: 1000 })).toMatch(told);
});

test("a comparison advises plenty of matches, unless it was only interrupted", () => {
  const entrants = ["new", "old", "opponent"].map((name) => ({ name }));
  const comparison = { verdict: "undecided", difference: 0, interval: null, moreMatches: 244, passedOver: [] };
  const screenFor = (matches) => {
    const plan = { entrants, matches, rules: { name: "classic" } };
    return comparisonScreen(arenaText.en, display, { plan, totals: { matches: 50, pairs: [] }, comparison }).join(" ");
  };
  expect(screenFor(25)).toContain("again with --matches 1000:");
  expect(screenFor(1000)).toContain("Run the same command again");
});
