import type { FromGuest } from "./messages.ts";
import { type Dial, type DialFailure, pulseInterval, type Wire } from "./wire.ts";

const maxSilence = 3.5 * pulseInterval;

interface HostLineEvents {
  /** Asked before each attempt to connect. */
  mayDial(): boolean;
  opened(): void;
  message(text: string): void;
  /** The connection closed, fell silent or failed to open. Call `redialLater` to try again. */
  lost(cause?: DialFailure): void;
}

/** A guest's line to the host: one connection at a time, and a watch for that falling silent. */
export class HostLine {
  /** Whether the host has let the guest in over the present connection. */
  isWelcomed = false;
  readonly #dial: Dial;
  readonly #events: HostLineEvents;
  #wire: Wire | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #heardAt = 0;

  constructor(dial: Dial, events: HostLineEvents) {
    this.#dial = dial;
    this.#events = events;
  }

  /** Whether a pulse is overdue, so that the connection may be dead. */
  get isQuiet(): boolean {
    return Date.now() - this.#heardAt >= 1.5 * pulseInterval;
  }

  /** Opens a new connection in place of any old one, whose events are ignored from then on. */
  dial(): void {
    this.hangUp();
    if (!this.#events.mayDial()) return;
    const wire: Wire = this.#dial({
      open: () => wire === this.#wire && this.#events.opened(),
      message: (text) => wire === this.#wire && this.#hear(text),
      close: (cause) => wire === this.#wire && this.#lose(cause),
    });
    this.#wire = wire;
    this.#heardAt = Date.now();
    this.#watchSilence();
  }

  /** The longer the host has been out of reach, the longer it waits, up to 5 seconds. */
  redialLater(lostForMilliseconds: number): void {
    this.#timer = setTimeout(() => this.dial(), Math.min(250 + lostForMilliseconds / 20, 5000));
  }

  send(message: FromGuest): void {
    this.#wire?.send(JSON.stringify(message));
  }

  hangUp(): void {
    const wire = this.#wire;
    this.#wire = undefined;
    this.isWelcomed = false;
    clearTimeout(this.#timer);
    wire?.close();
  }

  #hear(text: string): void {
    this.#heardAt = Date.now();
    this.#events.message(text);
  }

  #lose(cause?: DialFailure): void {
    this.hangUp();
    this.#events.lost(cause);
  }

  /** The timer isn't reset for each message. When it fires and the host has spoken since, it is set again. */
  #watchSilence(): void {
    const left = this.#heardAt + maxSilence - Date.now();
    if (left > 0) this.#timer = setTimeout(() => this.#watchSilence(), Math.min(left, maxSilence));
    else this.#lose();
  }
}
