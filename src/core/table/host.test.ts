import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createRandom } from "../random.ts";
import { classic } from "../rules/built-in.ts";
import { Guest } from "./guest.ts";
import { Host } from "./host.ts";
import { freshMemory, helloFrom } from "./participant.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().restoreAllMocks());

const hostFor = (changes) =>
  new Host(
    { rules: classic, players: 2, firstTo: 1, pick: "winner", timeout: 30, question: "", ...changes },
    (action) => setTimeout(action),
  );

/** A network on which each message is lost, repeated or overtaken with the given chance. */
function network(host, random, trouble) {
  const unlucky = () => random.fraction() < trouble;
  const carry = (deliver) => (text) => {
    for (let copies = unlucky() ? 2 * random.below(2) : 1; copies > 0; copies--)
      setTimeout(deliver, unlucky() ? random.below(300) : 1, text);
  };
  return (events) => {
    const line = host.connect({ send: carry(events.message), close: () => setTimeout(events.close, 2) });
    setTimeout(events.open);
    return { send: carry(line.message), close: () => setTimeout(line.closed, 2) };
  };
}

function playAll(host, seed, trouble) {
  const random = createRandom(seed);
  const dial = network(host, random, trouble);
  vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => bytes.map(() => random.below(256)));
  const saved = Array.from({ length: host.table.terms.players }, (_, index) =>
    JSON.stringify(freshMemory(`p${index}`)),
  );
  const seat = (index) =>
    new Guest(JSON.parse(saved[index]), {
      dial,
      remember: (memory) => (saved[index] = JSON.stringify(memory)),
      changed() {},
    });
  const guests = [...saved.keys()].map(seat);
  for (let tick = 0; tick < 5000 && guests.some(({ parting }) => parting !== "over"); tick++) {
    vi.advanceTimersByTime(200);
    for (const [index, guest] of guests.entries()) {
      if (guest.mustPick) guest.pick(random.pick(classic.signs));
      else if (guest.parting !== "over" && (guest.parting || random.fraction() < trouble / 20)) {
        expect(guest.parting ?? "reload").toMatch(/^(reload|unreachable|dropped|replaced|host-lost)$/);
        guest.close();
        guests[index] = seat(index);
      }
    }
  }
  vi.clearAllTimers();
  return guests;
}

test("through lost, repeated and reordered messages and reloads, everyone ends with the host's result", () => {
  const terms = fc.record({
    players: fc.integer({ min: 2, max: 7 }),
    firstTo: fc.integer({ min: 1, max: 2 }),
    pick: fc.constantFrom("winner", "loser"),
  });
  fc.assert(
    fc.property(terms, fc.string(), fc.constantFrom(0, 0.05, 0.2), (changes, seed, trouble) => {
      const host = hostFor(changes);
      for (const { parting, participant } of playAll(host, seed, trouble)) {
        expect([parting, participant.table.result, participant.table.fingerprint]).toEqual([
          "over",
          host.table.result,
          host.table.fingerprint,
        ]);
      }
      if (!trouble) expect(host.table.log.filter(({ type }) => type.endsWith("timeout"))).toEqual([]);
    }),
    { numRuns: 150 },
  );
});

function knock(host, name) {
  const heard = [];
  const line = host.connect({ send: (text) => heard.push(JSON.parse(text)), close() {} });
  if (name) line.message(JSON.stringify(helloFrom(freshMemory(name), 0)));
  return { heard, line };
}

test("a lobby seat is kept for the timeout, then freed", () => {
  const host = hostFor({ players: 3 });
  knock(host, "Ann").line.closed();
  vi.advanceTimersByTime(29_000);
  expect(knock(host, "ＡＮ\u200bN").heard).toEqual([{ type: "refused", reason: "name-taken" }]);
  vi.advanceTimersByTime(2000);
  expect(knock(host, "Ann").heard[0]).toMatchObject({ type: "welcome" });
});

test("a connection that says nothing learns nothing, and is dropped", () => {
  const host = hostFor();
  const { heard } = knock(host);
  knock(host, "Ann");
  vi.advanceTimersByTime(5000);
  expect(heard).toEqual([{ type: "refused", reason: "dropped" }]);
});
