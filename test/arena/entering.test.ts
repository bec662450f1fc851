// Who is entered from a class, and which of their files plays. No match is played, so this needs no command and no sandbox.
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { canPlay } from "../../src/arena/entrant.ts";
import { enterBots, noBots } from "../../src/arena/node/entering/enter-bots.ts";
import { listBotsAndClasses } from "../../src/arena/node/entering/entries.ts";
import { arenaText } from "../../src/arena/text/arena.ts";
import { noteMessage, unplayableCause } from "../../src/arena/wording.ts";
import { classic } from "../../src/engine/rules/built-in.ts";
import { describeWith, findPython } from "../support/tools.ts";
import { always, folderOf, within } from "./support/bots.ts";
import { withSettings } from "./support/in-process.ts";
import { tarOf, withField, withStatedSize, zipOf } from "./support/zip.ts";

const say = arenaText.en;

/** By each entrant's name within the class: the file that plays, or the cause, and any notes. */
async function enter(path, options = {}) {
  const { ranked } = await withSettings(".", { trust: true, ...options }, async (settings) => {
    const listed = await listBotsAndClasses([path], { kind: "named" }, settings);
    return enterBots(listed, noBots, { skipsTrial: true }, settings);
  });
  const entered = { played: {}, causes: {}, notes: {} };
  for (const bot of ranked) {
    const name = relative(path, bot.name).replaceAll("\\", "/");
    if (!canPlay(bot)) entered.causes[name] = unplayableCause(say, classic, bot);
    else entered.played[name] = bot.playedFile ?? name;
    if (canPlay(bot) && bot.notes?.length) entered.notes[name] = bot.notes.map((note) => noteMessage(say, note)).join();
  }
  return entered;
}

const enterFolder = (files, options) => enter(join(folderOf(within("class", files)), "class"), options);
const enterBytes = (zip) => enter(join(folderOf({ "class.zip": zip }), "class.zip"));
const enterZip = async (files) => enterBytes(await zipOf(files));

const paper = 'def player(prev_play): return "P"\n';
const scissors = 'def player(prev_play): return "S"\n';
const script = always("paper");

