import { getOrCreate, sum } from "../../engine/collections.ts";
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
  readonly chatter: RateLimiter;
  /** Set once the guest has been let in. */
  token?: string;
  heardAt: number;
  pingedAt: number;
  /** The parts of the view that it was last sent, as JSON. */
  sentParts: readonly string[];
}

interface HostOptions {
  /** Schedules sending. With `setImmediate`, the answers to messages that arrive together go out together. */
  defer?(action: () => void): void;
  readonly link?: string;
  /** A game with more rounds than this closes the table. */
  readonly maxRounds?: number;
}

const maxConnections = 100;
/** In milliseconds of silence. */
const silence = { away: 2.5 * pingInterval, hangUp: 10 * pingInterval };
/** A gap of this many milliseconds between ticks means that the host itself was suspended. */
const suspension = 1500;
/** The milliseconds between rounds that wait for nobody, so that one table can't take up a whole server. */
const roundGap = 5;
/** Views of more rounds than this, all sent at once, could fill a connection before the result got through. */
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
  isClosed = false;
  /** The whole state, with every token and pending pick. It must never be shown to a guest. */
  table: Table;
  /** The state that the guests were last shown. */
  #shown: Table | undefined;
  readonly #options: HostOptions;
  readonly #clients = new Set<Client>();
  readonly #ticker: ReturnType<typeof setInterval>;
  #tickedAt = Date.now();
  #isUpdateDue = false;

  constructor({ terms, opener }: { terms: Terms; opener: Memory }, options: HostOptions = {}) {
    this.table = createTable({ ...terms, rules: checkRules(terms.rules) }, opener, Date.now());
    this.#options = options;
    this.#ticker = setInterval(() => this.#tick(), terms.timeout < 10 ? 100 : 500);
  }

  /** The players, and others who are here, whom the last result has yet to reach. */
  get owedResult(): string[] {
    const { table } = this;
    const owed = table.people.filter(({ received }) => received < gamesFinished(table));
    return owed.filter((person) => isPlayer(table, person) || isHere(person)).map(({ name }) => name);
  }

  /** Takes a new connection. Call `message` with each text that arrives, `noise` for anything else, and then `closed`. */
  connect(channel: Channel) {
    const client = { channel, chatter: new RateLimiter(4, 40), heardAt: Date.now(), pingedAt: 0, sentParts: [] };
    this.#clients.add(client);
    if (this.isClosed) this.#drop(client, "table-closed");
    else if (this.#clients.size > maxConnections) this.#drop(client, "full");
    return {
      message: (text: string) => this.#receive(client, text),
      noise: () => this.#countChatter(client),
      closed: () => this.#drop(client),
    };
  }

  /** Plays out any game at once, with a random pick for everyone who hasn't made one, and sends the result. */
  finishGame(): void {
    for (let rounds = 0; isInPlay(this.table); rounds++) {
      if (rounds <= maxRoundsAtOnce) this.#sendViews();
      this.table = advance(this.table, Date.now(), random, true);
    }
    this.#sendViews();
  }

  /** Ends the table. A game that is being played gets no result. */
  close(reason: "table-closed" | "too-long" = "table-closed"): void {
    this.isClosed = true;
    clearInterval(this.#ticker);
    for (const client of this.#clients) this.#drop(client, reason);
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
    if (this.table === before || request.type !== "pick") this.#countChatter(client);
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

  #countChatter(client: Client): void {
    client.chatter.add(1);
    if (client.chatter.millisecondsOver > 0) this.#drop(client, "dropped");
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
    const now = Date.now();
    const heard = [...this.#clients].filter(({ heardAt }) => now - heardAt <= silence.away);
    const marked = markPresent(this.table, new Set(heard.map(({ token }) => token)), now);
    this.table = advance(marked, now, random);
    this.#sendViews();
    if (this.table === marked || !isInPlay(this.table)) return;
    const { maxRounds = Number.POSITIVE_INFINITY } = this.#options;
    const rounds = sum(this.table.game?.duels.map(({ last }) => last?.round ?? 0) ?? []);
    const hasMoreToDo = advance(this.table, now, random) !== this.table;
    if (rounds > maxRounds) this.close("too-long");
    else if (hasMoreToDo) this.#updateSoon((action) => setTimeout(action, roundGap));
  }

  #sendViews(): void {
    const { table } = this;
    if (table === this.#shown) return;
    this.#shown = table;
    this.activeAt = Date.now();
    const viewFor = viewsOf(table, this.activeAt);
    const encoded = new Map<unknown, string>();
    for (const client of this.#clients) {
      if (!client.token) continue;
      const person = table.people.find(({ token }) => token === client.token);
      if (!person) {
        this.#drop(client, table.bannedTokens.includes(client.token) ? "removed" : undefined);
        continue;
      }
      const parts = Object.entries(viewFor(person)).map(([field, part]) =>
        part ? getOrCreate(encoded, part, () => `"${field}":${JSON.stringify(part)}`) : "",
      );
      const changed = parts.filter((part, index) => part && part !== client.sentParts[index]);
      client.sentParts = parts;
      if (changed.length > 0) client.channel.send(`{${changed.join()}}`);
    }
  }

  #tick(): void {
    const now = Date.now();
    // While the host was suspended nobody could be heard, so that time counts against nobody.
    const wasSuspended = now - this.#tickedAt > suspension || now < this.#tickedAt;
    this.#tickedAt = now;
    if (wasSuspended) this.table = restartClocks(this.table, now);
    for (const client of this.#clients) {
      if (wasSuspended) client.heardAt = now;
      if (now - client.heardAt > (client.token ? silence.hangUp : silence.away)) this.#drop(client);
      else if (client.token && now - Math.max(client.heardAt, client.pingedAt) >= pingInterval) {
        client.pingedAt = now;
        send(client, { ping: true });
      }
    }
    const isDeserted = this.#clients.size === 0 && !isInPlay(this.table);
    if (!this.#isUpdateDue && !isDeserted) this.#update();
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
