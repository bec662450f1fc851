// What a table's host and its guests agree on: the terms, who a guest is, and the connection between them.
import { createSecret } from "../../engine/crypto.ts";
import type { Rules } from "../../engine/rules/rules.ts";

export const protocolVersion = 4;
export const limits = { players: 32, guests: 64, firstTo: 1000, timeout: 86_400 };
/** In seconds. */
export const defaultTimeout = 60;
/** In milliseconds. The host pings a guest who has been silent this long, and the guest answers. */
export const pingInterval = 2000;

export interface Terms {
  readonly rules: Rules;
  /** The most players in a game. The first starts by itself once that many are here. Without it, the opener starts it. */
  readonly players?: number;
  readonly firstTo: number;
  /** Whom the game is to find. That side of each duel goes on to the next. */
  readonly pick: "winner" | "loser";
  /** Seconds for each pick. */
  readonly timeout: number;
  readonly question: string;
}

/** What a guest stores, as JSON, to get their seat back after a reload. */
export interface Memory {
  /** A secret that only the guest and the host know. Whoever has it has the seat. */
  readonly token: string;
  readonly name: string;
  /** False for someone who has come only to watch. */
  readonly plays: boolean;
  /** If someone else has the name: be refused, or get it with a number added. */
  readonly ifTaken: "refuse" | "number";
}

/** A stored memory is deleted after this many milliseconds: a week. */
export const memoryLifetime = 7 * 24 * 3600 * 1000;

export function freshMemory(name: string, choices: Partial<Pick<Memory, "plays" | "ifTaken">> = {}): Memory {
  return { token: createSecret(), name, plays: true, ifTaken: "refuse", ...choices };
}

/** Why the host closed a connection. */
export type CloseReason = "full" | "name-taken" | "version" | "removed" | "quit" | "dropped" | "table-closed";

/** Either end of a connection. It carries text messages, and keeps their order. */
export interface Channel {
  send(text: string): void;
  close(): void;
  /** Whether the other end has yet to take much of what was sent. */
  isBackedUp?(): boolean;
}

/** "refused" when nothing listens at the address, and "unknown-link" when something does but has no such table. */
export type DialFailure = "refused" | "unknown-link";

/** Opens a guest's connection to the host. It must call the `events` later, never before it returns. */
export type Dial = (events: { open(): void; message(text: string): void; close(cause?: DialFailure): void }) => Channel;
