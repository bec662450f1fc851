import { getOrCreate, maxBy, sum } from "../../engine/collections.ts";
import { sha256Hex } from "../../engine/crypto.ts";
import { RateLimiter } from "../rate-limiter.ts";
import { Host } from "../table/host.ts";
import type { Memory, Terms } from "../table/protocol.ts";
import { isHere, isInPlay } from "../table/table.ts";

/** docs/reference/friends.md gives the defaults. */
interface TableLimits {
  readonly tables: number;
  /** Tables opened in a minute, from one address. */
  readonly rate: number;
  /** Seconds between games, with nothing happening, before a table closes. A full server may also close one that has been empty this long. */
  readonly idle: number;
}

/** A table with large rules counts as several: one for every `bytesPerSlot` of its terms. This keeps memory bounded. */
const bytesPerSlot = 64 * 1024;
/** On a full server, an empty table is kept this long if it has had no game, or if a player has yet to see its result. */
const graceMilliseconds = 600_000;

export interface HostedTable {
  readonly host: Host;
  /** Paces the table's messages, on a server that it shares with others. */
  readonly limiter?: RateLimiter;
  /** How many tables it counts as. */
  readonly slots: number;
}

function isSpare(host: Host, idleMilliseconds: number): boolean {
  const { table, activeAt, attendedAt } = host;
  if (table.people.some(isHere)) return false;
  if (Date.now() - attendedAt > idleMilliseconds) return true;
  if (isInPlay(table)) return false;
  const isDone = table.game !== undefined && host.owedResult.length === 0;
  return isDone || Date.now() - activeAt > graceMilliseconds;
}

/** The tables of one server. They share nothing with each other, or with any other server. */
export class Tables {
  /** Keyed by a hash of each table's secret, so that timing a look-up reveals nothing about the secrets. */
  readonly #tables = new Map<string, HostedTable>();
  readonly #limitersByAddress = new Map<string, RateLimiter>();
  readonly #limits: TableLimits | undefined;
  readonly #sweeper = setInterval(() => this.#sweep(), 1000).unref();

  /** `rps host` gives no limits, which means that nobody can open another table over the network. */
  constructor(limits?: TableLimits) {
    this.#limits = limits;
  }

  get isShared(): boolean {
    return this.#limits !== undefined;
  }

  get #idleMilliseconds(): number {
    return 1000 * (this.#limits?.idle ?? Number.POSITIVE_INFINITY);
  }

  find(secret: string): HostedTable | undefined {
    const table = this.#tables.get(sha256Hex(secret));
    return table?.host.isClosed ? undefined : table;
  }

  add(secret: string, table: HostedTable): void {
    this.#tables.set(sha256Hex(secret), table);
  }

  /** Counts an attempt to open a table from this address. False when it has made too many. */
  admitsRequest(address: string): boolean {
    const rate = this.#limits?.rate ?? 0;
    const limiter = getOrCreate(this.#limitersByAddress, address, () => new RateLimiter(rate / 60, rate - 1));
    if (limiter.millisecondsOver > 0) return false;
    limiter.add(1);
    return true;
  }

  /** Opens a table for someone on the network. Gives false when there is no room, and throws if the rules are invalid. */
  open(secret: string, wanted: { terms: Terms; opener: Memory }, bytes: number, link: string | undefined): boolean {
    const host = new Host(wanted, { defer: setImmediate, link });
    const limit = this.#limits?.tables ?? 0;
    const slots = Math.min(limit, Math.ceil(bytes / bytesPerSlot));
    const taken = () => sum([...this.#tables.values()].map((table) => table.slots));
    while (taken() + slots > limit) {
      if (this.#makeRoom()) continue;
      host.close();
      return false;
    }
    this.add(secret, { host, limiter: new RateLimiter(200, 400), slots });
    return true;
  }

  close(): void {
    clearInterval(this.#sweeper);
    for (const { host } of this.#tables.values()) host.close();
  }

  /** Closes the table that has been empty and idle for longest, if it can be spared. A game in play goes last. */
  #makeRoom(): boolean {
    const spare = [...this.#tables].filter(([, { host }]) => host.isClosed || isSpare(host, this.#idleMilliseconds));
    if (spare.length === 0) return false;
    const betweenGames = spare.filter(([, { host }]) => !isInPlay(host.table));
    const [key, { host }] = maxBy(betweenGames.length > 0 ? betweenGames : spare, ([, { host }]) => -host.activeAt);
    host.close();
    return this.#tables.delete(key);
  }

  #sweep(): void {
    for (const [key, { host }] of this.#tables) {
      if (!isInPlay(host.table) && Date.now() - host.activeAt > this.#idleMilliseconds) host.close();
      if (host.isClosed) this.#tables.delete(key);
    }
    for (const [address, limiter] of this.#limitersByAddress)
      if (limiter.level === 0) this.#limitersByAddress.delete(address);
  }
}
