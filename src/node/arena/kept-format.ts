// A line of the file that `--keep` writes. docs/arena.md is the reference. Every code below is in users' files, so none
// may be renamed or removed.
import * as v from "valibot";

export const keptFormat = 1;

const wholeNumber = v.pipe(v.number(), v.safeInteger());
const note = v.pipe(
  v.union([
    v.tuple([v.literal("helperLast"), v.string(), v.string()]),
    v.tuple([v.picklist(["notAnInt", "unusedImport", "chosenFile"]), v.string()]),
    v.tuple([v.literal("folderCut")]),
  ]),
  v.readonly(),
);
const forfeit = v.object({
  reason: v.picklist(["quit", "timeout", "memory", "crash", "flood", "illegal-move"]),
  detail: v.string(),
  cure: v.optional(v.picklist(["letters", "numbers", "signs", "lines", "flush", "factory"])),
  round: wholeNumber,
  log: v.string(),
});
const side = v.object({
  roundsWon: wholeNumber,
  notes: v.pipe(v.array(note), v.readonly()),
  forfeit: v.optional(forfeit),
});

const heading = v.object({ keptMatches: wholeNumber, seed: v.optional(v.string()) });
const match = v.object({
  key: v.string(),
  number: wholeNumber,
  sides: v.pipe(v.strictTuple([side, side]), v.readonly()),
  leads: v.pipe(v.array(wholeNumber), v.readonly()),
  replay: v.string(),
});
const line = v.pipe(v.string(), v.parseJson(), v.union([heading, match]));

export type KeptLine = v.InferOutput<typeof line>;

/** Undefined for a damaged line. */
export function readKeptLine(text: string): KeptLine | undefined {
  const parsed = v.safeParse(line, text);
  return parsed.success ? parsed.output : undefined;
}
