// What the page remembers of the player's choices, and of the game that they are in the middle of.

import { isBotName } from "../../bots/catalogue.ts";
import { builtInRulesNamed, classic } from "../../engine/rules/built-in.ts";
import { isSign } from "../../engine/rules/rules.ts";
import { loadItem, saveItem } from "../../ui/web/storage.ts";
import { type Challenge, challengeWithId } from "../ladder/challenge.ts";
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

type StoredGame = StoredSettings & Partial<GameSoFar> & { readonly rung?: number; readonly day?: string };

/** The stored game as this tab last read or wrote it. */
let lastSeen = "";

const storedText = (): string => JSON.stringify(loadItem("game") ?? null);

export const hasAnotherTabPlayed = (): boolean => storedText() !== lastSeen;

function store(game: StoredGame | null): void {
  saveItem("game", game);
  lastSeen = storedText();
}

/** Remembers the game, so that the page next opens on it. A free game or a puzzle is kept only while it is under way. */
export function storeGame({ choice, soFar }: PageGame): void {
  if ("number" in choice) store({ rung: choice.number, ...soFar });
  else if (!soFar) store(null);
  else store({ ...("day" in choice ? { day: choice.day } : toStored(choice)), ...soFar });
}

/** Makes the page next open on a new try, if it is at a rung, and otherwise on free play. */
export const storeNextTry = (next: Challenge | undefined): void =>
  store(next && "number" in next ? { rung: next.number } : null);

export function loadGame(): { choice: Settings | Challenge; soFar?: GameSoFar } | undefined {
  lastSeen = storedText();
  const stored = loadItem<StoredGame>("game");
  if (!stored) return undefined;
  const { id, moves, verdictAt } = stored;
  const settings = fromStored(stored);
  const choice = challengeWithId(String(stored.rung ?? stored.day)) ?? settings;
  const isPlayable = id && moves?.flat().every((sign) => isSign(settings.rules, sign));
  return { choice, soFar: isPlayable && moves ? { id, moves, verdictAt } : undefined };
}
