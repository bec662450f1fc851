import { habitJson } from "../bots/habits/json.ts";
import type { Tell } from "../bots/habits/tell.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { adviceOn } from "./debrief.ts";
import type { StatsText } from "./text/stats.ts";

export function tellJson(say: StatsText, label: string, rules: Rules, tell: Tell | null) {
  if (!tell) return null;
  return { ...habitJson(say, label, rules, tell), established: tell.established, advice: adviceOn(say, rules, tell) };
}
