import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { needsPosix, onWindows, rps, scratch } from "../../support/rps.ts";
import { forClasses } from "../../support/tools.ts";

/** A folder holding these files. Those that start with #! are executable. */
export function folderOf(files) {
  if (Object.values(files).some((content) => String(content).startsWith("#!"))) needsPosix("scripts");
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: String(content).startsWith("#!") ? 0o755 : 0o644 });
  }
  return folder;
}

/** A protocol program that plays rock, and runs `misbehaviour` in place of its answer in round 4. */
export const rockUntilRound4 = (misbehaviour) =>
  `#!/bin/sh\nfor round in 1 2 3; do read line || exit; echo rock; done\nread line || exit\necho "last words" >&2\n${misbehaviour}\n`;

/** Plays paper, but does this once it has faced scissors. */
export const afterScissors = (action) =>
  `#!/bin/sh\nread line\necho paper\nwhile read word own theirs; do\n[ $theirs = scissors ] && { ${action}; }\necho paper\ndone\n`;

export const always = (sign) => `#!/bin/sh\nwhile read line; do echo ${sign}; done\n`;

/** A protocol program whose moves look random, and follow from its seed. */
export const chancy = `#!/bin/sh
read _ _ seed signs
while :; do
  seed=$(( (seed * 1103515245 + 12345) % 2147483648 ))
  set -- $signs
  shift $(( seed / 65536 % $# ))
  echo $1
  read line || exit
done
`;

/** A JavaScript bot whose every move is this expression, which may use `rules` and `random`. */
export const moduleOf = (move) => `export default ({ rules, random }) => ({ choose: () => ${move}, observe() {} });\n`;

/** A short seeded tournament, run from a folder. One worker starts each bot only once. */
export async function arenaIn(cwd, args, env = {}) {
  const usual = ["--rounds", "10", "--matches", "2", "--seed", "1", "--jobs", "1", "--json", ...forClasses];
  const result = await rps(["arena", ...usual, ...args], "", { cwd, env });
  return Object.assign(result, { report: result.events[0] });
}

export const arena = (files, args, env) => arenaIn(folderOf(files), args, env);

export const causesOf = ({ leftOut }) => Object.fromEntries(leftOut.map(({ bot, cause }) => [bot, cause]));
export const meansOf = ({ standings }) => Object.fromEntries(standings.map(({ bot, mean }) => [bot, mean]));

/** The same files, within a folder. */
export const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

export const notebookOf = (...cells) =>
  JSON.stringify({ cells: cells.map((source) => ({ cell_type: "code", source: source.split(/(?<=\n)/) })) });

/** An object with the same keys, and this value for each. */
export const all = (files, value) => Object.fromEntries(Object.keys(files).map((name) => [name, value]));

/** Of a table of `name: [source, ...expected]`, one column by name. */
export const column = (cases, index) =>
  Object.fromEntries(Object.entries(cases).map(([name, row]) => [name, row[index]]));

/** Each bot's first entry in a report's forfeits. */
export const forfeitsOf = ({ forfeits }) => Object.fromEntries(forfeits.toReversed().map((one) => [one.bot, one]));

/** Plays these files as a class against a bot that always plays rock, so that paper's mean is 10. */
export async function classAgainstRock(files, args = [], env = {}) {
  // A script starts far sooner than a module.
  const [rock, source] = onWindows ? ["field/rock.js", moduleOf('"rock"')] : ["field/rock", always("rock")];
  const all = { ...within("class", files), [rock]: source };
  const { report, stderr } = await arena(all, ["class", "--against", rock, "--matches", "1", ...args], env);
  if (!report) throw new Error(stderr);
  const bare = (byBot) => Object.fromEntries(Object.entries(byBot).map(([bot, value]) => [bot.slice(6), value]));
  const notes = Object.fromEntries(report.notes.map(({ bot, message }) => [bot, message]));
  return { report, means: bare(meansOf(report)), causes: bare(causesOf(report)), notes: bare(notes) };
}

/** What a bot answers to these protocol lines, or the message if it fails. */
export async function answers(files, args, lines, env = {}) {
  const { stdout, stderr, status } = await rps(["bot", ...args], `${lines.join("\n")}\n`, {
    cwd: folderOf(files),
    env,
  });
  return status ? stderr : stdout.trim().split("\n");
}

export function isRunning(pid) {
  try {
    // A container may never reap an orphan, which then lingers as a zombie.
    return (
      process.kill(Number(pid), 0) &&
      !(process.platform === "linux" && /\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8")))
    );
  } catch {
    return false;
  }
}
