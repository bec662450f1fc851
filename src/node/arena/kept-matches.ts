// `--keep`: stores each match as it ends, and gives back those that needn't be played again.
import { appendFileSync } from "node:fs";
import type { Entrant } from "../../core/arena/entrant.ts";
import { checkpoints, type MatchRecord, reverseRecord } from "../../core/arena/match-record.ts";
import { identityOf, type Pair, type Plan, pairsOf } from "../../core/arena/plan.ts";
import { bots } from "../../core/bots/catalogue.ts";
import { getOrCreate } from "../../core/collections.ts";
import { sha256Hex } from "../../core/crypto.ts";
import type { ArenaText } from "../../core/language/arena.ts";
import { type CodedMessage, wordMessage } from "../../core/language/languages.ts";
import { printable } from "../../core/language/text.ts";
import { createRandom } from "../../core/random.ts";
import { type Rules, rulesId } from "../../core/rules/rules.ts";
import { headOf, statOf } from "../bots/files.ts";
import { errorCode } from "../errors.ts";
import { fileLines } from "../line-splitter.ts";
import { type KeptLine, keptFormat, readKeptLine } from "./kept-format.ts";

/** How a file of kept matches begins. */
const headingStart = '{"keptMatches":';

/** The file can't be used. `explain` says why. */
export class KeptFileError extends Error {
  readonly explain: (say: ArenaText) => string;

  constructor(file: string, ...reason: CodedMessage<ArenaText["keptFile"]>) {
    super(reason[0]);
    this.explain = (say) => say.because(printable(file), wordMessage(say.keptFile, reason));
  }
}

export class KeptMatches {
  /** The seed of the last tournament to use the file. */
  seed: string | undefined;
  readonly #file: string;
  readonly #keyByPair = new Map<string, string>();
  #hasAppended = false;

  private constructor(file: string) {
    this.#file = file;
  }

  /** The file needn't exist. Throws a KeptFileError if it holds something else, or a later version wrote it. */
  static async open(file: string): Promise<KeptMatches> {
    if (!mayHoldKeptMatches(file)) throw new KeptFileError(file, "notKept");
    const kept = new KeptMatches(file);
    for await (const line of kept.#linesStarting(headingStart)) {
      if (!("keptMatches" in line)) continue;
      if (line.keptMatches > keptFormat) throw new KeptFileError(file, "laterFormat");
      kept.seed = line.seed;
    }
    return kept;
  }

  /** Reports each of the plan's matches that the file holds. Call it before `add`. */
  async resume(plan: Plan, onMatch: (pair: Pair, record: MatchRecord) => void): Promise<void> {
    if (plan.seed !== this.seed) this.#append({ keptMatches: keptFormat, seed: plan.seed });
    const fingerprints = plan.entrants.map((entrant) => fingerprintOfEntrant(entrant, plan.rules));
    const pairsByKey = new Map<string, Pair[]>();
    for (const pair of pairsOf(plan)) {
      const key = keyOf(plan, pair, fingerprints);
      this.#keyByPair.set(pair.join(), key);
      getOrCreate(pairsByKey, key, () => []).push(pair);
    }
    const leadCount = checkpoints(plan.rounds).length;
    for await (const line of this.#linesStarting("{")) {
      const isOfPlan =
        "key" in line && line.number >= 1 && line.number <= plan.matches && line.leads.length === leadCount;
      if (!isOfPlan) continue;
      for (const pair of pairsByKey.get(line.key) ?? []) onMatch(pair, swapIfReversed(plan, pair, line));
    }
  }

  /** When this returns, the match would survive the process being killed. */
  add(plan: Plan, pair: Pair, record: MatchRecord): void {
    const key = this.#keyByPair.get(pair.join()) ?? "";
    this.#append({ key, bots: identityOf(plan, pair).labels, ...swapIfReversed(plan, pair, record) });
  }

  /** `bots` is there for people who read the file. */
  #append(line: KeptLine & { bots?: string[] }): void {
    // An earlier run may have left a torn last line, which would swallow the first that is added.
    const gap = this.#hasAppended || !statOf(this.#file)?.size ? "" : "\n";
    this.#hasAppended = true;
    try {
      appendFileSync(this.#file, `${gap}${JSON.stringify(line)}\n`);
    } catch (error) {
      throw new KeptFileError(this.#file, "cantWrite", errorCode(error));
    }
  }

  /** Passes over damaged lines, whose matches are then played again. */
  async *#linesStarting(start: string): AsyncGenerator<KeptLine> {
    if (!statOf(this.#file)) return;
    for await (const text of fileLines(this.#file)) {
      const line = text.startsWith(start) && readKeptLine(text);
      if (line) yield line;
    }
  }
}

/** Whether the file is missing, empty, or begins with a heading, even a torn one. */
function mayHoldKeptMatches(file: string): boolean {
  const found = statOf(file);
  if (!found?.isFile()) return !found;
  const head = new TextDecoder().decode(headOf(file)).trimStart();
  return headingStart.startsWith(head.slice(0, headingStart.length));
}

/** A hash of all that decides a pair's matches. */
function keyOf(plan: Plan, pair: Pair, fingerprints: readonly string[]): string {
  const { seed, rules, rounds, limits } = plan;
  const settings = [seed, rulesId(rules), rules.signs, rounds, limits.move, limits.bank, limits.memory];
  const { labels, isReversed } = identityOf(plan, pair);
  const sortedPair = isReversed ? pair.toReversed() : pair;
  const sides = sortedPair.map((index, seat) => [labels[seat], fingerprints[index]]);
  return sha256Hex(JSON.stringify([settings, sides])).slice(0, 20);
}

/** A built-in is known by how it plays a fixed opponent, so that its matches outlast any release that leaves it alone. */
function fingerprintOfEntrant(entrant: Entrant, rules: Rules): string {
  if ("fingerprint" in entrant) return entrant.fingerprint;
  const bot = bots[entrant.builtIn]({ rules, rounds: 300, random: createRandom("bot") });
  const opponent = createRandom("opponent");
  const signs = Array.from({ length: 300 }, (_, round) => {
    const sign = bot.choose();
    bot.observe(sign, opponent.pick(round % 3 ? rules.signs : rules.signs.slice(0, 1)));
    return sign;
  });
  return sha256Hex(signs.join());
}

/** The file has a pair's sides in the order of their labels, and the plan in the order entered. This converts either way. */
const swapIfReversed = (plan: Plan, pair: Pair, record: MatchRecord): MatchRecord =>
  identityOf(plan, pair).isReversed ? reverseRecord(plan.rules, record) : record;
