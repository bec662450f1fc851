// Scores the champion's forecasts of recorded matches, on every core.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { createForecast, type Parameters } from "../src/bots/champion/forecast.ts";
import { PayoffMatrix } from "../src/bots/predictors/payoff-matrix.ts";
import { softmax } from "../src/bots/predictors/vectors.ts";
import { classic } from "../src/engine/rules/built-in.ts";
import type { Game } from "./field.ts";

interface Trial extends Pick<Game, "rounds"> {
  readonly parameters: Parameters;
}

/** How strongly a score favours the best reply. With the best alone, a score would move in jumps, which hide its slope. */
const sharpness = 25;
const matrix = new PayoffMatrix(classic);

/** What replies to the forecasts would have earned. The recorded opponent can't react to them. */
function scoreOf({ parameters, rounds }: Trial): number {
  const forecast = createForecast(matrix, parameters);
  const replies = new Float64Array(matrix.size);
  let score = 0;
  for (const [own, other] of rounds) {
    const played = matrix.indexOf(other);
    for (const reply of replies.keys()) replies[reply] = sharpness * matrix.expectedPayoff(reply, forecast.chances);
    softmax(replies);
    score -= matrix.expectedPayoff(played, replies);
    forecast.observe(matrix.indexOf(own), played);
  }
  return score;
}

function startChild(): ChildProcess {
  return fork(import.meta.filename).on("exit", (status) => {
    if (status !== 0) throw new Error("A process that scores forecasts has died.");
  });
}

export class Scorers {
  readonly #children = Array.from({ length: availableParallelism() }, startChild);

  async score(trials: readonly Trial[]): Promise<number[]> {
    const scores: number[] = [];
    const pending = trials.entries();
    async function feed(child: ChildProcess): Promise<void> {
      for (const [index, trial] of pending) {
        child.send(trial);
        [scores[index]] = await once(child, "message");
      }
    }
    await Promise.all(this.#children.map(feed));
    return scores;
  }

  close(): void {
    for (const child of this.#children) child.disconnect();
  }
}

if (process.argv[1] === import.meta.filename) process.on("message", (trial: Trial) => process.send?.(scoreOf(trial)));
