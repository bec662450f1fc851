// What opening a duel's link does, given what this browser has kept of that duel.
import { codeOf, isSameChallenge, type LinkDuel, type Moves, sealDuel } from "./duel.ts";

/** A duel that was made or answered in this browser. Only the challenger has `moves`. */
export interface OwnDuel {
  readonly duel: LinkDuel;
  readonly moves?: Moves;
}

/** Why a link doesn't count. */
export type LinkProblem = "altered" | "wrongKey" | "laterReply" | "otherReply" | "notYourResult";

export interface Opening {
  /** The duel as this browser should now keep it. Undefined for someone who has no part in it. */
  readonly own?: OwnDuel;
  readonly problem?: LinkProblem;
}

/** The challenger's browser settles a duel with the first reply that it opens, and with no other. */
export function openLink(link: LinkDuel, own: OwnDuel | undefined): Opening {
  if (link.opened && sealDuel(link, link.opened) !== link.seal) return { own, problem: "wrongKey" };
  if (!own) return {};
  const { duel, moves } = own;
  if (!isSameChallenge(link, duel)) return { own, problem: link.opened ? "notYourResult" : "altered" };
  if (!link.reply) return { own };
  if (!duel.reply) return { own: { duel: { ...link, opened: moves }, moves } };
  if (codeOf(link) === codeOf(duel)) return { own: link.opened ? { duel: link, moves } : own };
  if (moves) return { own, problem: "laterReply" };
  return { own, problem: link.opened ? "notYourResult" : "otherReply" };
}
