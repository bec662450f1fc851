import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseFile } from "./choose-file.ts";

/** Reads "bot a.py", with any of the words "copy", "draft", "beside" (a tar's agent) and "or:NAME" after it. */
function fileOf(description) {
  const [kind, file, ...more] = description.split(" ");
  const otherName = more.find((word) => word.startsWith("or:"))?.slice(3);
  const [isCopy, isDraft, isBesideAgent] = ["copy", "draft", "beside"].map((word) => more.includes(word));
  return { kind, file, otherName, isCopy, isDraft, isBesideAgent };
}

function outcome(files, main) {
  try {
    const given = main && { name: main.replace("ann=", ""), isForOne: main.startsWith("ann=") };
    const { chosen, otherBots, otherSources } = chooseFile(files, given);
    return { chosen: chosen.file, otherBots, otherSources };
  } catch ({ reason: [cause, names, more] }) {
    if (cause === "noSuchMain") return { cause, names: more };
    return { cause, names: cause === "severalMains" ? [...names, ...more] : names };
  }
}

const plays = (chosen, otherBots = [], otherSources = []) => ({ chosen, otherBots, otherSources });
const leftOut = (cause, ...names) => ({ cause, names });
const uploadedTwice = ["bot bot.py", "bot bot-1.py or:bot.py"];

test.each([
  [["bot RPS.py", "source main.py", "data notes.txt"], "", plays("RPS.py", [], ["main.py"])],
  [["bot RPS.py", "source main.py"], "rps", plays("RPS.py")],
  [["bot RPS.py", "source main.py"], "main.py", plays("main.py", ["RPS.py"])],
  [["bot RPS.py", "bot old/try.py"], "", leftOut("severalBots", "RPS.py", "old/try.py")],
  [["bot a.py", "bot b.py"], "RPS.py", leftOut("severalBots", "a.py", "b.py")],
  [["bot a.py", "data bot.txt"], "bot", plays("a.py")],
  [["bot a.py", "bot _b.py draft"], "", plays("a.py", [], ["_b.py"])],
  [["bot a.py", "source _b.py draft"], "_b.py", plays("_b.py", ["a.py"])],
  [["bot Bot.java", "program gradlew"], "", plays("Bot.java", [], ["gradlew"])],
  [["program run", "source helper.py"], "", plays("run", [], ["helper.py"])],
  [["program a", "program b"], "", leftOut("severalBots", "a", "b")],
  [["source a.py", "data b.txt"], "", plays("a.py")],
  [["source a.py", "source b.py"], "", leftOut("noneIsBot", "a.py", "b.py")],
  [["data a.pdf"], "", leftOut("holdsNoBot", "a.pdf")],
  [["source RPS.py copy", "bot final.py"], "RPS.py", plays("final.py")],
  [["source RPS.py copy"], "RPS.py", plays("RPS.py")],
  [["source RPS.py copy", "source strategy.py"], "RPS.py", plays("RPS.py", [], ["strategy.py"])],
  [["program bot", "source bot.c"], "bot", plays("bot")],
  [["bot a.py"], "ann=b.py", leftOut("noSuchMain", "a.py")],
  [["source RPS.py copy"], "", leftOut("courseFiles", "RPS.py")],
  [["bot main.py", "bot old.py beside"], "", plays("main.py", ["old.py"])],
  [["bot main.py", "bot old.py beside"], "old.py", plays("old.py", ["main.py"])],
  [["bot bot.py", "bot old/bot.py"], "bot.py", leftOut("severalMains", "bot.py", "old/bot.py")],
  [["bot bot.py", "bot old/bot.py"], "ann=bot.py", plays("bot.py", ["old/bot.py"])],
  [uploadedTwice, "bot.py", leftOut("severalMains", "bot.py", "bot-1.py")],
  [uploadedTwice, "bot-1.py", plays("bot-1.py", ["bot.py"])],
  [uploadedTwice, "ann=bot.py", plays("bot.py", ["bot-1.py"])],
])("of %j, with --main %j", (files, main, expected) => {
  expect(outcome(files.map(fileOf), main || undefined)).toEqual(expected);
});

test("each of a student's own bots is played or named, and their order makes no difference", () => {
  const names = ["RPS.py", "main.py", "bot.py", "old/bot.py", "run", "notes.txt"];
  const file = fc.record({
    file: fc.constantFrom(...names),
    kind: fc.constantFrom("bot", "program", "source", "data"),
    isCopy: fc.boolean(),
    isBesideAgent: fc.boolean(),
  });
  const work = fc.uniqueArray(file, { selector: ({ file }) => file });
  const main = fc.constantFrom(undefined, "bot", "ann=bot.py", ...names);
  const holds = fc.property(work, main, (files, main) => {
    const result = outcome(files, main);
    const mentioned = [result.chosen, ...(result.otherBots ?? result.names)];
    const bots = files.filter(({ kind, isCopy }) => kind === "bot" && !isCopy).map(({ file }) => file);
    expect(mentioned).toEqual(expect.arrayContaining(bots));
    const own = (name) => files.some(({ file, isCopy }) => file === name && !isCopy);
    if (own(result.chosen)) expect(outcome(files.toReversed(), main).chosen).toBe(result.chosen);
  });
  fc.assert(holds, { seed: 1, numRuns: 2000 });
});
