import { expect, test } from "vitest";
import { generateRules, ruleKinds } from "../../tools/generate-rules.ts";
import { bots } from "../bots/catalogue.ts";
import { countGame, HabitCounts } from "../bots/habits/counts.ts";
import { isShift, signsMeant } from "../bots/habits/habit.ts";
import { findTell } from "../bots/habits/tell.ts";
import { wordsOf } from "../engine/language/words.ts";
import { createRandom } from "../engine/random.ts";
import { builtInRules, classic, spock, well } from "../engine/rules/built-in.ts";
import { createOptimalDraw } from "../engine/rules/mix.ts";
import { counters, gain } from "../engine/rules/rules.ts";
import { afterGame, debrief } from "./debrief.ts";
import { believe, lastTell } from "./owl/belief.ts";
import { createEntryReader } from "./saved/entries.ts";
import { latestTell } from "./statistics/summary.ts";
import { exampleInEmoji } from "./tell-example.ts";
import { statsText } from "./text/stats.ts";

/** Each round, with the situation that it was played in, and their tally. */
function play(rules, length, seed, person) {
  const random = createRandom(seed);
  const draw = createOptimalDraw(rules, random);
  const tally = new HabitCounts(rules);
  let situation = {};
  const rounds = Array.from({ length }, () => {
    const round = { situation, sign: person(situation, random) ?? draw(), faced: draw() };
    situation = tally.add(situation, round.sign, round.faced);
    return round;
  });
  return { rounds, tally };
}

test.each([...builtInRules, ...ruleKinds.map((kind) => generateRules(kind, 6))])(
  "under $name, a tell's counts and cost are true",
  (rules) => {
    let told = 0;
    for (let seed = 0; seed < 30; seed++) {
      const { rounds, tally } = play(rules, 40, `${seed}`, (_situation, random) =>
        random.below(2) ? undefined : rules.signs[1],
      );
      const tell = findTell(tally);
      if (!tell) continue;
      const occasions = rounds.filter(
        ({ situation }) =>
          Object.entries(tell.after).every(([field, value]) => situation[field] === value) &&
          (situation.played || !isShift(tell.next)),
      );
      const hits = occasions.filter(({ situation, sign }) =>
        signsMeant(rules, tell.next, situation[tell.from ?? "played"]).includes(sign),
      );
      const kept = tell.avoids ? occasions.filter((round) => !hits.includes(round)) : hits;
      const gained = kept.reduce((sum, { sign, faced }) => sum + gain(rules, sign, faced), 0);
      expect(tell).toMatchObject({ times: hits.length, of: occasions.length, gained });
      for (const say of Object.values(statsText))
        expect(debrief(say, tally, "reader").join()).not.toMatch(/undefined|NaN/);
      told++;
    }
    expect(told).toBeGreaterThanOrEqual(15);
  },
);

test("someone with three loose habits is nearly always told of a real one", () => {
  const shiftAfter = { 1: "stay", 0: "down", [-1]: "up" };
  const person = ({ outcome, played }, random) =>
    played && random.fraction() < 0.475 ? signsMeant(classic, shiftAfter[outcome], played)[0] : undefined;
  const real = Array.from({ length: 50 }, (_, seed) => {
    const { after, next } = findTell(play(classic, 75, `${seed}`, person).tally);
    return (
      next === shiftAfter[after.outcome] ||
      signsMeant(classic, shiftAfter[after.outcome] ?? "none", after.played)[0] === next
    );
  });
  expect(real.filter(Boolean).length).toBeGreaterThanOrEqual(45);
});

test("which shift follows which is among the situations", () => {
  const alternates = ({ shift, played = "rock" }) => signsMeant(classic, shift === "up" ? "stay" : "up", played)[0];
  expect(Object.keys(findTell(play(classic, 30, "1", alternates).tally).after)).toEqual(["shift"]);
});

const oneSided = (signs) => signs.map((sign, round) => [sign, classic.signs[round % 3]]);
const repeat = (pattern, times) => Array(times).fill(pattern.split(" ")).flat();
const randomGame = (rules, rounds, seed) => play(rules, rounds, seed, () => undefined);

