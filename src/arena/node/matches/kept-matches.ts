// `--keep`: stores each match as it ends, and gives back those that needn't be played again.
import { appendFileSync } from "node:fs";
import { bots } from "../../../bots/catalogue.ts";
import { getOrCreate } from "../../../engine/collections.ts";
import { sha256Hex } from "../../../engine/crypto.ts";
import { type CodedMessage, wordMessage } from "../../../engine/language/languages.ts";
import { createRandom } from "../../../engine/random.ts";
import { type Rules, rulesId } from "../../../engine/rules/rules.ts";
import { printable } from "../../../engine/strings.ts";
import { errorCode } from "../../../ui/node/errors.ts";
import { fileLines } from "../../../ui/node/line-splitter.ts";
import { type Entrant, membershipOf } from "../../entrant.ts";
import { checkpoints, isReplay, type MatchRecord, reverseRecord } from "../../match-record.ts";
import { identityOf, type Pair, type Plan, pairsOf } from "../../plan.ts";
import type { ArenaText } from "../../text/arena.ts";
import { headOf, statOf } from "../files/files.ts";
import { isCode } from "../files/own-files.ts";
import { RunError } from "../run-error.ts";
import { type KeptLine, keptFormat, readKeptLine, writeKeptLine } from "./kept-format.ts";

/** How a file of kept matches begins. */
const headingStart = '{"keptMatches":';

const unusable = (file: string, ...reason: CodedMessage<ArenaText["keptFile"]>) =>
  new RunError((say) => say.because(printable(file), wordMessage(say.keptFile, reason)));

export class KeptMatches {
  /** The seed of the last tournament to use the file. */
  seed: string | undefined;
  readonly #file: string;
  readonly #trust: boolean;
  readonly #keyByPair = new Map<string, string>();
  /** The plan's matches that needn't be played, each as its pair and its number. */
  readonly #done = new Set<string>();
  readonly #pairsWithOldSeeds = new Set<string>();
  #hasAppended = false;

  private constructor(file: string, trust: boolean) {
    this.#file = file;
    this.#trust = trust;
  }

  /** The file needn't exist. Throws a RunError if it holds something else, or a later version wrote it. */
  static async open(file: string, trust: boolean): Promise<KeptMatches> {
    if (isCode(file) || !mayHoldKeptMatches(file)) throw unusable(file, "notKept");
    const kept = new KeptMatches(file, trust);
    for await (const line of kept.#linesStarting(headingStart)) {
      if (!("keptMatches" in line)) continue;
      if (line.keptMatches > keptFormat) throw unusable(file, "laterFormat");
      kept.seed = line.seed;
    }
    return kept;
  }

  /** Reports each of the plan's matches that the file holds, once. Call it before `add`. */
  async resume(
    plan: Plan,
    isReusable: (record: MatchRecord) => boolean,
    onMatch: (pair: Pair, record: MatchRecord) => void,
  ): Promise<void> {
    if (plan.seed !== this.seed) this.#append({ keptMatches: keptFormat, seed: plan.seed });
    const fingerprints = plan.entrants.map((entrant) => fingerprintOfEntrant(entrant, plan.rules));
    const pairsByKey = new Map<string, { pair: Pair; isReversed: boolean; isOld: boolean }[]>();
    for (const pair of pairsOf(plan)) {
      const now = identityOf(plan, pair);
      // Up to version 0.4.0, a student who had a namesake was kept under their name and their id.
      const before = identityOf(plan, pair, (bot) => membershipOf(bot)?.member ?? bot.label);
      for (const identity of before.labels.join() === now.labels.join() ? [now] : [before, now]) {
        const key = keyOf(plan, pair, identity, fingerprints);
        this.#keyByPair.set(pair.join(), key);
        getOrCreate(pairsByKey, key, () => []).push({ pair, isReversed: identity.isReversed, isOld: identity !== now });
      }
    }
    for await (const line of this.#linesStarting("{")) {
      if (!("key" in line) || !pairsByKey.has(line.key) || !fitsPlan(line, plan)) continue;
      // The sandbox may be why a bot forfeited, and so may the lack of one.
      const isForfeited = line.sides.some(({ forfeit }) => forfeit);
      if ((isForfeited && (line.trust ?? false) !== this.#trust) || !isReusable(line)) continue;
      for (const { pair, isReversed, isOld } of pairsByKey.get(line.key) ?? []) {
        if (!this.has(pair, line.number)) onMatch(pair, swapIf(isReversed, plan, line));
        if (isOld) this.#pairsWithOldSeeds.add(pair.join());
        this.#done.add(`${pair} ${line.number}`);
      }
    }
  }

  /** Whether `resume` found this match. */
  has(pair: Pair, number: number): boolean {
    return this.#done.has(`${pair} ${number}`);
  }

  /** Whether version 0.4.0 played the pair's matches with seeds that `rps match` wouldn't give them. */
  hasOldSeeds(pair: Pair): boolean {
    return this.#pairsWithOldSeeds.has(pair.join());
  }

  /** When this returns, the match would survive the process being killed. */
  add(plan: Plan, pair: Pair, record: MatchRecord): void {
    const key = this.#keyByPair.get(pair.join()) ?? "";
    const { labels, isReversed } = identityOf(plan, pair);
    this.#append({ key, bots: labels, ...(this.#trust && { trust: true }), ...swapIf(isReversed, plan, record) });
  }

  #append(line: Parameters<typeof writeKeptLine>[0]): void {
    // An earlier run may have left a torn last line, which would swallow the first that is added.
    const gap = this.#hasAppended || !statOf(this.#file)?.size ? "" : "\n";
    this.#hasAppended = true;
    try {
      appendFileSync(this.#file, `${gap}${writeKeptLine(line)}\n`);
    } catch (error) {
      throw unusable(this.#file, "cantWrite", errorCode(error));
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

/** Whether the file is missing, empty, or begins with a heading, even a torn or damaged one. */
function mayHoldKeptMatches(file: string): boolean {
  const found = statOf(file);
  if (!found?.isFile()) return !found;
  const head = new TextDecoder().decode(headOf(file)).trimStart();
  return headingStart.startsWith(head.slice(0, headingStart.length)) || /\{"key":"\w{20}","bots":/.test(head);
}

/** Whether the record could be that of one of the plan's matches. */
function fitsPlan({ number, sides, leads, replay }: MatchRecord, { rules, rounds, matches }: Plan): boolean {
  const isWithin = (value: number, least: number, most: number) => value >= least && value <= most;
  return (
    isWithin(number, 1, matches) &&
    sides.every(
      ({ roundsWon, forfeit }) => isWithin(roundsWon, 0, rounds) && isWithin(forfeit?.round ?? 1, 1, rounds),
    ) &&
    leads.length === checkpoints(rounds).length &&
    isReplay(rules, replay)
  );
}

/** A hash of all that decides a pair's matches. */
function keyOf(
  plan: Plan,
  pair: Pair,
  { labels, isReversed }: ReturnType<typeof identityOf>,
  fingerprints: readonly string[],
): string {
  const { seed, rules, rounds, limits } = plan;
  const settings = [seed, rulesId(rules), rules.signs, rounds, limits.move, limits.bank, limits.memory];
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
const swapIf = (isReversed: boolean, { rules }: Plan, record: MatchRecord): MatchRecord =>
  isReversed ? reverseRecord(rules, record) : record;
