import { roundsPlayed, type Scoreboard } from "../../engine/match.ts";
import { isWeighted } from "../../engine/rules/rules.ts";
import { toJson } from "../../engine/strings.ts";
import type { Output } from "../../ui/node/output.ts";
import { resultOf } from "../../ui/result.ts";
import { jsonPromptView } from "../../ui/terminal/prompt.ts";
import { tryState } from "../ladder/ladder.ts";
import type { Screens } from "./screens.ts";
import type { GameSetup, SoloView } from "./view.ts";

const winners = { 0: "you", 1: "computer", tie: "tie" };

/** One object a line, and no prompts. */
export function jsonView(output: Output, screens: Screens, { menu, character }: GameSetup): SoloView {
  const scoreJson = ({ score: { wins, losses, ties, fouls }, points }: Scoreboard) => ({
    score: { you: wins, computer: losses, ties, fouls },
    points: isWeighted(menu.rules) ? { you: points[0], computer: points[1] } : undefined,
  });
  const emit = (event: object) => output.print(toJson(event));
  return {
    ...jsonPromptView(output, screens.help),
    start() {},
    ask() {},
    seal: (seal) => emit({ event: "seal", seal }),
    cue: (cue) => emit({ event: "cue", cue, message: character?.cueSentence(cue) }),
    round: ({ round, ...extras }) =>
      emit({
        event: "round",
        round: roundsPlayed(round.score),
        you: round.signs?.[0] ?? null,
        computer: round.signs?.[1] ?? null,
        result: resultOf(round.outcome),
        ...scoreJson(round),
        ...extras,
      }),
    finish: ({ winner, ...board }, tell) =>
      emit({
        event: "final",
        ...scoreJson(board),
        finished: winner !== null,
        winner: winner === null ? null : winners[winner],
        tell,
        cleared: character && tryState(board.score) === "cleared",
      }),
  };
}
