import { describe, expect, test } from "vitest";
import { bots } from "../../bots/catalogue.ts";
import { maxBy } from "../../engine/collections.ts";
import { playMatch } from "../../engine/match.ts";
import { createRandom } from "../../engine/random.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { counters } from "../../engine/rules/rules.ts";
import { rungs } from "./ladder.ts";

const beating = (sign) => counters(classic, sign)[0];
const others = (sign) => beating(beating(sign));

/** `player` is given the rounds so far, each as its own sign and then the character's. */
async function tryRung({ opponent, format }, seed, player) {
  const rounds = [];
  const bot = bots[opponent]({ rules: classic, rounds: 0, random: createRandom(`bot ${seed}`) });
  const person = { choose: () => player(rounds), observe: (own, other) => rounds.push([own, other]) };
  const { winner } = await playMatch({ rules: classic, format, players: [person, bot] });
  return { isCleared: winner === 0, rounds };
}

async function share(count, attempt) {
  const tries = await Promise.all(Array.from({ length: count }, (_, seed) => attempt(seed)));
  return tries.filter(Boolean).length / count;
}

/** The commonest of the signs and, among equals, the latest. */
const commonest = (signs) => maxBy(signs.toReversed(), (sign) => signs.filter((other) => other === sign).length);

/** What someone who has read each trick expects the character to play next. */
const tricks = {
  cycler: (rounds) => beating(rounds.at(-1)[1]),
  copier: (rounds) => rounds.at(-1)[0],
  "beat-last": (rounds) => beating(rounds.at(-1)[0]),
  "win-stay"(rounds) {
    const [mine, theirs] = rounds.at(-1);
    return theirs === beating(mine) ? theirs : beating(mine);
  },
  frequency: (rounds) => beating(commonest(rounds.map(([mine]) => mine))),
  markov(rounds) {
    const [last] = rounds.at(-1);
    const followers = rounds.slice(1).filter((_round, index) => rounds[index][0] === last);
    return followers.length > 0 ? beating(commonest(followers.map(([mine]) => mine))) : others(last);
  },
};

describe.each(rungs)("$opponent", (rung) => {
  test("random play clears at most 1 try in 15", () => {
    // Whatever the opponent does, a random player wins half of the rounds that aren't ties.
    const chance = (wins, lives) => {
      if (wins === 0 || lives === 0) return Number(wins === 0);
      return (chance(wins - 1, lives) + chance(wins, lives - 1)) / 2;
    };
    expect(chance(rung.format.wins, rung.format.lives)).toBeLessThanOrEqual(1 / 15);
  });
});

test.each(rungs.slice(0, -1))("someone who knows the trick of $opponent nearly always clears it", async (rung) => {
  const player = (rounds) => (rounds.length > 0 ? beating(tricks[rung.opponent](rounds)) : "rock");
  expect(await share(200, async (seed) => (await tryRung(rung, seed, player)).isCleared)).toBeGreaterThan(0.95);
});

test("someone who follows the reader's hint, and mends the rounds that they lost, clears it in a few tries", async () => {
  const cleared = await share(100, async (seed) => {
    const random = createRandom(`person ${seed}`);
    let plan = [];
    for (let attempt = 0; attempt < 10; attempt++) {
      const player = ({ length }) => plan[length] ?? random.pick(classic.signs);
      const { isCleared, rounds } = await tryRung(rungs.at(-1), `${seed} ${attempt}`, player);
      if (isCleared) return true;
      const lost = rounds.findIndex(([mine, theirs]) => theirs === beating(mine));
      plan = [...rounds.slice(0, lost).map(([mine]) => mine), beating(rounds[lost][1])];
    }
    return false;
  });
  expect(cleared).toBeGreaterThan(0.75);
});

test("a try that runs out of lives is lost, however many rounds were won", async () => {
  const moves = [...Array(9).fill("paper"), ...Array(4).fill("scissors")];
  const players = [{ choose: () => moves.shift() }, { choose: () => "rock" }];
  expect(await playMatch({ rules: classic, format: rungs[0].format, players })).toMatchObject({
    score: { wins: 9 },
    winner: 1,
  });
});