test.each(builtInRules)(
  "under $name, at most a quarter of random players are offered a tell after 30 rounds",
  (rules) => {
    const offered = Array.from({ length: 400 }, (_, seed) => findTell(randomGame(rules, 30, `${seed}`).tally));
    expect(offered.filter(Boolean).length).toBeLessThanOrEqual(100);
  },
);

test.each([
  [{ after: { played: "rock" }, next: "paper" }, "After rock, you usually play paper"],
  [{ after: { outcome: 1 }, next: "stay" }, "After a win, you usually play the same sign again"],
  [{ after: { outcome: 1 }, next: "down" }, "After a win, you usually switch to the sign that you just beat"],
  [{ after: { outcome: -1 }, next: "up" }, "After a loss, you usually switch to the sign that just beat you"],
  [{ after: { outcome: -1 }, next: "down" }, "After a loss, you usually switch to the sign that would have won"],
  [{ after: { outcome: 0 }, next: "up" }, "After a tie, you usually switch to the sign that would have won"],
  [{ after: {}, next: "down", times: 12 }, "You always go round in a circle: rock, scissors, paper"],
  [
    { after: { shift: "up" }, next: "up" },
    "Once you start going round (rock, paper, scissors), you usually keep going",
  ],
  [
    { after: { shift: "stay" }, next: "stay", avoids: true, times: 0 },
    "After playing a sign twice, you never play it a third time",
  ],
  [{ after: {}, next: "scissors", avoids: true, times: 1 }, "You hardly ever play scissors"],
  [{ after: {}, next: "up", from: "faced" }, "You usually play what beats your opponent's last sign"],
  [
    { after: {}, next: "stay", from: "faced", isAlsoCircle: true, times: 12 },
    "You always copy your opponent's last sign, which here is the same as going round in a circle",
  ],
  [
    { after: { outcome: -1 }, next: "up", rules: spock },
    "After a loss, you usually switch to a sign that beats your last one",
  ],
])("habit %# is worded plainly", ({ rules = classic, ...habit }, sentence) => {
  expect(statsText.en.habitRule({ times: 9, of: 12, ...habit }, wordsOf(rules, "en"))).toBe(sentence);
});

const anyBut = (avoided, random) => random.pick(classic.signs.filter((sign) => sign !== avoided));

test.each([
  [
    "You never play the same sign twice in a row.",
    /^For example: (.+) → 🚫 \1$/u,
    ({ played }, random) => anyBut(played, random),
  ],
  ["You never play scissors.", /^🚫 ✌️$/u, (_situation, random) => anyBut("scissors", random)],
  ["You always copy your opponent's last sign.", /^For example: vs (.+) → \1$/u, ({ faced }) => faced],
])("nine in ten who earn it are told, and shown: %s", (sentence, example, person) => {
  const games = Array.from({ length: 100 }, (_, seed) => play(classic, 30, `${seed}`, person).tally);
  const told = games.filter((tally) => debrief(statsText.en, tally, "reader")[0] === sentence);
  expect(told.length).toBeGreaterThanOrEqual(90);
  for (const tally of told) expect(exampleInEmoji(statsText.en, classic, findTell(tally))).toMatch(example);
});

test("under the well's rules, the advice never has rock in it", () => {
  for (const sign of well.signs) {
    const counts = countGame(well, Array(30).fill([sign, sign === "rock" ? "scissors" : sign]));
    expect(debrief(statsText.en, counts, "copier").at(-1)).toBe(
      "Next time, aim for this mix, at random: paper 33%, scissors 33% and well 33%.",
    );
  }
});

test.each(["cycler", "copier", "beat-last", "win-stay"])("a pattern that is beating %s is to be kept up", (name) => {
  const bot = bots[name]({ rules: classic, rounds: 0, random: createRandom("1") });
  const game = Array.from({ length: 30 }, () => {
    const theirs = bot.choose();
    const [mine] = counters(classic, theirs);
    bot.observe(theirs, mine);
    return [mine, theirs];
  });
  expect(debrief(statsText.en, countGame(classic, game), name).slice(2)).toEqual([statsText.en.tell.keepItUp]);
});

