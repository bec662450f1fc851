import { createSecret } from "../../engine/crypto.ts";
import type { FromGuest, Hello, Identity } from "./messages.ts";

/** What a guest must store, as JSON, to get the same seat and the same pick back after a reload. Its size doesn't grow. */
export interface Memory extends Identity {
  readonly ifTaken: Hello["ifTaken"];
  /** Their secrets for the latest game that they were called to. The host is never shown these. */
  game?: GameMemory;
  /** Their latest answer about the game that follows game number `after`. It is sent again on reconnecting. */
  answer?: { readonly after: number; readonly request: FromGuest & { type: "ready" | "watch" } };
  /** Whether they have asked to leave, and the host has yet to confirm it. */
  isLeaving?: true;
}

export interface GameMemory {
  readonly number: number;
  readonly drawKey: string;
  /** Whether the seat was taken over from another browser, after the game had begun. */
  tookOver?: true;
  /** Their latest pick. `turn` names its duel and round. */
  pick?: { readonly turn: string; readonly key: string; readonly seal: string };
  /** A count and a hash of the seals that they have acted on, so that a host can't show them other ones after a reload. */
  witnessed: { readonly count: number; readonly digest: string };
}

/** A stored memory is deleted after this many milliseconds: a week. */
export const memoryLifetime = 7 * 24 * 3600 * 1000;

export function freshMemory(name: string, choices: Partial<Pick<Memory, "plays" | "ifTaken">> = {}): Memory {
  return { token: createSecret(), name, plays: true, ifTaken: "refuse", ...choices };
}

/** The memory's secrets for that game. If it has none, fresh ones replace those of any earlier game. */
export function secretsFor(memory: Memory, number: number): GameMemory {
  if (memory.game?.number !== number) {
    memory.game = { number, drawKey: `draw-${createSecret()}`, witnessed: { count: 0, digest: "" } };
  }
  return memory.game;
}
