import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { slow } from "../../../test/support/slow.ts";
import { createRandom } from "../../engine/random.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { tableText } from "../text/table.ts";
import { Guest } from "./guest.ts";
import { Host } from "./host.ts";
import { freshMemory } from "./protocol.ts";
import { isInPlay } from "./table.ts";
import {
  countdown,
  describeAbsent,
  describeNews,
  describeTally,
  describeTrouble,
  headline,
  resultLine,
} from "./wording.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().restoreAllMocks());

const say = tableText.en;
const wait = (seconds) => vi.advanceTimersByTime(1000 * seconds);

/** A guest on a device that can sleep, lose its connection and reload. Messages keep their order, as on a socket. */
class Phone {
  asleep = false;
  /** Whom each game named, by its number, as the guest was told. */
  results = new Map();
  told = [];
  #host;
  #memory;
  #hangUp;
  #queues = [];

  constructor(host, memory) {
    this.#host = host;
    this.#memory = memory;
    this.reload();
  }

  reload() {
    this.guest?.close();
    this.guest = new Guest(this.#memory, {
      dial: (events) => this.#dial(events),
      remember() {},
      changed: (news) => {
        for (const { kind, result } of news) if (kind === "over") this.results.set(result.number, result.result);
        this.told.push(...news.flatMap((item) => describeNews(say, this.guest, item)));
      },
    });
  }

  /** What was on its way is lost. */
  cut() {
    this.#hangUp();
  }

  wake() {
    this.asleep = false;
    this.#deliver();
    this.guest.wake();
  }

  #deliver = () => {
    this.#queues = this.#queues.filter((queue) => queue.length > 0);
    for (const queue of this.#queues) while (!this.asleep && queue.length > 0) queue.shift()();
  };

  #dial(events) {
    const queue = [];
    let connection;
    let isCut = false;
    const carry = (action) => {
      if (isCut) return;
      queue.push(action);
      if (!this.#queues.includes(queue)) this.#queues.push(queue);
      setTimeout(this.#deliver, 10);
    };
    this.#hangUp = () => {
      queue.length = 0;
      carry(() => [connection?.closed(), events.close()]);
      isCut = true;
    };
    carry(() => {
      connection = this.#host.connect({
        send: (text) => carry(() => events.message(text)),
        close: () => carry(events.close),
      });
      events.open();
    });
    return { send: (text) => carry(() => connection.message(text)), close: () => carry(() => connection.closed()) };
  }
}

/** The first name opens the table. */
function table(names, changes = {}) {
  const terms = {
    rules: classic,
    players: names.length,
    firstTo: 1,
    pick: "winner",
    timeout: 30,
    question: "",
    ...changes,
  };
  const memories = names.map((name) => freshMemory(name));
  const host = new Host({ terms, opener: memories[0] }, { defer: (action) => setTimeout(action) });
  const phones = memories.map((memory) => new Phone(host, memory));
  wait(0.2);
  return { host, phones, memories, ann: phones[0], bob: phones[1] };
}

function play(...picks) {
  for (const [{ guest }, sign] of picks) guest.pick(sign);
  wait(0.2);
}

function ask({ guest }, request) {
  guest.ask(request);
  wait(0.2);
}

const ready = { type: "ready", ready: true };

