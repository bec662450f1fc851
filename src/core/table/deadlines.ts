import type { Duel } from "./duel.ts";
import type { Knockout } from "./knockout.ts";
import type { GameEvent } from "./messages.ts";

/** The host's clocks: one for each step that a game is waiting on, which is the draw, or a duel's pick or reveal. */
export class Deadlines {
  #byStep = new Map<string, { readonly at: number; readonly timeout: GameEvent }>();

  /** Starts a clock for each new step, and drops those of the steps that are done. */
  update(game: Knockout): void {
    const steps = game.duelsInPlay.map(({ stepId, id, round }): [string, GameEvent] => [
      stepId,
      { type: "timeout", duel: id, round },
    ]);
    if (game.phase === "draw") steps.push(["draw", { type: "draw-timeout" }]);
    const at = Date.now() + 1000 * game.terms.timeout;
    this.#byStep = new Map(steps.map(([step, timeout]) => [step, this.#byStep.get(step) ?? { at, timeout }]));
  }

  /** After this, the next `update` starts every clock again. */
  clear(): void {
    this.#byStep.clear();
  }

  millisecondsLeft(duel: Duel | undefined): number | undefined {
    const deadline = duel && this.#byStep.get(duel.stepId);
    return deadline && Math.max(0, Math.round(deadline.at - Date.now()));
  }

  /** The event to log for each step whose time is up. */
  expired(now: number): GameEvent[] {
    return [...this.#byStep.values()].filter(({ at }) => now >= at).map(({ timeout }) => timeout);
  }
}
