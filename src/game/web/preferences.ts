// What the page remembers of the player's choices, and of the game that they are in the middle of.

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

type StoredGame = StoredSettings & Partial<GameSoFar> & { readonly rung?: number };

/** Remembers the game, so that the page next opens on it. A free game is kept only while it is under way. */
export function storeGame({ id, moves, choice, isUnderWay }: PageGame): void {
  const soFar = isUnderWay ? { id, moves } : undefined;
  if ("rules" in choice) saveItem("game", soFar ? { ...toStored(choice), ...soFar } : null);
  else saveItem("game", { rung: choice.number, ...soFar });
}

/** Makes the page next open on a new try at this rung or, with none, on free play. */
export const storeNextTry = (rung: Rung | undefined): void => saveItem("game", rung ? { rung: rung.number } : null);

export function loadGame(): { choice: Settings | Rung; soFar?: GameSoFar } | undefined {
  const stored = loadItem<StoredGame>("game");
  if (!stored) return undefined;
  const { id, moves } = stored;
  const settings = fromStored(stored);
  const choice = rungs.find(({ number }) => number === stored.rung) ?? settings;
  const isPlayable = id && moves?.flat().every((sign) => isSign(settings.rules, sign));
  return { choice, soFar: isPlayable && moves ? { id, moves } : undefined };
}
