// What the page remembers of the player's choices, and of the game that a tab is in the middle of.

import { isBotName } from "../../bots/catalogue.ts";
import { builtInRulesNamed, classic } from "../../engine/rules/built-in.ts";
import { isSign } from "../../engine/rules/rules.ts";
import { loadItem, saveItem } from "../../ui/web/storage.ts";
import { type Rung, rungs } from "../ladder/ladder.ts";
import type { GameSoFar, PageGame, Settings } from "./page-game.ts";

export const matchLengths = [3, 5, 7, 21];

interface StoredSettings {
  readonly opponent?: string;
  readonly rules?: string;
  readonly bestOf?: number;
  readonly prove?: boolean;
}

const toStored = ({ opponent, rules, bestOf }: Settings): StoredSettings => ({ opponent, rules: rules.name, bestOf });

/** Whatever no longer makes sense gets its default. */
const fromStored = ({ opponent = "", rules, bestOf = 0 }: StoredSettings): Settings => ({
  opponent: isBotName(opponent) ? opponent : "reader",
  rules: builtInRulesNamed(rules) ?? classic,
  bestOf: matchLengths.includes(bestOf) ? bestOf : 0,
});

/** Free play's settings, and whether to show the computer's seals. */
export type Preferences = Settings & { readonly prove: boolean };

export function loadPreferences(): Preferences {
  const stored = loadItem<StoredSettings>("solo") ?? {};
  return { ...fromStored(stored), prove: stored.prove === true };
}

export const savePreferences = (preferences: Preferences): void =>
  saveItem("solo", { ...toStored(preferences), prove: preferences.prove });

type StoredGame = StoredSettings & GameSoFar & { readonly rung?: number };

/** Keeps a game that is under way for a reload, and a try at the ladder from its opening screen to its result. */
export function storeGame({ id, moves, settings, rung, isUnderWay }: PageGame): void {
  const stored: StoredGame = { ...toStored(settings), id, moves, rung: rung?.number };
  saveItem("game", isUnderWay || rung ? stored : null, "sessionStorage");
}

export function loadGame(): { choice: Settings | Rung; soFar: GameSoFar } | undefined {
  const stored = loadItem<StoredGame>("game", "sessionStorage");
  if (!stored) return undefined;
  const settings = fromStored(stored);
  const isPlayable = stored.moves?.flat().every((sign) => isSign(settings.rules, sign));
  const rung = rungs.find(({ number }) => number === stored.rung);
  return isPlayable ? { choice: rung ?? settings, soFar: stored } : undefined;
}
