import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../engine/random.ts";
import { classic, spock, well } from "../../engine/rules/built-in.ts";
import { checkRules } from "../../engine/rules/check.ts";
import { act, advance, createTable, join, markPresent } from "./referee.ts";
import { isInPlay, isPlayer } from "./table.ts";
import { viewsOf } from "./view.ts";

const memoryOf = (name, choices = {}) => ({
  token: `token of ${name}`,
  name,
  plays: true,
  ifTaken: "refuse",
  ...choices,
});
const namesUpTo = (count) => Array.from({ length: count }, (_, index) => `p${index}`);

/** Rock can't be beaten, so the optimal mix is all rock, and two absent players tie for ever. */
const onlyRock = checkRules({
  signs: ["rock", "paper", "scissors"],
  wins: [
    ["rock", "tears", "paper"],
    ["rock", "crushes", "scissors"],
    ["scissors", "cuts", "paper"],
  ],
});

/** A table with a clock and dice of its own. The first name opens it. After each step the referee does all that is due. */
function tableOf(names, changes = {}, random = createRandom("dice")) {
  const terms = { rules: classic, firstTo: 1, pick: "winner", timeout: 60, question: "", ...changes };
  const here = new Set();
  const room = {
    now: 0,
    table: createTable(terms, memoryOf(names[0]), 0),
    settle() {
      room.table = markPresent(room.table, here, room.now);
      for (let before; before !== room.table; )
        [before, room.table] = [room.table, advance(room.table, room.now, random)];
    },
    wait(seconds) {
      room.now += 1000 * seconds;
      room.settle();
    },
    join(name, choices) {
      const memory = memoryOf(name, choices);
      const joined = join(room.table, memory);
      if (typeof joined === "string") return joined;
      room.table = joined;
      here.add(memory.token);
      room.settle();
    },
    cut(name) {
      here.delete(memoryOf(name).token);
      room.settle();
    },
    ask(name, type, fields = {}) {
      room.table = act(room.table, memoryOf(name).token, { type, game: room.table.game?.number ?? 0, ...fields });
      room.settle();
    },
    duelOf: (name) => room.table.game?.duels.find((duel) => !duel.ending && duel.players?.includes(name)),
    pick(name, sign) {
      const duel = room.duelOf(name);
      if (duel) room.ask(name, "pick", { duel: duel.id, round: (duel.last?.round ?? 0) + 1, sign });
    },
    view: (name) => viewsOf(room.table, room.now)(room.table.people.find((person) => person.name === name)),
    result: () => room.table.results.at(-1),
  };
  for (const name of names) room.join(name);
  return room;
}

