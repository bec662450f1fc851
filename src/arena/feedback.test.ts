import { expect, test } from "vitest";
import { playStandIns, standIns } from "../../test/arena/support/stand-ins.ts";
import { counters } from "../engine/rules/rules.ts";
import { builtInEntrant } from "./entrant.ts";
import { feedbackOf } from "./feedback.ts";
import { entrantFeedbackText } from "./text/student.ts";

const lastOf = (theirs) => theirs.at(-1) ?? "rock";
const moves = {
  beats: ({ rules, theirs }) => counters(rules, lastOf(theirs))[0],
  copies: ({ theirs }) => lastOf(theirs),
  never: ({ rules, random, theirs }) => random.pick(rules.signs.filter((sign) => sign !== lastOf(theirs))),
  two: ({ random }) => random.pick(["rock", "paper"]),
};
const habits = {
  beats: "always plays what beats its opponent's last sign",
  copies: "always copies its opponent's last sign",
  never: "never copies its opponent's last sign",
  two: "never plays scissors",
};

test("why it loses names the largest losses, even unsure ones, and then the bot's own habit, once", async () => {
  const field = ["cycler", "copier", "frequency", "markov", "random"].map((name) => builtInEntrant(name));
  const { results, report } = await playStandIns(standIns(moves), field, { rounds: 300, matches: 2 });
  const texts = feedbackOf(entrantFeedbackText.en, results).map(({ bot, sections }) => {
    const text = sections.flatMap(({ paragraphs = [] }) => paragraphs).join(" ");
    expect(text.match(/It [^.]* out of \d+\)/g)).toEqual([expect.stringContaining(`It ${habits[bot.name]}`)]);
    const { worst, worstOpponent } = report.standings.find((standing) => standing.bot === bot.name);
    expect(text).toContain(`It lost most to ${worstOpponent} (${worst.toFixed(1)} a match`);
    return text;
  });
  expect([texts.length, texts.join()]).toEqual([4, expect.stringContaining("a match, which could be luck")]);
});
