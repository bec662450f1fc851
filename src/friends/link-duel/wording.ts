import { wordsOf } from "../../engine/language/words.ts";
import { decidingWin, otherSeat, type Seat } from "../../engine/rules/rules.ts";
import { capitalise, joinWords } from "../../engine/strings.ts";
import { nameKey } from "../names.ts";
import type { DuelPageText } from "../text/link-duel.ts";
import { codeOf, type FinishedDuel, isFinished, type LinkDuel, outcomeOf } from "./duel.ts";

/** A few characters that tell one duel from another, on its screens and in the chat. */
export const tagOf = ({ seal }: LinkDuel): string => seal.slice(0, 4).toUpperCase();

/** The tag, and the date `at` which this browser made or answered the challenge, if it did. */
export function describeTag(say: DuelPageText, duel: LinkDuel, at: number | undefined): string {
  const when = at && new Date(at).toLocaleString(say.language, { dateStyle: "medium", timeStyle: "short" });
  return [say.duel.tag(tagOf(duel)), when].filter(Boolean).join(" · ");
}

/** For a friend whose reply wasn't the one in the `result`. */
export function describeNotUsed(say: DuelPageText, own: LinkDuel, result: LinkDuel): string {
  const [mine = "", theirs = ""] = [own.reply?.name, result.reply?.name];
  const notUsed = nameKey(mine) === nameKey(theirs) ? say.duel.namesakeUsed : say.duel.notUsed;
  return notUsed(say.displayName(theirs));
}

export function stageOf({ reply, revealed }: LinkDuel): "challenge" | "reply" | "result" {
  if (revealed) return "result";
  return reply ? "reply" : "challenge";
}

/** `seat` is the reader's, if they played: 0 for the challenger. */
export function describeResult(say: DuelPageText, duel: FinishedDuel, seat?: Seat): string {
  const { pick, challenger, reply } = duel;
  const { winner } = outcomeOf(duel);
  const named = pick === "winner" ? winner : otherSeat(winner);
  if (named === seat) return say.duel.ownResult[pick];
  const result = say.duel.result[pick](say.displayName(named === 0 ? challenger : reply.name));
  return joinWords(pick === "loser" && seat !== undefined && say.duel.safe, result);
}

/** Any ties, and then why the last round was won. */
export function describeRounds(say: DuelPageText, duel: FinishedDuel): string {
  const { rounds, isByLot } = outcomeOf(duel);
  if (isByLot) return say.duel.byLot;
  const { name, why } = wordsOf(duel.rules, say.language);
  const sentences = rounds.map((signs) => {
    const win = decidingWin(duel.rules, ...signs);
    return win ? `${capitalise(why(win))}.` : say.duel.tied(name(signs[0]));
  });
  return sentences.join(" ");
}

/** What to send with a duel's link. The link comes last, on a line of its own, so that a chat adds nothing to it. */
export function messageFor(say: DuelPageText, duel: LinkDuel, link: string): string {
  const { question, reply } = duel;
  const { messages, code } = say.duel;
  const challenger = say.displayName(duel.challenger);
  if (!reply) return [question, messages.challenge(challenger, tagOf(duel)), link].filter(Boolean).join("\n");
  const lines = isFinished(duel)
    ? [describeResult(say, duel), code(codeOf(duel)), messages.result(tagOf(duel))]
    : [code(codeOf(duel)), messages.reply(say.displayName(reply.name), challenger, tagOf(duel))];
  return [question, ...lines, link].filter(Boolean).join("\n");
}
