import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { Round } from "../match/match.ts";
import { roundsPlayed } from "../match/score.ts";
import type { RulesName } from "../rules/rule-sets.ts";
import { formatVersion, historyFile, type SavedRound } from "./record.ts";

/**
 * Makes the function that saves each round of one game. When it returns, the round is with the operating system.
 * It never throws: `onFailure` hears of the first failure, and later rounds are still tried.
 */
export function createSaver(
  rules: RulesName,
  opponent: string,
  onFailure: (file: string, cause: string) => void,
): (round: Round) => void {
  const file = historyFile(process.env);
  const game = Buffer.from(crypto.getRandomValues(new Uint8Array(6))).toString("hex");
  let hasFolder = false;
  let failed = false;
  return ({ signs, score }) => {
    const [you, computer] = signs ?? [null, null];
    const time = new Date().toISOString();
    const saved: SavedRound = {
      v: formatVersion,
      time,
      game,
      round: roundsPlayed(score),
      rules,
      opponent,
      you,
      computer,
    };
    try {
      if (!hasFolder) mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      hasFolder = true;
      // One append is atomic among games. The first newline closes any torn line, which would swallow this one.
      appendFileSync(file, `\n${JSON.stringify(saved)}\n`, { mode: 0o600 });
    } catch (error) {
      if (!failed) onFailure(file, String((error as NodeJS.ErrnoException).code));
      hasFolder = false;
      failed = true;
    }
  };
}
