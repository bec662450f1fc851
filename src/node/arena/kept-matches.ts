// The file of `--keep`. Its format is in docs/arena.md.
import { appendFileSync } from "node:fs";
import * as v from "valibot";
import { type Entrant, type Note, type Refusal, Refused } from "../../core/arena/entrant.ts";
import { identityOf, type Pair, type Plan, pairsOf } from "../../core/arena/plan.ts";
import { checkpoints, type MatchRecord, reverseRecord } from "../../core/arena/record.ts";
import { bots } from "../../core/bots/catalogue.ts";
import { entrantText } from "../../core/language/entrants.ts";
import { obtain } from "../../core/lookup.ts";
import { createRandom } from "../../core/random.ts";
import { rulesId } from "../../core/rules/rules.ts";
import { sealOf } from "../../core/seal.ts";
import { headOf, statOf } from "../bots/files.ts";
import { fileLines } from "../file-lines.ts";

const format = 1;
const opening = '{"keptMatches":';

const whole = v.pipe(v.number(), v.safeInteger());
const oneOf = <Section extends object>(section: Section) =>
  v.picklist(Object.keys(section) as (keyof Section & string)[]);
const { notes, cures, reasons } = entrantText.en;
const note = v.tupleWithRest([oneOf(notes)], v.string());
const side = v.object({
  roundsWon: whole,
  notes: v.array(v.custom<Note>((value) => v.is(note, value))),
  forfeit: v.optional(
    v.object({
      reason: oneOf(reasons),
      detail: v.string(),
      cure: v.optional(oneOf(cures)),
      round: whole,
      log: v.string(),
    }),
  ),
});
const line = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.object({ keptMatches: whole, seed: v.optional(v.string()) }),
    v.object({
      key: v.string(),
      number: whole,
      sides: v.strictTuple([side, side]),
      leads: v.array(whole),
      replay: v.string(),
    }),
  ]),
);

/** A built-in is known by how it plays, so that its matches outlast any release that leaves it alone. */
function fingerprintOf(entrant: Entrant, { rules }: Plan): string {
  if ("fingerprint" in entrant) return entrant.fingerprint;
  const bot = bots[entrant.builtIn]({ rules, rounds: 300, random: createRandom("bot") });
  const opponent = createRandom("opponent");
  const signs = Array.from({ length: 300 }, (_, round) => {
    const sign = bot.choose();
    bot.observe(sign, opponent.pick(round % 3 ? rules.signs : rules.signs.slice(0, 1)));
    return sign;
  });
  return sealOf(signs.join());
}

export class KeptMatches {
  readonly #file: string;
  readonly #keys = new Map<string, string>();
  #hasAdded = false;
  /** That of the last tournament to use the file. */
  seed: string | undefined;

  private constructor(file: string) {
    this.#file = file;
  }

  /** Throws Refused for a file that holds something else, or that a later version wrote. It needn't exist. */
  static async open(file: string): Promise<KeptMatches> {
    const kept = new KeptMatches(file);
    const found = statOf(file);
    const head = found?.isFile() ? new TextDecoder().decode(headOf(file)).trimStart() : "";
    if ((found && !found.isFile()) || !opening.startsWith(head.slice(0, opening.length))) kept.#refuse(["notKept"]);
    for await (const entry of kept.#entries(opening)) {
      if (!("keptMatches" in entry)) continue;
      if (entry.keptMatches > format) kept.#refuse(["laterFormat"]);
      kept.seed = entry.seed;
    }
    return kept;
  }

  /** Reports each of the plan's matches that the file holds, and readies the file for the rest. */
  async resume(plan: Plan, onMatch: (pair: Pair, record: MatchRecord) => void): Promise<void> {
    if (plan.seed !== this.seed) this.#append({ keptMatches: format, seed: plan.seed });
    const { seed, rules, rounds, limits } = plan;
    const settings = [seed, rulesId(rules), rules.signs, rounds, limits.move, limits.bank, limits.memory];
    const fingerprints = plan.entrants.map((entrant) => fingerprintOf(entrant, plan));
    const pairsByKey = new Map<string, Pair[]>();
    for (const pair of pairsOf(plan)) {
      const { labels, isReversed } = identityOf(plan, pair);
      const sides = (isReversed ? pair.toReversed() : pair).map((place, seat) => [labels[seat], fingerprints[place]]);
      const key = sealOf(JSON.stringify([settings, sides])).slice(0, 20);
      this.#keys.set(pair.join(), key);
      obtain(pairsByKey, key, () => []).push(pair);
    }
    const marks = checkpoints(rounds).length;
    for await (const entry of this.#entries("{")) {
      if (!("key" in entry) || entry.number < 1 || entry.number > plan.matches || entry.leads.length !== marks)
        continue;
      for (const pair of pairsByKey.get(entry.key) ?? []) onMatch(pair, oriented(plan, pair, entry));
    }
  }

  /** When this returns, the match is with the operating system. */
  add(plan: Plan, pair: Pair, record: MatchRecord): void {
    this.#append({
      key: this.#keys.get(pair.join()),
      bots: identityOf(plan, pair).labels,
      ...oriented(plan, pair, record),
    });
  }

  #append(entry: object): void {
    // A torn last line would swallow the first that we add.
    const gap = this.#hasAdded || !statOf(this.#file)?.size ? "" : "\n";
    this.#hasAdded = true;
    try {
      appendFileSync(this.#file, `${gap}${JSON.stringify(entry)}\n`);
    } catch (error) {
      this.#refuse(["cantKeep", String((error as NodeJS.ErrnoException).code)]);
    }
  }

  /** The sound lines that start so. A damaged one costs only its match, which is played again. */
  async *#entries(start: string): AsyncGenerator<v.InferOutput<typeof line>> {
    if (!statOf(this.#file)) return;
    for await (const text of fileLines(this.#file)) {
      const entry = text.startsWith(start) ? v.safeParse(line, text) : undefined;
      if (entry?.success) yield entry.output;
    }
  }

  #refuse(cause: Refusal["cause"]): never {
    throw new Refused([{ name: this.#file, cause }]);
  }
}

/** Between the order in which a pair was entered and that of its labels, either way. */
const oriented = (plan: Plan, pair: Pair, record: MatchRecord): MatchRecord =>
  identityOf(plan, pair).isReversed ? reverseRecord(plan.rules, record) : record;