describe("over any joins, picks, cuts, clocks and leaving", () => {
  const names = namesUpTo(7);
  const kinds = [
    "join",
    "pick",
    "pick",
    "pick",
    "pick",
    "cut",
    "wait",
    "start",
    "ready",
    "watch",
    "resign",
    "leave",
    "remove",
  ];
  const step = fc.record({ kind: fc.constantFrom(...kinds), who: fc.constantFrom(...names), number: fc.nat(69) });
  const evening = fc.record({
    terms: fc.record({
      rules: fc.constantFrom(classic, spock, well, onlyRock),
      players: fc.option(fc.integer({ min: 2, max: 6 }), { nil: undefined }),
      firstTo: fc.integer({ min: 1, max: 3 }),
      pick: fc.constantFrom("winner", "loser"),
    }),
    first: fc.integer({ min: 2, max: 7 }),
    steps: fc.array(step, { minLength: 20, maxLength: 60 }),
  });

  /** Calls `check` after every step, and `atEnd` after the last. */
  function forEveryEvening(check, atEnd = () => {}) {
    const property = fc.property(evening, ({ terms, first, steps }) => {
      const room = tableOf(names.slice(0, first), terms);
      room.ask("p0", "start");
      for (const { kind, who, number } of steps) {
        if (kind === "join" || kind === "cut") room[kind](who);
        else if (kind === "wait") room.wait(number);
        else if (kind === "pick") room.pick(who, terms.rules.signs[number % 3]);
        else room.ask(who, kind, { ready: number > 9, name: names[number % 7] });
        check(room, { who, number });
      }
      atEnd(room);
    });
    fc.assert(property, { numRuns: 100, seed: 29 });
  }

  test("no view changes with another player's pending pick, or holds a token", () => {
    let pending = 0;
    forEveryEvening(({ table, now }) => {
      if (!table.game?.duels.some(({ picks }) => picks.some(Boolean))) return;
      pending++;
      for (const viewer of table.people) {
        const isOwn = (duel, seat) => duel.players[seat] === viewer.name && viewer.firstGame <= table.game.number;
        const masked = (duel) => duel.picks.map((sign, seat) => (!sign || isOwn(duel, seat) ? sign : "another sign"));
        const duels = table.game.duels.map((duel) => ({ ...duel, picks: masked(duel) }));
        const seen = JSON.stringify(viewsOf(table, now)(viewer));
        expect(JSON.stringify(viewsOf({ ...table, game: { ...table.game, duels } }, now)(viewer))).toBe(seen);
        expect(seen).not.toContain("token");
      }
    });
    expect(pending).toBeGreaterThan(500);
  });

  test("every game ends with time alone, and every guest is shown the same result", () => {
    forEveryEvening(
      () => {},
      (room) => {
        // Three stages, each of at most five rounds that are won, with up to 20 ties before each.
        for (let rounds = 0; rounds < 3 * 5 * 21 && isInPlay(room.table); rounds++) room.wait(60);
        expect(isInPlay(room.table)).toBe(false);
        if (room.result()) expect(room.result().players).toContain(room.result().result);
        for (const { name } of room.table.people) expect(room.view(name).own.results.at(-1)).toEqual(room.result());
      },
    );
  });

  test("no request moves another's seat or pick, or changes a pick once it is made", () => {
    forEveryEvening(({ table }, { who, number }) => {
      const { token } = memoryOf(who);
      const [game, duel] = [table.game?.number ?? 0, number % 3];
      const fields = { game, duel, round: (table.game?.duels[duel]?.last?.round ?? 0) + 1, sign: "paper", ready: true };
      const sender = table.people.find((person) => person.token === token);
      const mayPickAs = sender && sender.firstGame <= game ? who : undefined;
      const fixed = (after) => ({
        seats: after.people.filter((person) => person.token !== token),
        resigned: after.game?.resigned.filter((name) => name !== mayPickAs),
        picks: table.game?.duels.map(({ id, players, picks }) =>
          players?.map((name, seat) => (picks[seat] || name !== mayPickAs) && after.game.duels[id].picks[seat]),
        ),
      });
      const before = JSON.stringify(fixed(table));
      for (const type of ["pick", "ready", "watch", "start", "resign", "leave", "ack"])
        expect(JSON.stringify(fixed(act(table, token, { type, result: game, ...fields })))).toBe(before);
      const name = names[number % 7];
      const removed = act(table, token, { type: "remove", game, name });
      expect(removed.game).toBe(table.game);
      const playersAt = ({ people }) => people.filter((person) => isPlayer(table, person));
      if (isInPlay(table)) expect(playersAt(removed)).toEqual(playersAt(table));
      const target = table.people.find((person) => person.name === name);
      if (target) expect(join(table, memoryOf(name, { token: "a new browser" }))).toBe("name-taken");
    });
  });
});

describe("a player who is absent is named as often as any other", () => {
  const games = 300;
  const absences = {
    "never pick": (room) => room.cut("p1"),
    "leave at any moment": (room, random) => random.below(3) === 0 && room.ask("p1", "leave"),
  };
  test.each(Object.keys(absences))("if they %s, in groups of 2 to 8", (absence) => {
    const random = createRandom(absence);
    const errors = [];
    for (let size = 2; size <= 8; size++) {
      for (const pick of ["winner", "loser"]) {
        const names = namesUpTo(size);
        let named = 0;
        for (let game = 0; game < games; game++) {
          const room = tableOf(names, { pick, players: size }, random);
          while (!room.result()) {
            absences[absence](room, random);
            // The others lean to rock, as people do, which an absent player's picks mustn't gain or lose by.
            for (const name of names)
              if (name !== "p1" || absence !== "never pick") room.pick(name, random.pick(["rock", ...classic.signs]));
            if (absence === "never pick") room.wait(60);
          }
          named += Number(room.result().result === "p1");
        }
        errors.push((named - games / size) / Math.sqrt((games * (size - 1)) / size ** 2));
      }
    }
    // In standard errors: for each size of group, and for all of them together.
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(3.5);
    const towardsLosing = errors.reduce((total, error, index) => total + (index % 2 ? error : -error), 0);
    expect(Math.abs(towardsLosing) / Math.sqrt(errors.length)).toBeLessThan(3);
  });
});

