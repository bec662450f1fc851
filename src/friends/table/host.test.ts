import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createRandom } from "../../engine/random.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { tableText } from "../text/table.ts";
import { Guest } from "./guest.ts";
import { Host } from "./host.ts";
import { freshMemory } from "./memory.ts";
import { lobbyOf } from "./status.ts";
import { describeLobby, describeTrouble, headline, resultLine } from "./wording.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().restoreAllMocks());

const wait = (seconds) => vi.advanceTimersByTime(1000 * seconds);

/** A guest on a device that can sleep, lose its connection and reload. Messages keep their order, as on a socket. */
class Phone {
  asleep = false;
  /** The fingerprint of each game whose end it was told. */
  endings = new Map();
  written = 0;
  #host;
  #saved;
  #hangUp;
  #queues = [];

  constructor(host, memory) {
    this.#host = host;
    this.#saved = JSON.stringify(memory);
    this.reload();
  }

  reload() {
    this.guest?.close();
    this.guest = new Guest(JSON.parse(this.#saved), {
      dial: (events) => this.#dial(events),
      remember: (memory) => {
        this.#saved = JSON.stringify(memory);
        this.written += this.#saved.length;
      },
      changed: (news) => {
        for (const { kind, game } of news) if (kind === "over") this.endings.set(game.number, game.fingerprint);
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
function table(names, changes = {}, options = {}) {
  const terms = { rules: classic, players: 2, firstTo: 1, pick: "winner", timeout: 30, question: "", ...changes };
  const [opener, ...others] = names.map((name) => freshMemory(name));
  const host = new Host({ terms, opener }, { defer: (action) => setTimeout(action), ...options });
  const join = (name, choices) => {
    const phone = new Phone(host, freshMemory(name, choices));
    wait(0.2);
    return phone;
  };
  const phones = [opener, ...others].map((memory) => new Phone(host, memory));
  wait(0.2);
  return { host, phones, join };
}

function play(...picks) {
  for (const [{ guest }, sign] of picks) guest.pick(sign);
  wait(0.2);
}

function ask({ guest }, wish) {
  guest.ask(wish);
  wait(0.2);
}

const playersOf = ({ game }) => [...(game?.players.keys() ?? [])];

test("through sleep, cuts, reloads, short starts and rematches, every player is told the host's result", () => {
  const terms = fc.record({
    players: fc.option(fc.integer({ min: 2, max: 7 }), { nil: undefined }),
    firstTo: fc.integer({ min: 1, max: 2 }),
    pick: fc.constantFrom("winner", "loser"),
  });
  fc.assert(
    fc.property(
      terms,
      fc.integer({ min: 2, max: 7 }),
      fc.string(),
      fc.constantFrom(0, 0.01, 0.05),
      (changes, people, seed, trouble) => {
        const random = createRandom(seed);
        vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => bytes.map(() => random.below(256)));
        const { host, phones } = table(
          Array.from({ length: people }, (_, index) => `p${index}`),
          { ...changes, timeout: 12 },
        );
        const games = new Set();
        for (let step = 0; step < 4000 && (games.size < 3 || host.inPlay); step++) {
          for (let slice = 0; slice < 25; slice++) {
            wait(0.02);
            if (host.game) games.add(host.game);
          }
          for (const phone of phones) {
            const mishap = random.fraction() / trouble;
            if (phone.asleep) {
              if (random.below(20) === 0) phone.wake();
            } else if (mishap < 1) phone.asleep = true;
            else if (mishap < 2) phone.cut();
            else if (mishap < 3) phone.reload();
            else if (phone.guest.mustPick) phone.guest.pick(random.pick(classic.signs));
            else if (games.size < 3 && random.below(3) === 0)
              phone.guest.ask(random.pick([{ type: "ready", ready: true }, { type: "start" }, { type: "back" }]));
          }
        }
        for (const phone of phones) phone.wake();
        wait(60);

        expect(games.size).toBeGreaterThanOrEqual(3);
        expect(phones.map(({ guest }) => guest.parting)).toEqual(phones.map(() => undefined));
        for (const game of games) {
          for (const name of game.players.keys())
            expect(phones[name.slice(1)].endings.get(game.number)).toBe(game.fingerprint);
          if (!trouble) expect(game.log.filter(({ type }) => type.endsWith("timeout"))).toEqual([]);
        }
        const keys = [...games].flatMap(({ log }) => log.flatMap(({ key }) => key ?? []));
        expect([new Set(keys).size, host.owedResult]).toEqual([keys.length, []]);
        vi.clearAllTimers();
      },
    ),
    { numRuns: 100 },
  );
});

describe("the lobby", () => {
  test("no game starts on someone who fell asleep a moment ago, and their seat goes to whoever is there", () => {
    const { host, phones, join } = table(["Ann", "Bob"], { players: 3 });
    phones[1].asleep = true;
    join("Cy");
    wait(6);
    expect([host.game, phones[0].guest.company.people[1]]).toMatchObject([undefined, { name: "Bob", here: false }]);
    join("Di");
    expect(playersOf(host)).toEqual(["Ann", "Cy", "Di"]);
  });

  test("only the opener starts early, until they have been gone for a timeout", () => {
    const {
      host,
      phones: [ann, bob],
    } = table(["Ann", "Bob", "Cy"], { players: 5 });
    ann.asleep = true;
    wait(20);
    ask(bob, { type: "start" });
    expect(host.game).toBeUndefined();
    wait(20);
    ask(bob, { type: "start" });
    expect(playersOf(host)).toEqual(["Bob", "Cy"]);
  });

  test("names that look alike are one name, and someone removed in their sleep learns of it", () => {
    const {
      phones: [ann, bob],
      join,
    } = table(["Ann", "Bob"], { players: 3 });
    expect(join("ＢＯ\u200bB").guest.parting).toBe("name-taken");
    ask(bob, { type: "remove", name: "Ann" });
    bob.asleep = true;
    bob.cut();
    ask(ann, { type: "remove", name: "Bob" });
    bob.wake();
    wait(1);
    expect([ann.guest.parting, bob.guest.parting]).toEqual([undefined, "removed"]);
  });

  test("a rematch waits for all who played, and they come before a latecomer", () => {
    const {
      host,
      phones: [ann, bob],
      join,
    } = table(["Ann", "Bob"]);
    const cy = join("Cy");
    play([ann, "rock"], [bob, "paper"]);
    for (const phone of [cy, ann]) ask(phone, { type: "ready", ready: true });
    expect(host.game.number).toBe(1);
    ask(bob, { type: "ready", ready: true });
    expect([host.game.number, playersOf(host), cy.guest.company.tally]).toEqual([
      2,
      ["Ann", "Bob"],
      [
        ["Bob", 1],
        ["Ann", 0],
      ],
    ]);
  });

  test("once the opener is gone, anyone can give a seat back, the opener's own included", () => {
    const {
      phones: [ann, bob],
      join,
    } = table(["Ann", "Bob"], { players: 3 });
    ann.guest.close();
    const back = join("Ann", { ifTaken: "claim" });
    ask(bob, { type: "allow", name: "Ann" });
    expect(back.guest.isClaiming).toBe(true);
    wait(31);
    ask(bob, { type: "allow", name: "Ann" });
    ask(back, { type: "remove", name: "Bob" });
    ann.reload();
    wait(1);
    expect([ann.guest.parting, bob.guest.parting]).toEqual(["reseated", "removed"]);
  });

  test("newcomers after a game are told what they wait for, and none becomes the opener by name", () => {
    const {
      phones: [ann, bob],
      join,
    } = table(["Ann", "Bob"], { players: 4 });
    ask(ann, { type: "start" });
    play([ann, "rock"], [bob, "paper"]);
    for (const { guest } of [ann, bob]) guest.quit();
    const [di] = [join("Di"), join("Ed")];
    expect(describeLobby(tableText.en, di.guest)).toBe("Waiting for 2 more players…");
    expect(lobbyOf(join("Ann").guest).isOpener).toBe(false);
  });

  test("a table that closes as its game ends still sends the tally", () => {
    const {
      host,
      phones: [ann, bob],
    } = table(["Ann", "Bob"]);
    ann.guest.quit();
    vi.advanceTimersToNextTimer();
    host.close();
    wait(1);
    expect(bob.guest.company.tally).toEqual([
      ["Bob", 1],
      ["Ann", 0],
    ]);
  });

  test("a connection that says nothing learns nothing, and is dropped", () => {
    const wire = { send: vi.fn(), close: vi.fn() };
    table(["Ann", "Bob"]).host.connect(wire);
    wait(6);
    expect([wire.send.mock.calls.length, wire.close.mock.calls.length]).toEqual([0, 1]);
  });
});

describe("who plays", () => {
  const ready = { type: "ready", ready: true };
  const headlineOf = ({ guest }) => headline(tableText.en, guest);

  /** A table with no number of seats, at which Ann has beaten Bob. */
  function afterOneGame(changes = {}) {
    const opened = table(["Ann", "Bob"], { players: undefined, ...changes });
    const [ann, bob] = opened.phones;
    ask(ann, { type: "start" });
    play([ann, "paper"], [bob, "rock"]);
    return { ...opened, ann, bob };
  }

  test("with no number of seats, a table waits for its opener, and then seats up to 32", () => {
    const names = Array.from({ length: 33 }, (_, index) => `p${index}`);
    const { host, phones } = table(names, { players: undefined });
    phones[0].asleep = true;
    wait(20);
    phones[0].wake();
    wait(1);
    expect([host.game, headlineOf(phones[1]), host.door.seatsFree]).toEqual([
      undefined,
      "Waiting for p0 to start the game…",
      0,
    ]);
    ask(phones[0], { type: "start" });
    expect([playersOf(host), headlineOf(phones[32])]).toEqual([names.slice(0, 32), expect.stringContaining("is full")]);
  });

  test("a rematch waits for someone who came during the game, and can be taken back", () => {
    const { host, ann, bob, join } = afterOneGame();
    for (const phone of [ann, bob]) ask(phone, ready);
    const cy = join("Cy");
    expect(headlineOf(cy)).toContain("before you came");
    play([ann, "paper"], [bob, "rock"]);
    for (const phone of [ann, bob]) ask(phone, ready);
    ask(bob, { type: "ready", ready: false });
    ask(cy, ready);
    expect(host.game.number).toBe(2);
    ask(bob, ready);
    expect(playersOf(host)).toEqual(["Ann", "Bob", "Cy"]);
  });

  test("whoever starts is in, and those who hadn't answered are told why they watch", () => {
    const { host, ann, bob, join } = afterOneGame();
    join("Cy");
    ask(ann, { type: "start" });
    expect([playersOf(host), headlineOf(bob)]).toEqual([["Ann", "Cy"], expect.stringContaining("had answered")]);
  });

  test("a rematch waits through a reload, but not for someone who watches or has gone", () => {
    const { host, ann, bob, join } = afterOneGame();
    ask(join("Di", { plays: false }), { type: "watch" });
    join("Cy");
    bob.guest.close();
    ask(ann, ready);
    wait(2);
    expect(host.game.number).toBe(1);
    wait(4);
    bob.reload();
    wait(1);
    expect([playersOf(host), headlineOf(bob)]).toEqual([["Ann", "Cy"], expect.stringContaining("were away")]);
  });

  test("a rematch waits a timeout for an opener who is away", () => {
    const { host, ann, bob, join } = afterOneGame();
    const cy = join("Cy");
    ann.guest.close();
    for (const phone of [bob, cy]) ask(phone, ready);
    wait(20);
    expect(host.game.number).toBe(1);
    expect(describeLobby(tableText.en, bob.guest)).toBe("Waiting for Ann…");
    wait(20);
    expect(playersOf(host)).toEqual(["Bob", "Cy"]);
  });

  test.each([
    ["Rematch", (guest) => guest.ask(ready), { game: 2, people: 2 }],
    ["Leave", (guest) => guest.leave(), { game: 1, people: 1, parting: "quit" }],
  ])("%s during a cut is sent on reconnecting", (_what, tap, expected) => {
    const { host, ann, bob } = afterOneGame();
    ask(ann, ready);
    bob.asleep = true;
    tap(bob.guest);
    bob.cut();
    wait(10);
    expect(describeTrouble(tableText.en, bob.guest)).toMatch(/will be sent|Leaving/);
    wait(30);
    expect(describeTrouble(tableText.en, bob.guest)).toContain("probably gone");
    bob.wake();
    wait(2);
    const { length: people } = ann.guest.company.people;
    expect({ game: host.game.number, people, parting: bob.guest.parting }).toEqual(expected);
  });

  test("two who come after everyone has gone see the result, and don't settle it again", () => {
    const { host, ann, bob, join } = afterOneGame();
    for (const { guest } of [ann, bob]) guest.close();
    wait(6);
    const [cy] = [join("Cy"), join("Di")];
    wait(6);
    expect([host.game.number, headlineOf(cy), host.door.seatsFree]).toEqual([1, "Ann wins!", 30]);
  });

  test("a game doesn't start without whoever asked to start it", () => {
    const { host, phones } = table(["Ann", "Bob", "Cy"], { players: undefined });
    phones[0].guest.ask({ type: "start" });
    wait(0.011);
    phones[0].asleep = true;
    wait(10);
    expect(host.game).toBeUndefined();
  });

  test("a name has one tally however it is typed, but starts clean after a removal", () => {
    const { ann, bob, join } = afterOneGame({ pick: "loser" });
    bob.guest.quit();
    wait(1);
    const again = join("bob");
    ask(ann, { type: "start" });
    play([ann, "paper"], [again, "rock"]);
    expect(ann.guest.company.tally.join(" ")).toBe("bob,2 Ann,0");
    ask(ann, { type: "remove", name: "bob" });
    ask(ann, { type: "remove", name: "nobody" });
    const newcomer = join("bob");
    expect([headlineOf(newcomer), newcomer.guest.company.tally]).toEqual([
      "bob loses, and has to do it.",
      [["Ann", 0]],
    ]);
  });
});

describe("a game of three that finds a loser", () => {
  /** Two are in a duel, and the third has a bye. */
  function begun() {
    const { host, phones, join } = table(["Ann", "Bob", "Cy"], { players: 3, pick: "loser" });
    const duelling = phones.filter(({ guest }) => guest.mustPick);
    return { host, join, duelling, bye: phones.find((phone) => !duelling.includes(phone)) };
  }

  test("everyone is told whether they are at risk, and which duel decides", () => {
    const { duelling, bye } = begun();
    const headlines = () => [...duelling, bye].map(({ guest }) => headline(tableText.en, guest));
    play([duelling[0], "rock"]);
    const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
    expect(headlines()).toEqual(like(/at risk: win.*Waiting/, /at risk: win.*Your move/, /bye.*at risk/));
    play([duelling[1], "paper"]);
    expect(headlines()).toEqual(like(/this duel decides/, /^You are safe\.$/, /this duel decides/));
  });

  test("a dead phone's seat isn't for its opponent to give, and it plays its later duels", () => {
    const { host, join, duelling, bye } = begun();
    const [dead, opponent] = duelling;
    const { name } = dead.guest;
    play([dead, "rock"]);
    dead.guest.close();
    play([opponent, "scissors"]);
    const refused = join(name, { ifTaken: "claim" });
    ask(bye, { type: "refuse", name });
    const fresh = join(name, { ifTaken: "claim" });
    ask(opponent, { type: "allow", name });
    fresh.reload();
    wait(1);
    expect([refused.guest.parting, fresh.guest.isClaiming]).toEqual(["refused", true]);
    ask(bye, { type: "allow", name });
    play([fresh, "paper"], [bye, "rock"]);
    expect([host.game.result, host.game.givenByOpponent]).toEqual([
      bye.guest.name,
      [{ player: name, by: bye.guest.name }],
    ]);
  });

  test.each([
    ["slow", () => {}, "ran out of time"],
    ["gone", (phone) => phone.guest.close(), "closed or offline"],
    ["gone after picking", (phone) => [play([phone, "rock"]), phone.guest.close()], "didn't stay to show the move"],
  ])("someone who is %s is said to be so", (_what, mishap, reason) => {
    const { host, phones } = table(["Ann", "Bob"]);
    mishap(phones[1]);
    play([phones[0], "rock"]);
    wait(31);
    expect(resultLine(tableText.en, host.game)).toContain(reason);
  });
});

describe("during a game", () => {
  test("the opener can neither remove a player nor give away the seat of one who is there", () => {
    const {
      phones: [ann, bob],
      join,
    } = table(["Ann", "Bob"]);
    const eve = join("Bob", { ifTaken: "claim" });
    for (const type of ["remove", "allow"]) ask(ann, { type, name: "Bob" });
    expect([bob.guest.mustPick, eve.guest.isClaiming]).toEqual([true, true]);
  });

  test("a seat that is given back plays on through a reload, but can't undo a move once a key may be out", () => {
    const {
      host,
      phones: [ann, bob],
      join,
    } = table(["Ann", "Bob"], { firstTo: 3 });
    const handOver = (from) => {
      from.guest.close();
      const to = join("Bob", { ifTaken: "claim" });
      ask(ann, { type: "allow", name: "Bob" });
      return to;
    };
    play([ann, "rock"], [bob, "paper"]);
    play([bob, "scissors"]);
    const second = handOver(bob);
    play([ann, "rock"], [second, "paper"]);
    second.reload();
    wait(1);
    play([second, "scissors"]);
    second.asleep = true;
    play([ann, "rock"]);
    second.cut();
    wait(6);
    const third = handOver(second);
    expect([host.game.result, third.guest.game.lastDuelOf("Bob").wins.toSorted()]).toEqual(["Ann", [0, 2]]);
    expect(resultLine(tableText.en, host.game)).toMatch(/old browser.*given back by their opponent, Ann/);
  });

  test("a pick stands through a cut that is longer than the timeout, since the key has its own time", () => {
    const {
      host,
      phones: [ann, bob],
    } = table(["Ann", "Bob"]);
    play([bob, "paper"]);
    bob.asleep = true;
    wait(20);
    play([ann, "rock"]);
    wait(20);
    bob.wake();
    wait(1);
    expect(host.game.result).toBe("Bob");
  });

  test("time in which the host was suspended counts against nobody", () => {
    const {
      host,
      phones: [ann, bob],
    } = table(["Ann", "Bob"]);
    play([ann, "rock"]);
    wait(25);
    vi.setSystemTime(Date.now() + 100_000);
    wait(20);
    expect(bob.guest.secondsLeft).toBeCloseTo(10, -0.5);
    play([bob, "paper"]);
    expect(host.game.result).toBe("Bob");
  });

  test.each([
    [false, "p0"],
    [true, undefined],
  ])("someone absent costs one timeout (back in time: %s)", (comesBack, loser) => {
    const { host, phones } = table(["p0", "p1", "p2", "p3"], { players: 4, pick: "loser" });
    const phoneOf = (name) => phones[name.slice(1)];
    const [first, second] = host.game.duelsInPlay.find(({ players }) => !players.includes("p0")).players.map(phoneOf);
    play([phoneOf(host.game.duelOf("p0").opponentOf("p0")), "rock"]);
    wait(20);
    play([first, "rock"], [second, "rock"]);
    wait(11);
    if (comesBack) ask(phones[0], { type: "back" });
    play([first, "rock"], [second, "paper"]);
    expect([host.inPlay ? undefined : host.game.result, phones[0].guest.mustPick]).toEqual([loser, comesBack]);
  });

  test("what a guest saves grows in line with the rounds", () => {
    const [ten, hundred] = [10, 100].map((firstTo) => {
      const {
        phones: [ann, bob],
      } = table(["Ann", "Bob"], { firstTo });
      for (let round = 0; round < firstTo; round++) play([ann, "rock"], [bob, "paper"]);
      return bob.written;
    });
    expect(hundred / ten).toBeLessThan(10.5);
  });

  test("one that goes on past a server's limit closes the table, and names nobody", () => {
    const {
      host,
      phones: [ann, bob],
    } = table(["Ann", "Bob"], { pick: "loser" }, { maxEvents: 20 });
    for (let round = 0; round < 6; round++) play([ann, "rock"], [bob, "rock"]);
    expect([host.isClosed, bob.guest.parting, bob.endings.size]).toEqual([true, "too-long", 0]);
  });
});
