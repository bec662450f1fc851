// What opening a duel's link does, given what this browser has kept of that duel.
import { isSameChallenge, type LinkDuel, type Moves, sealDuel } from "./duel.ts";

/** A duel that was made or answered in this browser. Only the challenger has `moves`. */
export interface OwnDuel {
  readonly duel: LinkDuel;
  readonly moves?: Moves;
  /** Whether they have shared or copied its latest link. */
  readonly isSent?: boolean;
  /** For a friend: the result that closed the duel with somebody else's reply. */
  readonly otherResult?: LinkDuel;
}

/** Why a link doesn't count. */
type LinkProblem = "altered" | "wrongKey" | "alreadySettled" | "otherReply" | "secondResult" | "notYourResult";

interface OpenedLink {
  /** The duel as this browser should now keep it. Undefined for someone who has no part in it. */
  readonly own?: OwnDuel;
  readonly problem?: LinkProblem;
  /** For the challenger of an open duel: the result, if they accept this reply as the first in the chat. */
  readonly ifAccepted?: OwnDuel;
}

/** Once the challenger's browser has settled a duel with one reply, it refuses any other. */
export function openLink(link: LinkDuel, own: OwnDuel | undefined): OpenedLink {
  if (link.revealed && sealDuel(link, link.revealed) !== link.seal) return { own, problem: "wrongKey" };
  if (!own) return {};
  const { duel, moves } = own;
  if (!isSameChallenge(link, duel)) return { own, problem: link.revealed ? "notYourResult" : "altered" };
  if (!link.reply) return { own };
  if (!duel.reply) return { own, ifAccepted: { duel: { ...link, revealed: moves }, moves } };
  const fieldsOf = ({ reply }: LinkDuel) => JSON.stringify([reply?.name, reply?.signs, reply?.secret]);
  if (fieldsOf(link) === fieldsOf(duel)) return { own: link.revealed && !moves ? { duel: link } : own };
  if (moves) return { own, problem: "alreadySettled" };
  if (!link.revealed) return { own, problem: "otherReply" };
  if (duel.revealed) return { own, problem: "secondResult" };
  // Another friend's reply would have a secret of its own, so this is theirs, altered.
  if (link.reply.secret === duel.reply.secret) return { own, problem: "notYourResult" };
  return { own: { ...own, otherResult: link } };
}
