import { getOrCreate, maxBy } from "../../engine/collections.ts";
import { createRandom, type Random } from "../../engine/random.ts";
import { checkRules } from "../../engine/rules/check.ts";
import { RateLimiter } from "../rate-limiter.ts";
import { type Channel, type CloseReason, type Dial, type Memory, pingInterval, type Terms } from "./protocol.ts";
import { act, advance, createTable, join, markPresent, restartClocks } from "./referee.ts";
import { type Request, readFromGuest } from "./requests.ts";
import { gamesFinished, isHere, isInPlay, isPlayer, type Table } from "./table.ts";
import { type FromHost, viewsOf } from "./view.ts";

/** One connection. A guest may have several, as with two tabs. */
interface Client {
  readonly channel: Channel;
  /** Counts the messages that don't advance a game. Picks need no limit, since each waits for the opponent's. */
  readonly messageLimit: RateLimiter;
  /** Set once the guest has been let in. */
  token?: string;
  heardAt: number;
  pingedAt: number;
  /** The parts of the view that it was last sent, as JSON. */
  sentParts: readonly string[];
  /** Whether a view was held back from it, because it reads too slowly. */
  isBehind?: boolean;
}

interface HostOptions {
  /** Schedules sending. With `setImmediate`, the answers to messages that arrive together go out together. */
  defer?(action: () => void): void;
  readonly link?: string;
}

const maxConnections = 100;
/** In milliseconds of silence. */
const silence = { away: 2.5 * pingInterval, hangUp: 10 * pingInterval };
/** A gap of this many milliseconds between ticks means that the host itself was stalled or suspended. */
const stall = 1500;
/** The milliseconds between rounds that wait for nobody, so that one table can't take up a whole server. */
const roundGap = 5;
/** A game that is played out at once shows only this many rounds, so that a long one doesn't hold up its result. */
const maxRoundsAtOnce = 500;

/** Each draw is seeded afresh by the operating system, so that no guest can work out the next from those before. */
const random: Random = {
  below: (limit) => createRandom().below(limit),
  fraction: () => createRandom().fraction(),
  pick: (items) => createRandom().pick(items),
};

/** Runs a table: it gives the referee the guests' requests and the time, and sends each guest their view. */
export class Host {
  /** When the table last changed. */
  activeAt = Date.now();
  /** When a guest was last connected. */
  attendedAt = Date.now();
  isClosed = false;
  /** The whole state, with every token and pending pick. It must never be shown to a guest. */
  table: Table;
  /** The state that the guests were last shown. */
  #shown: Table | undefined;
  readonly #options: HostOptions;
  readonly #clients = new Set<Client>();
  readonly #ticker: ReturnType<typeof setInterval>;
  #ranAt = Date.now();
  #isFinished = false;
  #isUpdateDue = false;

  constructor({ terms, opener }: { terms: Terms; opener: Memory }, options: HostOptions = {}) {
    const rules = { ...checkRules(terms.rules), mix: terms.rules.mix };
    this.table = createTable({ ...terms, rules }, opener, Date.now());
    this.#options = options;
    this.#ticker = setInterval(() => this.#tick(), terms.timeout < 10 ? 100 : 500);
  }

  /** The players, and others who are here, whom the last result has yet to reach. */
  get owedResult(): string[] {
    const { table } = this;
    const owed = table.people.filter(({ resultDelivered }) => resultDelivered < gamesFinished(table));
    return owed.filter((person) => isPlayer(table, person) || isHere(person)).map(({ name }) => name);
  }

