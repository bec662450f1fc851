// What a table needs of a transport: text messages that arrive in order.

/** One connection, from either end. */
export interface Wire {
  send(text: string): void;
  close(): void;
}

/** "refused" when nothing listens at the address, and "unknown-link" when something does but has no such table. */
export type DialFailure = "refused" | "unknown-link";

/** Opens a guest's connection to the host. It must call the `events` later, never before it returns. */
export type Dial = (events: { open(): void; message(text: string): void; close(cause?: DialFailure): void }) => Wire;

/** In milliseconds. Each end hears from the other at least about this often. */
export const pulseInterval = 2000;