test("through sleep, cuts, reloads and rematches, every player is told the host's result of every game", slow, () => {
  const terms = fc.record({ firstTo: fc.integer({ min: 1, max: 2 }), pick: fc.constantFrom("winner", "loser") });
  const property = fc.property(
    terms,
    fc.integer({ min: 2, max: 6 }),
    fc.nat(),
    fc.constantFrom(0, 0.02, 0.1),
    (changes, people, seed, trouble) => {
      const random = createRandom(String(seed));
      vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => bytes.map(() => random.below(256)));
      const { host, phones } = table(
        Array.from({ length: people }, (_, index) => `p${index}`),
        { ...changes, timeout: 12 },
      );
      for (let step = 0; step < 4000 && (host.table.results.length < 3 || isInPlay(host.table)); step++) {
        wait(0.5);
        for (const phone of phones) {
          const mishap = random.fraction() / trouble;
          if (phone.asleep) {
            if (random.below(20) === 0) phone.wake();
          } else if (mishap < 1) phone.asleep = true;
          else if (mishap < 2) phone.cut();
          else if (mishap < 3) phone.reload();
          else if (phone.guest.mustPick) phone.guest.pick(random.pick(classic.signs));
          else if (host.table.game?.number !== 3 && random.below(3) === 0)
            phone.guest.ask(random.pick([ready, { type: "start" }]));
        }
      }
      for (const phone of phones) phone.wake();
      wait(30);

      const { results } = host.table;
      expect([results.length, host.owedResult]).toEqual([3, []]);
      for (const phone of phones) {
        expect(phone.guest.parting).toBeUndefined();
        for (const { number, players, result } of results)
          if (players.includes(phone.guest.own.name)) expect(phone.results.get(number)).toBe(result);
      }
      if (!trouble) expect(results.flatMap(({ pickedFor }) => pickedFor)).toEqual([]);
      vi.clearAllTimers();
    },
  );
  fc.assert(property, { numRuns: 60, seed: 29 });
});

describe("connections", () => {
  test("one that says nothing learns nothing, and is dropped", () => {
    const channel = { send: vi.fn(), close: vi.fn() };
    table(["Ann", "Bob"]).host.connect(channel);
    wait(6);
    expect([channel.send.mock.calls.length, channel.close.mock.calls.length]).toEqual([0, 1]);
  });

  test("two tabs share a seat and its pick, and leave together", () => {
    const { host, bob, memories } = table(["Ann", "Bob"]);
    const second = new Phone(host, memories[1]);
    play([bob, "paper"]);
    expect([second.guest.picked, second.guest.mustPick]).toEqual(["paper", false]);
    ask(second, { type: "leave" });
    expect([bob.guest.parting, second.guest.parting]).toEqual(["quit", "quit"]);
  });

  test("someone who sleeps is shown as away beside Start, and learns on waking that they were removed", () => {
    const { ann, bob } = table(["Ann", "Bob", "Cy"], { players: undefined });
    bob.asleep = true;
    wait(6);
    expect(describeAbsent(say, ann.guest)).toBe("Bob is away, but will still be in the game unless you remove them.");
    bob.cut();
    ask(ann, { type: "remove", name: "Bob" });
    bob.wake();
    wait(1);
    expect(bob.guest.parting).toBe("removed");
  });

  test.each([
    ["Rematch", ready, { game: 2, people: 2 }],
    ["Leave", { type: "leave" }, { game: 1, people: 1, parting: "quit" }],
  ])("%s during a cut is sent on reconnecting", (_what, request, expected) => {
    const { host, ann, bob } = table(["Ann", "Bob"]);
    play([ann, "paper"], [bob, "rock"]);
    ask(ann, ready);
    bob.asleep = true;
    bob.guest.ask(request);
    bob.cut();
    wait(10);
    expect(describeTrouble(say, bob.guest)).toMatch(/Trying again|Leaving/);
    wait(30);
    expect(describeTrouble(say, bob.guest)).toContain("probably gone");
    bob.wake();
    wait(2);
    const { game, people } = host.table;
    expect({ game: game.number, people: people.length, parting: bob.guest.parting }).toEqual(expected);
  });

  test("a guest keeps the connection through a stall of their own, but not through the host's silence", () => {
    const hangUp = vi.fn();
    new Guest(freshMemory("Ann"), { dial: () => ({ send() {}, close: hangUp }), remember() {}, changed() {} });
    wait(6.5);
    vi.setSystemTime(Date.now() + 60_000);
    wait(1);
    expect(hangUp).not.toHaveBeenCalled();
    wait(1);
    expect(hangUp).toHaveBeenCalledOnce();
  });

  test("a sign from other rules is no pick, so the player can still make one", () => {
    const { ann, bob } = table(["Ann", "Bob"]);
    play([bob, "lizard"]);
    play([ann, "rock"], [bob, "paper"]);
    expect(bob.guest.game).toMatchObject({ result: "Bob", pickedFor: [] });
  });

  test("a pick that was lost in a cut is sent again, and counts once", () => {
    const { host, ann, bob } = table(["Ann", "Bob"], { firstTo: 2 });
    bob.guest.pick("paper");
    bob.cut();
    wait(1);
    play([ann, "rock"]);
    bob.cut();
    wait(1);
    expect([host.table.game.duels[0].last.pickedFor, bob.guest.mustPick]).toEqual([[], true]);
  });
});