describe("a download", () => {
  test.each([
    ["packed", enterZip],
    ["unpacked", enterFolder],
    ["in one folder", (files) => enterZip(within("submissions", files))],
  ])("that is %s gives one entrant a student", async (_how, enterFiles) => {
    const { played, causes } = await enterFiles({
      "doeann_101_9001_bot.sh": script,
      "doeann_101_9002_table.txt": "",
      "roeben_LATE_102_9003_work-1.zip": await zipOf({ "work/bot.sh": script, "__MACOSX/work/._bot.sh": script }),
      "Zoé Poe_11_assignsubmission_file/bot.sh": script,
      "leesam_103_9004_bot.sh": script,
      "leesam_104_9005_essay.pdf": "%PDF",
      "Vi Env_12_assignsubmission_file/bot.sh": script,
      "Vi Env_12_assignsubmission_file/pyvenv.cfg": "home = /usr/bin",
      "No Code_13_assignsubmission_file/__pycache__/bot.pyc": "x",
    });
    expect(Object.keys(played).sort()).toEqual(["Vi Env", "Zoé Poe", "doeann", "leesam (103)", "roeben"]);
    expect(causes).toEqual({
      "leesam (104)": expect.stringContaining("no bot, only essay.pdf."),
      "No Code": expect.stringContaining("no bot."),
    });
  });

  test("with a name too long for a disk costs nobody their place, and a long path in a message keeps its end", async () => {
    const long = "é".repeat(140);
    const { played, causes } = await enterZip({
      [`${long}_1_assignsubmission_file/${long}.sh`]: script,
      [`Ben_2_assignsubmission_file/${long}/${long}/first.sh`]: script,
      [`Ben_2_assignsubmission_file/${long}/${long}/second.sh`]: always("rock"),
    });
    expect(Object.keys(played)).toEqual([long]);
    expect(causes).toEqual({ Ben: expect.stringMatching(/é\/first\.sh and ….*é\/second\.sh/) });
  });

  test("can't have a path that leaves its student's folder", async () => {
    const files = { "ann/bot.sh": script, "ben/bot.sh": script, "cat/bot.sh": script, "cat/../ann/other.sh": script };
    expect(await enterZip(files)).toMatchObject({
      played: { ann: "bot.sh", ben: "bot.sh" },
      causes: { cat: expect.stringContaining("outside its folder") },
    });
  });

  test("whose names aren't UTF-8 is refused", async () => {
    const zip = await zipOf({ "AA.sh": script, "ben.sh": script });
    const garbled = Buffer.from(zip.toString("latin1").replaceAll("AA.sh", "\x94\\.sh"), "latin1");
    await expect(enterBytes(garbled)).rejects.toThrow(/aren't in UTF-8.*Unpack it first/);
  });
});

describe("a class", () => {
  test("that holds only one folder is that folder", async () => {
    const { played } = await enterFolder({ "all/ann.sh": script, "all/ben.sh": script });
    expect(Object.keys(played)).toEqual(["all/ann.sh", "all/ben.sh"]);
  });

  test("loses only the entrant whose zip is bad, with the true cause", async () => {
    const good = () => zipOf({ "bot.sh": script });
    const { played, causes } = await enterFolder({
      "good.zip": await good(),
      "escapes.zip": await zipOf({ "bot.sh": script, "../good.zip": "x" }),
      "link.zip": await zipOf({ "bot.sh": script, data: { content: "../good.zip", mode: 0o120777 } }),
      "large.zip": withStatedSize(await good(), 2 ** 30),
      "liar.zip": withStatedSize(await zipOf({ "bot.sh": Buffer.alloc(2 ** 20) }), 10),
      "cut.zip": (await good()).subarray(0, 60),
      "checksum.zip": withField(await good(), 16, 0),
      "deflate64.zip": withField(await good(), 10, 9),
    });
    expect(played).toEqual({ "good.zip": "bot.sh" });
    expect(causes).toEqual({
      "escapes.zip": expect.stringContaining('"../good.zip", which lies outside its folder'),
      "link.zip": expect.stringContaining('holds a link, "data"'),
      "large.zip": expect.stringContaining("500 MB"),
      "liar.zip": expect.stringContaining("damaged"),
      "cut.zip": expect.stringContaining("damaged"),
      "checksum.zip": expect.stringContaining('the checksum of "bot.sh" is wrong'),
      "deflate64.zip": expect.stringContaining("Deflate64"),
    });
  });
});

describeWith("Python 3", findPython(), "a class of Python files", () => {
  test.each([
    ["a folder", enterFolder],
    ["a zip", enterZip],
  ])("in %s, a lone student's folder is one entrant, and feedback is none", async (_kind, enterFiles) => {
    const files = { "ann/bot.py": paper, "ann/helper.py": "x = 1", "old/.rps-feedback": "", "old/ann.txt": "" };
    const { played, causes } = await enterFiles(within("all", files));
    expect([Object.keys(played), causes]).toEqual([[expect.stringMatching(/\bann$/)], {}]);
  });

  test("a lone bot plays, whatever it is called and wherever it is, and several are left out", async () => {
    const starter = join(folderOf({ "RPS.py": scissors }), "RPS.py");
    const agent = (sign) => `def agent(observation, configuration): return ${sign}`;
    const files = {
      "edited/RPS.py": paper,
      "untouched/RPS.py": scissors,
      "untouched/final.py": paper,
      "idle/RPS.py": scissors,
      "driven/main.py": "from mine import player\nprint(player(input()))",
      "driven/a/b/c/d/mine.py": paper,
      "program/a.py": "x = 1",
      "program/mine.py": 'while input(): print("paper")',
      "two/RPS.py": paper,
      "two/old.zip": await zipOf({ "try.py": "def player(" }),
      "none/a.py": "x = 1",
      "none/b.py": "y = 1",
      "kaggle/submission.tar.gz": tarOf({ "main.py": agent(1), "old.py": agent(2) }),
    };
    expect(await enterFolder(files, { with: [starter] })).toEqual({
      played: {
        edited: "RPS.py",
        untouched: "final.py",
        driven: "a/b/c/d/mine.py",
        program: "mine.py",
        kaggle: "submission.tar.gz/main.py",
      },
      causes: {
        idle: expect.stringContaining("RPS.py is just as the course gave it"),
        two: expect.stringContaining("several bots: RPS.py and old.zip/try.py"),
        none: expect.stringContaining("no bot in a.py or b.py"),
      },
      notes: { kaggle: expect.stringContaining("and not submission.tar.gz/old.py") },
    });
  });

  test("the file that --main names plays, wherever it was handed in", async () => {
    const given = join(folderOf({ "mine.py": `${scissors}# Your code goes here` }), "mine.py");
    const files = {
      "named/main.py": scissors,
      "named/Mine.py": paper,
      "inner/bot.py": scissors,
      "inner/work.zip": await zipOf({ "later.zip": await zipOf({ "a/b/c/d/mine.py": paper }) }),
      "twice/mine.py": paper,
      "twice/later.zip": await zipOf({ "mine.py": scissors }),
      "lone/other.py": paper,
      "unclear/main.py": paper,
      "unclear/old/other.py": paper,
      "broken/mine.py": "def player(",
      "broken/main.py": paper,
    };
    const { played, causes } = await enterFolder(files, { main: "mine.py", with: [given] });
    expect(played).toEqual({ named: "Mine.py", inner: "work.zip/later.zip/a/b/c/d/mine.py", lone: "other.py" });
    expect(causes).toEqual({
      twice: expect.stringContaining("mine.py and later.zip/mine.py"),
      unclear: expect.stringContaining("None is called mine.py"),
      broken: expect.stringMatching(/^mine.py: it doesn't parse.*and not main.py/),
    });
  });
});