test("with no tell, only someone who didn't lose is praised, and someone clearly beaten is told so", () => {
  const { hardToRead, noneFound, readByMe, beaten } = statsText.en.tell;
  const seen = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const { rounds, tally } = randomGame(classic, 30, `${seed}`);
    if (findTell(tally)) continue;
    const lead = rounds.reduce((sum, { sign, faced }) => sum + gain(classic, sign, faced), 0);
    const said = ["reader", "cycler", "random"].flatMap((opponent) => debrief(statsText.en, tally, opponent));
    expect(said.includes(hardToRead)).toBe(lead >= 0);
    if (lead <= -8) expect(said).toEqual([readByMe, beaten, noneFound]);
    seen.add(said[0]);
  }
  expect(seen).toEqual(new Set([hardToRead, noneFound, readByMe]));
});

test("a habit is called free only against chance, under even rules", () => {
  const cycle = repeat("rock paper scissors", 10).map((sign) => [sign, counters(classic, sign)[0]]);
  expect(debrief(statsText.en, countGame(classic, cycle), "cycler")[2]).toMatch(/^It cost you: .* by 29 rounds/);
  expect(debrief(statsText.en, countGame(well, Array(30).fill(["rock", "well"])), "optimal")[2]).toMatch(
    /^It cost you:/,
  );
  const lucky = countGame(classic, Array(30).fill(["rock", "scissors"]));
  expect(debrief(statsText.en, lucky, "random").slice(2)).toEqual([statsText.en.tell.free, "Next time, mix it up."]);
});

const shuffled = (letters) => [...letters].map((letter) => classic.signs.find((sign) => sign.startsWith(letter)));

const cardAfter = (signs, past) =>
  afterGame(statsText.en, believe(countGame(classic, oneSided(signs)), lastTell(classic, past)), "reader");

test.each([
  [
    repeat("rock paper scissors paper", 3),
    [/^Your last long game had a habit: "you always play rock"\. That has gone: .* 3 times out of 12/],
  ],
  [repeat("rock rock paper", 4), [/still shows. You usually play rock \(8 times out of 12/]],
  [
    shuffled("prrrssprsrrrppppsrpr"),
    [/^You often play rock/, /9 times out of 20/, /cost you/, /mix it up/, /same habit/],
  ],
  [shuffled("rrpsrsppsrsr"), [/too soon to say/]],
  [repeat("rock", 20), [/always play rock/, /20 times out of 20/, /cost you/, /mix it up/, /same habit/]],
  [repeat("rock", 9), []],
])("the next game checks the last tell on its own rounds (%#)", (signs, sentences) => {
  const past = [oneSided(repeat("rock", 30)), oneSided(["paper"])];
  expect(cardAfter(signs, past).sentences).toEqual(sentences.map((sentence) => expect.stringMatching(sentence)));
});

test.each([
  ["rrprpprprp", "still shows. You never play scissors (0 times out of 10)."],
  ["ssssrssssp", '"you never play scissors". That has gone: this time you did it 8 times out of 10.'],
])("a habit of avoiding something is checked the right way round: %s", (letters, ending) => {
  const past = [oneSided(shuffled("rrpprprrppprprpprrrprpprprrppr"))];
  expect(cardAfter(shuffled(letters), past).sentences).toEqual([expect.stringContaining(ending)]);
});

test("the latest tell in the saved rounds is what was said at the end of that game", () => {
  const games = [oneSided(repeat("rock", 30)), oneSided(shuffled("prrrssprsrrrppppsrpr"))];
  const common = { v: 1, time: "2020-01-01T00:00:00Z", rules: "classic", opponent: "random" };
  const saved = games.flatMap((rounds, game) =>
    rounds.map(([you, computer], index) => ({ ...common, game: `${game}`, round: index + 1, you, computer })),
  );
  expect(latestTell(statsText.en, saved.map(createEntryReader()), 300).tell).toMatchObject({
    next: "rock",
    times: 9,
    of: 20,
  });
});
