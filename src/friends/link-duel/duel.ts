// A duel by link: a challenge, a reply and a result, each of which holds the one before. See docs/friends/duel.md.
import { createSecret, fingerprintOf, sha256Hex } from "../../engine/crypto.ts";
import { createRandom } from "../../engine/random.ts";
import { judge, type Rules, type Seat, type Sign } from "../../engine/rules/rules.ts";

/** How many signs each side gives. The first pair that isn't a tie decides. */
export const signsEach = 3;

export interface DuelTerms {
  /** One of the built-in sets. */
  readonly rules: Rules;
  /** Whether the answer to the question is the winner or the loser. */
  readonly pick: "winner" | "loser";
  readonly question: string;
  readonly challenger: string;
}

/** One side's signs, with a random number of its own. The challenger's number is the key to the seal. */
export interface Moves {
  readonly signs: readonly Sign[];
  readonly secret: string;
}

interface Reply extends Moves {
  readonly name: string;
}

/** A duel as far as it has got: with a `reply` it is a reply, and with `revealed` too it is a result. */
export interface LinkDuel extends DuelTerms {
  readonly seal: string;
  readonly reply?: Reply;
  /** The challenger's moves. */
  readonly revealed?: Moves;
}

export type FinishedDuel = Required<LinkDuel>;

export const isFinished = (duel: LinkDuel): duel is FinishedDuel => duel.revealed !== undefined;

export const movesOf = (signs: readonly Sign[]): Moves => ({ signs, secret: createSecret() });

const termsAsList = ({ rules, pick, question, challenger }: DuelTerms) => [rules.name, pick, question, challenger];

export const sealDuel = (terms: DuelTerms, { signs, secret }: Moves): string =>
  sha256Hex(JSON.stringify([...termsAsList(terms), signs, secret]));

export const isSameChallenge = (a: LinkDuel, b: LinkDuel): boolean =>
  JSON.stringify([...termsAsList(a), a.seal]) === JSON.stringify([...termsAsList(b), b.seal]);

/** A code for people to compare, over all that the reply holds. Empty before there is one. */
export function codeOf({ reply, seal, ...terms }: LinkDuel): string {
  if (!reply) return "";
  return fingerprintOf(JSON.stringify([...termsAsList(terms), seal, reply.name, reply.signs, reply.secret]));
}

/** The rounds that counted, and who won: the challenger is seat 0. If all are ties, it is drawn by lot from both secrets. */
export function outcomeOf({ rules, revealed, reply }: FinishedDuel) {
  const pairs = revealed.signs.map((sign, round) => [sign, reply.signs[round] ?? sign] as const);
  const deciding = pairs.findIndex((signs) => judge(rules, ...signs) !== 0);
  const signs = pairs[deciding];
  const lot = createRandom(revealed.secret + reply.secret);
  if (!signs) return { rounds: pairs, isByLot: true, winner: lot.below(2) as Seat };
  const winner: Seat = judge(rules, ...signs) === 1 ? 0 : 1;
  return { rounds: pairs.slice(0, deciding + 1), isByLot: false, winner };
}
