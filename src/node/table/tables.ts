import { obtain } from "../../core/lookup.ts";
import { sealOf } from "../../core/seal.ts";
import { Host } from "../../core/table/host.ts";
import type { Opening } from "../../core/table/messages.ts";

/** docs/server.md gives the defaults and the reasons. */
export interface TableLimits {
  readonly tables: number;
  /** Tables opened in a minute, from one address. */
  readonly rate: number;
  /** Seconds between games, with nothing happening, before a table closes. */
  readonly idle: number;
}

export const openingBytes = 64 * 1024;
const mostEvents = 20_000;
/** How long an empty table that hasn't finished a game is safe from making room for a new one, in milliseconds. */
const graceWhenEmpty = 600_000;

/** A leaky bucket: work fills it, and it drains at a steady rate. */
export class Meter {
  readonly #perMillisecond: number;
  readonly #capacity: number;
  #level = 0;
  #at = performance.now();

  constructor(perSecond: number, capacity: number) {
    this.#perMillisecond = perSecond / 1000;
    this.#capacity = capacity;
  }

  get level(): number {
    return Math.max(0, this.#level - (performance.now() - this.#at) * this.#perMillisecond);
  }

  /** The milliseconds until it is back within its capacity. */
  get wait(): number {
    return Math.max(0, this.level - this.#capacity) / this.#perMillisecond;
  }

  add(work: number): void {
    this.#level = this.level + work;
    this.#at = performance.now();
  }
}

export interface HostedTable {
  readonly host: Host;
  /** Of its messages, on a server that it shares. */
  readonly meter?: Meter;
}

/** The tables of one server. They share nothing with each other, or with any other server. */
export class Tables {
  /** By the seal of the secret, so that the time a look-up takes says nothing of any secret. */
  readonly #tables = new Map<string, HostedTable>();
  readonly #openers = new Map<string, Meter>();
  readonly #limits: TableLimits | undefined;
  readonly #sweeper = setInterval(() => this.#sweep(), 1000);

  /** Without limits, only `add` makes a table. */
  constructor(limits?: TableLimits) {
    this.#limits = limits;
  }

  get takesOpenings(): boolean {
    return this.#limits !== undefined;
  }

  find(secret: string): HostedTable | undefined {
    const table = this.#tables.get(sealOf(secret));
    return table?.host.isClosed ? undefined : table;
  }

  add(secret: string, table: HostedTable): void {
    this.#tables.set(sealOf(secret), table);
  }

  /** Counts an attempt to open a table from this address. False when it has made too many. */
  admitsOpening(address: string): boolean {
    const rate = this.#limits?.rate ?? 0;
    const meter = obtain(this.#openers, address, () => new Meter(rate / 60, rate - 1));
    if (meter.wait > 0) return false;
    meter.add(1);
    return true;
  }

  /** False when there is no room. */
  open(secret: string, opening: Opening, link: string | undefined): boolean {
    if (this.#tables.size >= (this.#limits?.tables ?? 0) && !this.#makeRoom()) return false;
    this.add(secret, { host: new Host(opening, { soon: setImmediate, link, mostEvents }), meter: new Meter(200, 400) });
    return true;
  }

  close(): void {
    clearInterval(this.#sweeper);
    for (const { host } of this.#tables.values()) host.close();
  }

  /** Closes the table that has been empty and idle for longest, if it can be spared. */
  #makeRoom(): boolean {
    const isSpare = ({ isEmpty, inPlay, game, activeAt, isClosed }: Host) =>
      isClosed || (isEmpty && !inPlay && (game !== undefined || Date.now() - activeAt > graceWhenEmpty));
    let oldest: [string, HostedTable] | undefined;
    for (const entry of this.#tables) {
      const { host } = entry[1];
      if (host.activeAt < (oldest?.[1].host.activeAt ?? Number.POSITIVE_INFINITY) && isSpare(host)) oldest = entry;
    }
    oldest?.[1].host.close();
    return oldest !== undefined && this.#tables.delete(oldest[0]);
  }

  #sweep(): void {
    const idle = 1000 * (this.#limits?.idle ?? Number.POSITIVE_INFINITY);
    for (const [key, { host }] of this.#tables) {
      if (!host.inPlay && Date.now() - host.activeAt > idle) host.close();
      if (host.isClosed) this.#tables.delete(key);
    }
    for (const [address, meter] of this.#openers) if (meter.level === 0) this.#openers.delete(address);
  }
}
