// Plays variants of the champion against a folder of bots. The built arena referees, so the bots may be in any style.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { buildSync } from "esbuild";
import { decodeReplay } from "../src/arena/match-record.ts";
import type { Report } from "../src/arena/report.ts";
import type { Part } from "../src/bots/champion/forecast.ts";
import { sum } from "../src/engine/collections.ts";
import { classic } from "../src/engine/rules/built-in.ts";
import { gain, type Sign } from "../src/engine/rules/rules.ts";

const root = join(import.meta.dirname, "..");

/** The whole champion, or one that goes without a part. */
type Variant = { readonly without?: Part };

interface FieldOptions {
  readonly matches: number;
  readonly seed: string;
  /** Plays the bots outside the sandbox. */
  readonly trust?: boolean;
}

export interface Game {
  /** The index of its variant in the list. */
  readonly variant: number;
  readonly opponent: string;
  /** The champion's sign comes first. */
  readonly rounds: readonly (readonly [Sign, Sign])[];
}

export const returnOf = ({ rounds }: Game): number => sum(rounds.map(([own, other]) => gain(classic, own, other)));

function writeBot({ without }: Variant, outfile: string): string {
  const contents = `import { createChampion } from "./src/bots/champion/champion.ts";
    export default createChampion(undefined, ${JSON.stringify(without)});`;
  buildSync({ stdin: { contents, resolveDir: root }, bundle: true, format: "esm", outfile });
  return outfile;
}

/** The matches in a file that `--keep` wrote, less those that a bot forfeited. */
function readGames(file: string, botFiles: readonly string[]): Game[] {
  const [_heading, ...lines] = readFileSync(file, "utf8").trim().split("\n");
  const variantOf = (label: string) => botFiles.findIndex((path) => basename(path) === basename(label));
  // The file has them in the order in which they ended. Sorted, they let a seed repeat a run.
  return lines.sort().flatMap((line): Game[] => {
    const { bots, sides, replay } = JSON.parse(line);
    if (sides[0].forfeit || sides[1].forfeit) return [];
    const rounds = decodeReplay(classic, replay);
    if (variantOf(bots[0]) >= 0) return [{ variant: variantOf(bots[0]), opponent: bots[1], rounds }];
    return [{ variant: variantOf(bots[1]), opponent: bots[0], rounds: rounds.map(([other, own]) => [own, other]) }];
  });
}

/** Gives no games, after saying why, if the folder can't be played. */
export async function playField(
  folder: string,
  variants: readonly Variant[],
  { matches, seed, trust }: FieldOptions,
): Promise<Game[]> {
  // npm runs a script in the project's folder, wherever it was called from.
  const cwd = process.env.INIT_CWD ?? ".";
  if (!existsSync(resolve(cwd, folder))) {
    console.error(`There is no folder ${folder}.`);
    return [];
  }
  const scratch = mkdtempSync(join(tmpdir(), "rps-field-"));
  // Ctrl-C stops the arena. This process must outlive it, to delete the folder.
  const outlive = () => {};
  process.on("SIGINT", outlive);
  try {
    const botFiles = variants.map((variant, index) =>
      writeBot(variant, join(scratch, "bots", `champion-variant-${index}.js`)),
    );
    const kept = join(scratch, "matches.jsonl");
    const options = ["--against", folder, "--matches", `${matches}`, "--seed", seed, "--keep", kept, "--json"];
    if (trust) options.push("--trust");
    const command = [join(root, "dist/main.js"), "arena", ...botFiles, ...options];
    const arena = spawn(process.execPath, command, { cwd, stdio: ["inherit", "pipe", "inherit"] });
    const [stdout, [status]] = await Promise.all([text(arena.stdout), once(arena, "exit")]);
    if (status !== 0) return [];
    const { leftOut, forfeits }: Report = JSON.parse(stdout);
    for (const { bot, cause } of leftOut) console.error(`Left out ${bot}: ${cause}`);
    for (const { bot, count, reason, round } of forfeits)
      console.error(
        `Left out ${count} of ${matches} matches of ${bot}: ${reason} in round ${round}. "rps arena" says more.`,
      );
    const games = readGames(kept, botFiles);
    if (games.length === 0) console.error("No match was played to its end.");
    return games;
  } finally {
    rmSync(scratch, { recursive: true });
    process.off("SIGINT", outlive);
  }
}