describe("a request", () => {
  const trouble = ({ guest }) => describeTrouble(say, guest);

  /** The request is lost on a connection that neither end yet knows to be dead. */
  function askInVain(phone, request) {
    phone.asleep = true;
    if (request.type === "pick") phone.guest.pick("paper");
    else phone.guest.ask(request);
    phone.cut();
    wait(1);
  }

  test("that is answered at once is never mentioned", () => {
    const { ann } = table(["Ann", "Bob"]);
    ann.guest.pick("rock");
    expect([trouble(ann), headline(say, ann.guest)]).toEqual(["", "Sending your pick…"]);
    wait(2);
    expect([trouble(ann), headline(say, ann.guest)]).toEqual(["", "Waiting for Bob…"]);
  });

  test.each([
    [{ type: "start" }, "your request for a game"],
    [{ type: "remove", name: "Bob" }, "your request to remove Bob"],
  ])("%o is seen to wait, and is given up aloud", (request, words) => {
    const { host, ann } = table(["Ann", "Bob"], { players: undefined });
    askInVain(ann, request);
    expect(trouble(ann)).toBe(`Still waiting for the table to confirm ${words}.`);
    ann.wake();
    wait(2);
    expect(trouble(ann)).toBe(`The table didn't get ${words} in time.`);
    expect([host.table.game, host.table.people.length]).toEqual([undefined, 2]);
    ask(ann, request);
    wait(2);
    expect(trouble(ann)).toBe("");
  });

  test("to pick is seen to wait, and is given up aloud once the round has been played", () => {
    const { ann, bob } = table(["Ann", "Bob"], { firstTo: 2 });
    askInVain(bob, { type: "pick" });
    expect(trouble(bob)).toBe("Still waiting for the table to confirm your pick.");
    play([ann, "rock"]);
    wait(30);
    bob.wake();
    wait(2);
    expect([trouble(bob), bob.guest.mustPick]).toEqual(["The table didn't get your pick in time.", true]);
  });

  test("to take back a rematch is given up aloud if the game has begun", () => {
    const { ann, bob } = table(["Ann", "Bob"]);
    play([ann, "rock"], [bob, "paper"]);
    ask(bob, ready);
    askInVain(bob, { type: "ready", ready: false });
    ask(ann, ready);
    bob.wake();
    wait(2);
    expect([trouble(bob), bob.guest.mustPick]).toEqual(["The table didn't get your choice in time.", true]);
  });

  test("that is waiting isn't lost to a later one", () => {
    const { host, ann, bob } = table(["Ann", "Bob"]);
    askInVain(bob, { type: "pick" });
    bob.guest.ask({ type: "watch" });
    bob.wake();
    wait(2);
    play([ann, "rock"]);
    expect([host.table.results[0].pickedFor, bob.guest.own.watches]).toEqual([[], true]);
  });

  test("that was carried out isn't sent again, over what another tab has chosen since", () => {
    const { host, bob, memories } = table(["Ann", "Bob"], { players: undefined });
    ask(bob, { type: "watch" });
    const second = new Phone(host, memories[1]);
    wait(0.2);
    ask(second, ready);
    bob.cut();
    wait(2);
    expect([bob.guest.lostAt, bob.guest.own.watches]).toEqual([undefined, false]);
  });
});

