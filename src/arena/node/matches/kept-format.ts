// A line of the file that `--keep` writes. docs/reference/arena.md describes it. Every code below is in users' files, so none
// may be renamed or removed.
import * as v from "valibot";
import { sha256Hex } from "../../../engine/crypto.ts";

export const keptFormat = 1;

const wholeNumber = v.pipe(v.number(), v.safeInteger());
const note = v.pipe(
  v.union([
    v.tuple([v.literal("helperLast"), v.string(), v.string()]),
    v.tuple([v.picklist(["notAnInt", "unusedImport", "returnsNothing"]), v.string()]),
    v.tuple([v.literal("emptyFirstAnswer")]),
  ]),
  v.readonly(),
);
const forfeit = v.object({
  reason: v.picklist(["quit", "timeout", "memory", "disk", "crash", "flood", "illegal-move"]),
  detail: v.string(),
  cure: v.optional(
    v.picklist([
      ...(["letters", "numbers", "signs", "lines", "flush", "factory", "exits", "asks"] as const),
      ...(["processes", "python2", "network", "environment", "outsideFile", "ownFiles"] as const),
      ...(["missingImport", "hiddenLibrary"] as const),
    ]),
  ),
  round: wholeNumber,
  log: v.string(),
});
const side = v.object({
  roundsWon: wholeNumber,
  notes: v.pipe(v.array(note), v.readonly()),
  forfeit: v.optional(forfeit),
  log: v.optional(v.string()),
});

const heading = v.object({ keptMatches: wholeNumber, seed: v.optional(v.string()) });
const match = v.object({
  key: v.string(),
  trust: v.optional(v.boolean()),
  number: wholeNumber,
  sides: v.pipe(v.strictTuple([side, side]), v.readonly()),
  leads: v.pipe(v.array(wholeNumber), v.readonly()),
  replay: v.string(),
});
const line = v.pipe(v.string(), v.parseJson(), v.union([heading, match]));

export type KeptLine = v.InferOutput<typeof line>;

const checkOf = (json: string) => sha256Hex(json).slice(0, 8);

/** A line ends with a hash of the rest, so that a wrong digit is noticed. `bots` is there for people who read the file. */
export function writeKeptLine(kept: KeptLine & { bots?: string[] }): string {
  const json = JSON.stringify(kept);
  return `${json.slice(0, -1)},"check":"${checkOf(json)}"}`;
}

/** Undefined for a damaged line. A line may have no check. */
export function readKeptLine(text: string): KeptLine | undefined {
  const ending = /,"check":"(\w*)"\}$/.exec(text);
  if (ending && ending[1] !== checkOf(`${text.slice(0, ending.index)}}`)) return undefined;
  const parsed = v.safeParse(line, text, { abortEarly: true });
  return parsed.success ? parsed.output : undefined;
}