  /** Takes a new connection. Call `message` with each text that arrives, `controlFrame` for anything else, and then `closed`. */
  connect(channel: Channel) {
    const client = { channel, messageLimit: new RateLimiter(4, 40), heardAt: Date.now(), pingedAt: 0, sentParts: [] };
    this.#clients.add(client);
    if (this.isClosed) this.#drop(client, "table-closed");
    else if (this.#clients.size > maxConnections) this.#dropSpareConnection();
    return {
      message: (text: string) => this.#receive(client, text),
      controlFrame: () => this.#countMessage(client),
      closed: () => this.#drop(client),
    };
  }

  /** Plays out any game at once with random picks, and starts no other. Each guest is sent away once they have the result. */
  finish(): void {
    this.#isFinished = true;
    for (let rounds = 0; isInPlay(this.table); rounds++) {
      if (rounds <= maxRoundsAtOnce) this.#sendViews();
      this.table = advance(this.table, Date.now(), random, true);
    }
    this.#sendViews();
    this.#updateSoon();
  }

  /** Ends the table. A game that is being played gets no result. */
  close(): void {
    this.isClosed = true;
    clearInterval(this.#ticker);
    this.#sendViews();
    for (const client of this.#clients) this.#drop(client, "table-closed");
  }

  /** Closes the oldest connection of whoever has the most. Those who have yet to say hello count as one guest. */
  #dropSpareConnection(): void {
    const clients = [...this.#clients];
    const countFor = (token?: string) => clients.filter((client) => client.token === token).length;
    const spare = maxBy(clients, ({ token }) => countFor(token));
    this.#drop(spare, spare.token ? "dropped" : undefined);
  }

  #receive(client: Client, text: string): void {
    if (!this.#clients.has(client)) return;
    client.heardAt = Date.now();
    const message = readFromGuest(text);
    if (typeof message === "string") this.#drop(client, message === "version" ? "version" : "dropped");
    else if (message.type === "hello" && !client.token) this.#welcome(client, message.memory);
    else if (message.type !== "hello" && client.token) this.#act(client, client.token, message);
    else this.#drop(client, "dropped");
  }

  #act(client: Client, token: string, request: Request): void {
    const before = this.table;
    this.table = act(before, token, request);
    if (this.table !== before) this.#updateSoon();
    if (this.table === before || request.type !== "pick") this.#countMessage(client);
    if (request.type !== "leave") return;
    for (const other of this.#clients) if (other.token === token) this.#drop(other, "quit");
  }

  #welcome(client: Client, memory: Memory): void {
    const joined = join(this.table, memory);
    if (typeof joined === "string") {
      this.#drop(client, joined);
      return;
    }
    this.table = joined;
    client.token = memory.token;
    send(client, { welcome: { terms: joined.terms, link: this.#options.link } });
    this.#shown = undefined;
    this.#updateSoon();
  }

  #countMessage(client: Client): void {
    client.messageLimit.add(1);
    if (client.messageLimit.millisecondsOver > 0) this.#drop(client, "dropped");
  }

  /** Closes a connection. Its guest stays at the table. */
  #drop(client: Client, reason?: CloseReason): void {
    if (!this.#clients.delete(client)) return;
    if (reason) send(client, { closed: reason });
    client.channel.close();
    this.#updateSoon();
  }

  #updateSoon(defer: HostOptions["defer"] = this.#options.defer ?? setTimeout): void {
    if (this.#isUpdateDue) return;
    this.#isUpdateDue = true;
    defer(() => this.#update());
  }

  /** Lets the referee do what is due, and shows the guests any change. */
  #update(): void {
    this.#isUpdateDue = false;
    if (this.isClosed) return;
    const now = this.#readClock();
    const heard = [...this.#clients].filter(({ heardAt }) => now - heardAt <= silence.away);
    if (heard.some(({ token }) => token)) this.attendedAt = now;
    const marked = markPresent(this.table, new Set(heard.map(({ token }) => token)), now);
    this.table = this.#isFinished ? marked : advance(marked, now, random);
    this.#sendViews();
    if (this.#isFinished) this.#sendAwayInformed();
    const hasMoreToDo = this.table !== marked && advance(this.table, now, random) !== this.table;
    if (hasMoreToDo) this.#updateSoon((action) => setTimeout(action, roundGap));
  }

  #sendAwayInformed(): void {
    const informed = this.table.people.filter(({ resultDelivered }) => resultDelivered >= gamesFinished(this.table));
    for (const client of this.#clients)
      if (informed.some(({ token }) => token === client.token)) this.#drop(client, "table-closed");
  }

  /** A view replaces the one before, so a slow reader gets only the latest: once it catches up, or as the table closes. */
  #sendViews(): void {
    const { table } = this;
    const isChanged = table !== this.#shown;
    const due = [...this.#clients].filter(({ token, isBehind }) => token && (isChanged || isBehind));
    this.#shown = table;
    if (isChanged) this.activeAt = Date.now();
    if (due.length === 0) return;
    const viewFor = viewsOf(table, Date.now());
    const encoded = new Map<unknown, string>();
    for (const client of due) {
      const person = table.people.find(({ token }) => token === client.token);
      if (!person) {
        this.#drop(client, table.bannedTokens.some((token) => token === client.token) ? "removed" : undefined);
        continue;
      }
      client.isBehind = !this.isClosed && client.channel.isBackedUp?.();
      if (client.isBehind) continue;
      const parts = Object.entries(viewFor(person)).map(([field, part]) =>
        part ? getOrCreate(encoded, part, () => `"${field}":${JSON.stringify(part)}`) : "",
      );
      const changed = parts.filter((part, index) => part && part !== client.sentParts[index]);
      client.sentParts = parts;
      if (changed.length > 0) client.channel.send(`{${changed.join()}}`);
    }
  }

  /** Gives the time. While the host itself was stalled nobody could be heard, so that time counts against nobody. */
  #readClock(): number {
    const now = Date.now();
    const gap = Math.abs(now - this.#ranAt);
    this.#ranAt = now;
    if (gap <= stall) return now;
    for (const client of this.#clients) client.heardAt = now;
    // A busy server has many short stalls. If each restarted the clocks, it would get busier, and no game would end.
    const isLong = gap > Math.min(silence.away, 1000 * this.table.terms.timeout);
    if (isLong) this.table = restartClocks(this.table, now);
    return now;
  }

  #tick(): void {
    const now = this.#readClock();
    for (const client of this.#clients) {
      if (now - client.heardAt > (client.token ? silence.hangUp : silence.away)) this.#drop(client);
      else if (client.token && now - Math.max(client.heardAt, client.pingedAt) >= pingInterval) {
        client.pingedAt = now;
        send(client, { ping: true });
      }
    }
    const isDeserted = this.#clients.size === 0 && !isInPlay(this.table);
    // The update is deferred, so that picks that are waiting to be read come before their deadline.
    if (!isDeserted) this.#updateSoon();
  }
}

const send = ({ channel }: Client, message: FromHost) => channel.send(JSON.stringify(message));

/** Connects a guest to a host in the same program: the same messages as anyone's, with no socket. */
export function dialHost(host: Pick<Host, "connect">): Dial {
  return (events) => {
    const connection = host.connect({
      send: (text) => queueMicrotask(() => events.message(text)),
      close: () => queueMicrotask(() => events.close()),
    });
    queueMicrotask(events.open);
    return {
      send: (text) => queueMicrotask(() => connection.message(text)),
      close: () => queueMicrotask(connection.closed),
    };
  };
}