describe("what a guest is told", () => {
  test("of a rematch that they slept through, at a table that has closed: which game they saw, and no more", () => {
    const { host, ann, bob } = table(["Ann", "Bob"], { pick: "loser" });
    play([ann, "rock"], [bob, "paper"]);
    ask(bob, ready);
    bob.asleep = true;
    bob.cut();
    ask(ann, ready);
    host.finish();
    host.close();
    bob.wake();
    wait(2);
    expect(headline(say, bob.guest)).toBe("Game 1: You are safe. Ann loses, and has to do it.");
    expect(describeTrouble(say, bob.guest)).toContain("was game 1. Any later result is unknown: ask the others.");
    expect(describeTrouble(say, ann.guest)).toBe("The table has closed.");
  });

  test("of a game that ended while they slept, at a table that has closed: that its result is unknown", () => {
    const { host, ann, bob } = table(["Ann", "Bob"]);
    play([bob, "rock"]);
    bob.asleep = true;
    bob.cut();
    play([ann, "paper"]);
    host.close();
    bob.wake();
    wait(2);
    expect(describeTrouble(say, bob.guest)).toMatch(/^The table is gone.*The result of game 1 is unknown here/);
  });

  test.each([
    [6, "6 are here, 5 of them away. The game starts when everyone is back."],
    [8, "6 are here, 5 of them away. Waiting for 2 more players…"],
  ])("in a lobby for %i: who is away, apart from who has yet to come", (players, expected) => {
    const { host, ann } = table(["Ann"], { players });
    for (const name of ["Bob", "Cy", "Di", "Ed", "Flo"]) {
      const phone = new Phone(host, freshMemory(name));
      wait(0.2);
      phone.asleep = true;
      wait(6);
    }
    expect(headline(say, ann.guest)).toBe(expected);
  });

  test("in a game of three: whether they are at risk, which duel decides, whose pick is awaited and for how long", () => {
    const { phones } = table(["Ann", "Bob", "Cy"], { pick: "loser" });
    const [first, second, bye] = phones.toSorted((a, b) => b.guest.mustPick - a.guest.mustPick);
    const all = (describe) => [first, second, bye].map(({ guest }) => describe(say, guest));
    const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
    play([first, "rock"]);
    wait(10);
    expect(all(headline)).toEqual(like(/at risk: win.*Waiting/, /at risk: win.*Your move/, /bye.*at risk/));
    const awaited = `${second.guest.own.name} has 20 s left.`;
    expect(all(countdown).map(({ text }) => text)).toEqual([awaited, "You have 20 s left.", awaited]);
    play([second, "paper"]);
    expect(all(headline)).toEqual(like(/this duel decides/, /^You are safe\.$/, /this duel decides/));
  });

  test("why they only watch", () => {
    const { host, phones } = table(["Ann", "Bob", "Cy"], { players: 2 });
    const late = [freshMemory("Di"), freshMemory("Ed", { plays: false })].map((memory) => new Phone(host, memory));
    wait(0.2);
    const endings = [phones[2], ...late].map(({ guest }) =>
      headline(say, guest).replace("You are watching this game", ""),
    );
    expect(endings).toEqual([", which is full.", ", which began before you came.", "."]);
  });

  test("in a game of five that finds a winner: who is through, and who is out", () => {
    const { phones } = table(["Ann", "Bob", "Cy", "Di", "Ed"]);
    const [winner, loser] = phones.filter(({ guest }) => guest.duel?.stage === 2);
    play([winner, "paper"], [loser, "rock"]);
    expect([winner, loser].map(({ guest }) => headline(say, guest))).toEqual(["You are through.", "You are out."]);
  });

  test("every round between two who have stopped playing, and that it was picked at random", () => {
    const { host, ann, bob } = table(["Ann", "Bob"], { firstTo: 30, question: "Lunch?" });
    for (const phone of [ann, bob]) ask(phone, { type: "resign" });
    wait(1);
    const rounds = ann.told.filter((line) => line.includes("Picked at random for"));
    expect(rounds).toHaveLength(host.table.game.duels[0].last.round);
    expect(resultLine(say, ann.guest.game)).toMatch(
      /^Lunch\? (Ann|Bob) wins! Picked at random for (Ann and Bob|Bob and Ann)\.$/,
    );
  });

  test("a tally of many accounts for everyone", () => {
    const tally = [["Ed", 2], ...["Ann", "Bob", "Cy", "Di"].map((name) => [name, 0])];
    const guest = { company: { tally }, game: { number: 2 }, own: { name: "Bob" }, terms: { pick: "loser" } };
    expect(describeTally(say, guest)).toBe("Games lost: Ed 2, everyone else 0.");
  });

  test("a result that they slept through, though another game has begun, until they next pick", () => {
    const { ann, bob } = table(["Ann", "Bob"], { firstTo: 1, pick: "loser" });
    play([bob, "rock"]);
    bob.asleep = true;
    bob.cut();
    play([ann, "paper"]);
    ask(ann, { type: "start" });
    bob.wake();
    wait(1);
    expect([bob.told.at(-1), bob.guest.own.results.length]).toEqual(["Game 1: Bob loses, and has to do it.", 1]);
    play([bob, "rock"]);
    expect(bob.guest.own.results).toEqual([]);
  });
});