describe("picking for someone", () => {
  test("a pick stands after its phone has died", () => {
    const room = tableOf(["Ann", "Bob"], { players: 2 });
    room.pick("Bob", "paper");
    room.pick("Bob", "scissors");
    room.cut("Bob");
    room.wait(59);
    room.pick("Ann", "rock");
    expect(room.result()).toMatchObject({ result: "Bob", pickedFor: [] });
  });

  test("someone away is waited for once, then picked for at once, until they are back", () => {
    const room = tableOf(["Ann", "Bob"], { players: 2, firstTo: 9 });
    const last = () => room.duelOf("Ann").last;
    room.cut("Bob");
    room.pick("Ann", "rock");
    room.wait(59);
    expect(room.view("Ann").game.duels[0]).toMatchObject({ last: undefined, awaited: ["Bob"], millisecondsLeft: 1000 });
    room.wait(1);
    room.pick("Ann", "rock");
    expect(last()).toMatchObject({ round: 2, pickedFor: ["Bob"] });
    room.join("Bob");
    room.pick("Ann", "rock");
    expect(last().round).toBe(2);
  });

  test("the pick comes from the optimal mix with every win worth one point", () => {
    const heavyRock = {
      ...classic,
      wins: classic.wins.map((win) => [...win, win[0] === "rock" ? 50 : 1]),
      mix: undefined,
    };
    for (const [rules, signs] of [
      [heavyRock, classic.signs],
      [well, ["paper", "scissors", "well"]],
    ]) {
      const random = createRandom("mix");
      const picked = Array.from({ length: 300 }, () => {
        const room = tableOf(["Ann", "Bob"], { rules, players: 2 }, random);
        room.wait(60);
        return room.table.game.duels[0].last.signs;
      }).flat();
      for (const sign of signs) expect(Math.abs(picked.filter((one) => one === sign).length - 200)).toBeLessThan(40);
    }
  });

  test("two who are both picked for, and tie 20 times running, draw lots", () => {
    const room = tableOf(["Ann", "Bob"], { players: 2, rules: onlyRock });
    for (const name of ["Ann", "Bob"]) room.ask(name, "resign");
    expect([room.table.game.duels[0].last.round, room.result().isByLot]).toEqual([20, true]);
  });
});

