import type { Duel } from "./duel.ts";
import type { Knockout } from "./knockout.ts";
import type { GameEvent } from "./messages.ts";

/** The host's clocks: one for each step that a game is waiting on, which is the draw, or a duel's pick or reveal. */
export class Deadlines {
  #byStep = new Map<string, { readonly at: number; readonly duel?: Duel }>();

  /** Starts a clock for each new step, and drops those of the steps that are done. */
  update(game: Knockout): void {
    const steps = game.duelsInPlay.map((duel): [string, Duel | undefined] => [duel.stepId, duel]);
    if (game.phase === "draw") steps.push(["draw", undefined]);
    const at = Date.now() + 1000 * game.terms.timeout;
    this.#byStep = new Map(steps.map(([step, duel]) => [step, this.#byStep.get(step) ?? { at, duel }]));
  }

  /** After this, the next `update` starts every clock again. */
  clear(): void {
    this.#byStep.clear();
  }

  millisecondsLeft(duel: Duel | undefined): number | undefined {
    const deadline = duel && this.#byStep.get(duel.stepId);
    return deadline && Math.max(0, Math.round(deadline.at - Date.now()));
  }

  /** The event to log for each step whose time is up. `away` is the guests who can't be heard. */
  expired(now: number, away: readonly string[]): GameEvent[] {
    const timeoutOf = ({ id, round, players }: Duel) =>
      ({ type: "timeout", duel: id, round, away: players.filter((player) => away.includes(player)) }) as const;
    const late = [...this.#byStep.values()].filter(({ at }) => now >= at);
    return late.map(({ duel }) => (duel ? timeoutOf(duel) : { type: "draw-timeout" }));
  }
}