describe("the host", () => {
  test("holds the time in which it was suspended against nobody", () => {
    const { ann, bob } = table(["Ann", "Bob"]);
    play([ann, "rock"]);
    wait(25);
    vi.setSystemTime(Date.now() + 100_000);
    wait(20);
    expect(countdown(say, bob.guest).seconds).toBeCloseTo(10, -0.5);
    play([bob, "paper"]);
    expect(ann.guest.game).toMatchObject({ result: "Bob", pickedFor: [] });
  });

  test("can finish a game at once, and keeps the picks that were made", () => {
    const { host, ann, bob } = table(["Ann", "Bob"]);
    play([ann, "rock"], [bob, "rock"]);
    play([bob, "paper"]);
    ann.guest.pick("rock");
    wait(0.01);
    host.finish();
    host.close();
    wait(1);
    expect(bob.guest).toMatchObject({ parting: "table-closed", game: { result: "Bob", pickedFor: [] } });
  });

  test("picks for nobody when a pick arrives before its first tick after a suspension", () => {
    const { host, ann } = table(["Ann", "Bob", "Cy", "Di"]);
    vi.setSystemTime(Date.now() + 120_000);
    play([ann, "rock"]);
    expect(host.table.game.pickedFor).toEqual([]);
  });

  test("lets the clock run through short stalls, and sends nothing because of them", () => {
    const { ann } = table(["Ann", "Bob"]);
    const viewedAt = ann.guest.gameViewedAt;
    const stall = () => [vi.setSystemTime(Date.now() + 2000), wait(3)];
    stall();
    expect(ann.guest.gameViewedAt).toBe(viewedAt);
    for (let stalls = 0; stalls < 6; stalls++) stall();
    expect(ann.guest.game.pickedFor).toHaveLength(2);
  });

  test("once finished, starts no game, and sends each guest away when they have the result", () => {
    const { host, phones, ann, bob } = table(["Ann", "Bob", "Cy"]);
    bob.asleep = true;
    bob.cut();
    host.finish();
    wait(0.01);
    ask(ann, { type: "start" });
    expect([phones.map(({ guest }) => guest.parting), host.owedResult]).toEqual([
      ["table-closed", undefined, "table-closed"],
      ["Bob"],
    ]);
    bob.wake();
    wait(1);
    expect(bob.guest).toMatchObject({ parting: "table-closed", game: { number: 1, result: ann.guest.game.result } });
  });

  test("plays the longest game to its end when everyone has stopped playing", () => {
    const { host, phones } = table(["Ann", "Bob", "Cy"], { firstTo: 1000 });
    for (const phone of phones) ask(phone, { type: "resign" });
    for (const { guest } of phones) guest.close();
    wait(60);
    expect(host.table.results).toHaveLength(1);
  });
});
