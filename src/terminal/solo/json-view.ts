import { toJson } from "../../core/language/text.ts";
import { roundsPlayed, type Score } from "../../core/match.ts";
import { resultOf } from "../../core/solo/game.ts";
import type { Output } from "../../node/output.ts";
import type { Screens } from "./screens.ts";
import type { GameView } from "./view.ts";

const scoreJson = ({ wins, losses, ties, fouls }: Score) => ({ you: wins, computer: losses, ties, fouls });
const winners = { 0: "you", 1: "computer", tie: "tie" };

/** One object a line, and no prompts. */
export function jsonView(output: Output, screens: Screens): GameView {
  const emit = (event: object) => output.print(toJson(event));
  return {
    start() {},
    ask() {},
    answered() {},
    seal: (seal) => emit({ event: "seal", seal }),
    refuse: (input, message) => emit({ event: "invalid", input, message }),
    help: () => emit({ event: "help", message: screens.help().join("\n") }),
    round: ({ round, ...extras }) =>
      emit({
        event: "round",
        round: roundsPlayed(round.score),
        you: round.signs?.[0] ?? null,
        computer: round.signs?.[1] ?? null,
        result: resultOf(round),
        score: scoreJson(round.score),
        ...extras,
      }),
    finish: ({ score, winner }) =>
      emit({
        event: "final",
        score: scoreJson(score),
        finished: winner !== null,
        winner: winner === null ? null : winners[winner],
      }),
  };
}
