// The duels that were made or answered in this browser. docs/friends/duel.md gives the format.

import { keysStartingWith, loadItem, removeItem, saveItem } from "../../../ui/web/storage.ts";
import type { Moves } from "../../link-duel/duel.ts";
import { readDuel, writeFragment } from "../../link-duel/link.ts";
import type { OwnDuel } from "../../link-duel/open-link.ts";

interface StoredDuel {
  readonly at: number;
  readonly link: string;
  readonly moves?: Moves;
  readonly isSent?: boolean;
}

const prefix = "duel ";

export function loadDuel(seal: string): (OwnDuel & { at: number }) | undefined {
  const stored = loadItem<StoredDuel>(prefix + seal);
  const duel = stored && readDuel(stored.link);
  return stored && typeof duel === "object" ? { ...stored, duel } : undefined;
}

/** Gives false if the browser didn't keep it. */
export function saveDuel({ duel, moves, isSent }: OwnDuel): boolean {
  const key = prefix + duel.seal;
  const link = writeFragment(duel);
  const before = loadItem<StoredDuel>(key);
  if (before?.link !== link || before.isSent !== isSent) saveItem(key, { at: Date.now(), link, moves, isSent });
  return loadItem<StoredDuel>(key)?.link === link;
}

export const forgetDuel = (seal: string): void => removeItem(prefix + seal);

/** The latest first. */
export const loadDuels = (): OwnDuel[] =>
  keysStartingWith(prefix)
    .flatMap((key) => loadDuel(key.slice(prefix.length)) ?? [])
    .sort((a, b) => b.at - a.at);
