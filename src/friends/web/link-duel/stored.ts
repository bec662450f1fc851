// The duels that were made or answered in this browser. They are in users' browsers, so every release must open them.

import { keysStartingWith, loadItem, removeItem, saveItem } from "../../../ui/web/storage.ts";
import type { Moves } from "../../link-duel/duel.ts";
import { readDuel, writeFragment } from "../../link-duel/link.ts";
import type { OwnDuel } from "../../link-duel/open-link.ts";

interface StoredDuel {
  /** When this browser made or answered the challenge. */
  readonly at: number;
  /** The fragment of its latest link. */
  readonly link: string;
  /** Only in the challenger's browser. */
  readonly moves?: Moves;
  /** Whether that link has been shared or copied. */
  readonly isSent?: boolean;
  /** The result, if it used another friend's reply. */
  readonly otherLink?: string;
}

const prefix = "duel ";

export function loadDuel(seal: string): (OwnDuel & { at: number }) | undefined {
  const stored = loadItem<StoredDuel>(prefix + seal);
  const [duel, other] = [stored?.link, stored?.otherLink].map((link = "") => readDuel(link));
  if (!stored || typeof duel !== "object") return undefined;
  return { ...stored, duel, otherResult: typeof other === "object" ? other : undefined };
}

/** Gives false if the browser didn't keep it. */
export function saveDuel({ duel, moves, isSent, otherResult }: OwnDuel): boolean {
  const key = prefix + duel.seal;
  const link = writeFragment(duel);
  const at = loadItem<StoredDuel>(key)?.at ?? Date.now();
  saveItem(key, { at, link, moves, isSent, otherLink: otherResult && writeFragment(otherResult) });
  return loadItem<StoredDuel>(key)?.link === link;
}

export const forgetDuel = (seal: string): void => removeItem(prefix + seal);

/** The latest first. */
export const loadDuels = () =>
  keysStartingWith(prefix)
    .flatMap((key) => loadDuel(key.slice(prefix.length)) ?? [])
    .sort((a, b) => b.at - a.at);
