// Chooses the phrases that describe a habit, so that each language only has to word them.

import type { Rules } from "../../engine/rules/rules.ts";
import { circleOf, type Habit, isCircular, isShift } from "../habits/habit.ts";

/** Whose habit it is. A person is spoken to as "you", and a bot is spoken of as "it". "self" is a person telling a friend. */
export type HabitOwner = "person" | "bot" | "self";

type Frequency = "always" | "nearlyAlways" | "usually" | "often" | "seldom" | "hardlyEver" | "never";

export function frequencyOf({ avoids, times, of }: Habit): Frequency {
  const share = times / of;
  if (avoids && times === 0) return "never";
  if (avoids) return share <= 0.12 ? "hardlyEver" : "seldom";
  if (times === of) return "always";
  if (share >= 0.88) return "nearlyAlways";
  return share > 0.5 ? "usually" : "often";
}

/** What the player does. Only "sign" and the two circles name signs, so no sentence names one that isn't part of the habit. */
export function actionOf(rules: Rules, habit: Habit) {
  const { after, next, from } = habit;
  if (!isShift(next)) return "sign";
  if (from) return ({ stay: "copy", up: "beatTheirs", down: "loseToTheirs" } as const)[next];
  if (circleOf(rules, habit).length > 0) return after.shift ? "keepCircling" : "circle";
  if (next === "stay") {
    if (after.shift) return after.shift === "stay" ? "thirdTime" : "secondTime";
    return after.outcome === undefined ? "repeat" : "stick";
  }
  // With three signs, a shift leads to just one sign, which there is often a plainer way to describe.
  if (isCircular(rules)) {
    if (after.shift && after.shift !== "stay" && after.shift !== next) return "switchBack";
    if (after.outcome === -1) return next === "up" ? "takeWinner" : "wouldHaveWon";
    if (after.outcome === 0) return next === "up" ? "wouldHaveWon" : "wouldHaveLost";
    if (after.outcome === 1 && next === "down") return "takeLoser";
  }
  return next === "up" ? "beatOwn" : "loseToOwn";
}

export type Action = ReturnType<typeof actionOf>;