describe("who plays", () => {
  /** Ann has beaten Bob. */
  function afterOneGame(changes = {}) {
    const room = tableOf(["Ann", "Bob"], changes);
    room.ask("Ann", "start");
    room.pick("Ann", "paper");
    room.pick("Bob", "rock");
    return room;
  }

  test("Start deals in those who are away or haven't answered, but not those who watch", () => {
    const room = afterOneGame();
    for (const name of ["Cy", "Di"]) room.join(name);
    room.cut("Cy");
    room.ask("Di", "watch");
    room.ask("Bob", "start");
    expect(room.table.game.number).toBe(1);
    room.ask("Ann", "start");
    expect(room.table.game.players.toSorted()).toEqual(["Ann", "Bob", "Cy"]);
  });

  test("with seats short, the first game seats those who are here, and the next its players, here or away", () => {
    const room = tableOf(["Ann", "Bob"], { players: 3 });
    room.cut("Bob");
    room.join("Cy");
    expect(room.table.game).toBeUndefined();
    room.join("Di");
    expect(room.table.game.players).toEqual(["Ann", "Cy", "Di"]);
    room.cut("Di");
    room.join("Bob");
    while (isInPlay(room.table)) room.wait(60);
    room.ask("Ann", "start");
    expect([room.table.game.number, room.table.game.players]).toEqual([2, ["Ann", "Cy", "Di"]]);
  });

  test("a table with no number of seats waits for its opener, and then seats 32", () => {
    const room = tableOf(namesUpTo(33));
    expect(room.table.game).toBeUndefined();
    room.ask("p0", "start");
    expect(room.table.game.players).toEqual(namesUpTo(32));
  });

  test("a rematch waits for everyone, here or away, and can be taken back", () => {
    const room = afterOneGame();
    room.join("Cy");
    room.cut("Bob");
    room.ask("Ann", "ready", { ready: true });
    room.wait(600);
    room.join("Bob");
    room.ask("Ann", "ready", { ready: false });
    room.ask("Bob", "ready", { ready: true });
    room.ask("Ann", "ready", { ready: true, game: 0 });
    expect(room.table.game.number).toBe(1);
    room.ask("Ann", "watch");
    expect(room.table.game.players).toEqual(["Bob", "Cy"]);
  });

  test("newcomers don't settle it again once its players have left, and none is the opener or a player by name", () => {
    const room = afterOneGame();
    for (const name of ["Ann", "Bob"]) room.ask(name, "leave");
    room.join("Ann", { token: "another" });
    room.join("Cy");
    expect([room.table.game.number, room.view("Ann").company.opener, room.view("Ann").own.isPlayer]).toEqual([
      1,
      null,
      false,
    ]);
  });

  test("once the opener is gone anyone removes the absent, who may come back, the opener with their powers", () => {
    const room = tableOf(["Ann", "Bob", "Cy"]);
    room.cut("Ann");
    room.wait(59);
    expect(room.view("Bob").own).toMatchObject({ runsTable: false, removable: [] });
    room.wait(2);
    expect(room.view("Cy").own).toMatchObject({ runsTable: true, removable: ["Ann"] });
    for (const name of ["Ann", "Bob"]) room.ask("Cy", "remove", { name });
    expect(room.table.people.map(({ name }) => name)).toEqual(["Bob", "Cy"]);
    room.join("Ann");
    expect([room.view("Ann").own.removable, room.view("Bob").own.runsTable]).toEqual([["Bob", "Cy"], false]);
  });

  test("once the opener is gone, the first to come of those who are here can put a stray out for good", () => {
    const room = tableOf(["Ann", "Bob", "Cy", "Eve"]);
    for (const name of ["Ann", "Bob"]) room.cut(name);
    room.wait(61);
    expect(room.view("Eve").own.removable).toEqual(["Ann", "Bob"]);
    for (const name of ["Ann", "Eve"]) room.ask("Cy", "remove", { name });
    expect([room.join("Eve"), room.join("Ann", { token: "new phone" })]).toEqual(["removed", undefined]);
  });

  test("a stray who removes those who are away doesn't get ahead of them, and can't put the opener out", () => {
    const room = tableOf(["Ann", "Bob", "Eve"]);
    for (const name of ["Ann", "Bob"]) room.cut(name);
    room.wait(61);
    for (const name of ["Ann", "Bob"]) room.ask("Eve", "remove", { name });
    room.join("Bob");
    expect([room.view("Bob").own.removable, room.view("Eve").own.removable]).toEqual([["Eve"], []]);
    const [{ openerToken }, bob] = [room.table, room.table.people.at(-1)];
    const rejoined = join(room.table, { token: openerToken, name: "Ann", plays: true });
    expect(act(rejoined, bob.token, { type: "remove", name: "Ann" })).toBe(rejoined);
  });

  test("someone whom the opener removes stays out, and their name is free and keeps its tally", () => {
    const room = afterOneGame({ pick: "loser" });
    expect(room.join("ＢＯ\u200bB")).toBe("name-taken");
    room.ask("Ann", "remove", { name: "Bob" });
    expect([room.join("Bob"), room.join("Bob", { token: "new" }), room.table.tally]).toEqual([
      "removed",
      undefined,
      [
        ["Bob", 1],
        ["Ann", 0],
      ],
    ]);
  });

  test("a name has one tally however it is typed", () => {
    const room = afterOneGame({ pick: "loser" });
    room.ask("Bob", "leave");
    room.join("bob");
    room.ask("Ann", "start");
    room.pick("Ann", "paper");
    room.pick("bob", "rock");
    expect(room.table.tally.join(" ")).toBe("bob,2 Ann,0");
  });

  test("a full table makes room only by forgetting someone who is away and isn't playing", () => {
    const room = tableOf(namesUpTo(64), { players: 2 });
    for (const name of ["p0", "p1"]) room.cut(name);
    expect(room.join("Ann")).toBe("full");
    room.cut("p9");
    expect([room.join("Ann"), room.table.people.length]).toEqual([undefined, 64]);
  });
});
