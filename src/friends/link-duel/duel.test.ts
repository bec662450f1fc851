import fc from "fast-check";
import { expect, test } from "vitest";
import { classic, spock } from "../../engine/rules/built-in.ts";
import { codeOf, movesOf, outcomeOf, sealDuel } from "./duel.ts";
import { readDuel, readDuels, writeFragment } from "./link.ts";
import { openLink } from "./open-link.ts";

const terms = { rules: classic, pick: "loser", question: "Who buys lunch?", challenger: "Ann" };
const thrice = (sign) => movesOf([sign, sign, sign]);
const replyOf = (sign, name = "Bob") => ({ name, ...thrice(sign) });

/** Ann has sealed rock, and Bob has replied with paper. */
function duelOf(given = terms) {
  const moves = thrice("rock");
  const challenge = { ...given, seal: sealDuel(given, moves) };
  const reply = { ...challenge, reply: replyOf("paper") };
  const result = { ...reply, revealed: moves };
  return { challenge, reply, result, moves, ann: { duel: challenge, moves }, bob: { duel: reply } };
}

test("a link of format 1 opens, and names the same winner under the same code", () => {
  const duel = readDuel(
    "#duel1.classic.loser.V2hvIGJ1eXMgbHVuY2g_.QW5u.31fc38d6cef0147299500147097848ed8e3e53d97ea21b66872ad9bc54aa9163.TWFyaWUtQ2hyaXN0aW5l.020.c3d90d41b08dadb63e3f54a55a65936c.011.0fcfab56f238f81378fad045d44200ff.8f268236",
  );
  expect(duel).toMatchObject({ ...terms, reply: { name: "Marie-Christine", signs: ["rock", "scissors", "rock"] } });
  expect([openLink(duel), outcomeOf(duel).winner, codeOf(duel)]).toEqual([{}, 1, "b7ef 1f80 2b3a 78e7 6a84"]);
});

test("any question comes back from a link, whatever a chat puts round it", () => {
  const question = fc.string({ unit: fc.constantFrom(..."aé ?.#<🍕ש~"), maxLength: 90 });
  fc.assert(
    fc.property(question, fc.constantFrom("", ".", ")", "_", "*", "%22", " see you"), (question, tail) => {
      const { result } = duelOf({ ...terms, rules: spock, question });
      expect(readDuel(`Who wins the #duel? https://example.org/${writeFragment(result)}${tail}`)).toEqual(result);
    }),
  );
});

test("a link that a mail or chat program has percent-encoded, or wrapped in its own, still opens", () => {
  const { reply } = duelOf();
  const link = `https://example.org/rps/${writeFragment(reply)}`;
  const wrapped = (inner) => `https://mail.example.org/?url=${encodeURIComponent(inner)}&data=05%7C02`;
  const everyMark = link.replace(/[^a-z0-9]/gi, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  const starred = `https://mail.example.org/v3/__${link.replace("#", "*")}__;Iw`;
  for (const text of [wrapped(link), wrapped(wrapped(link)), everyMark, starred, link.replace(/.{72}/g, "$&\r\n")])
    expect(readDuel(text)).toEqual(reply);
});

test("in a pasted chat, the first of two replies counts, and a result before either", () => {
  const { challenge, reply, result } = duelOf();
  const chat = (...duels) => duels.map((duel) => `https://example.org/${writeFragment(duel)}`).join("\n");
  const later = { ...challenge, reply: replyOf("rock", "Cy") };
  expect([readDuel(chat(challenge, reply, later)), readDuel(chat(reply, later, result))]).toEqual([reply, result]);
});

test("in a pasted mail, a rematch isn't hidden by the result that is quoted below it", () => {
  const [old, rematch] = [duelOf(), duelOf()];
  const mail = [rematch.challenge, old.result, old.reply].map(writeFragment).join("\n> ");
  expect(readDuels(mail)).toEqual([rematch.challenge, old.result]);
});

test.each(["Cy", "Bob"])(
  "a result with another reply, from %s, closes the duel, unless one with their own comes after all",
  (name) => {
    const { reply, result, bob } = duelOf();
    const other = { ...result, reply: replyOf("rock", name) };
    const closed = { ...bob, otherResult: other };
    expect(openLink(other, { duel: result })).toEqual({ own: { duel: result }, problem: "secondResult" });
    expect([openLink(other, bob), openLink(reply, closed)]).toEqual([{ own: closed }, { own: closed }]);
    expect(openLink(result, closed)).toEqual({ own: { duel: result } });
  },
);

test("a link adds at most 300 characters to the longest question and names", () => {
  const { result } = duelOf({ ...terms, pick: "winner", question: "q".repeat(200), challenger: "a".repeat(24) });
  const longest = { ...result, reply: replyOf("rock", "b".repeat(24)) };
  expect(writeFragment(longest).length - 248).toBeLessThanOrEqual(300);
});

test("a link that is cut anywhere, or has any one character changed, is damaged", () => {
  const link = writeFragment(duelOf().result);
  for (let at = "#duel".length; at < link.length; at++) {
    expect(readDuel(link.slice(0, at))).toBe("damaged");
    expect(readDuel(link.slice(0, at) + (link[at] === "1" ? "2" : "1") + link.slice(at + 1))).toBe("damaged");
  }
});

test("the reply settles it for the challenger, and the result for the friend, however often each is opened", () => {
  const { challenge, reply, result, ann, bob } = duelOf();
  const settled = { own: { ...ann, duel: result } };
  expect(openLink(reply, ann)).toEqual({ own: ann, ifAccepted: settled.own });
  for (const link of [challenge, reply, result]) expect(openLink(link, settled.own)).toEqual(settled);
  for (const link of [challenge, reply]) expect(openLink(link, bob)).toEqual({ own: bob });
  expect(openLink(result, bob)).toEqual({ own: { duel: result } });
  expect(codeOf(result)).toBe(codeOf(reply));
});

test.each([
  ["their own signs", ({ moves }) => ({ revealed: { ...moves, signs: thrice("scissors").signs } }), "wrongKey"],
  ["the question", () => ({ question: "Who gets lunch?" }), "wrongKey"],
  ["whom it names", () => ({ pick: "winner" }), "wrongKey"],
  [
    "the friend's signs",
    ({ reply }) => ({ reply: { ...reply.reply, signs: thrice("scissors").signs } }),
    "notYourResult",
  ],
  ["the friend's name", ({ reply }) => ({ reply: { ...reply.reply, name: "Cy" } }), "notYourResult"],
])("a challenger who changes %s has no result", (_what, change, problem) => {
  const duel = duelOf();
  const forged = { ...duel.result, ...change(duel) };
  expect(openLink(forged, duel.bob)).toEqual({ own: duel.bob, problem });
  expect(openLink(forged).problem !== undefined || codeOf(forged) !== codeOf(duel.reply)).toBe(true);
});

test("a friend who changes the terms, or replies again, changes nothing", () => {
  const { challenge, reply, result, ann } = duelOf();
  expect(openLink({ ...reply, pick: "winner" }, ann)).toEqual({ own: ann, problem: "altered" });
  expect(readDuel(writeFragment({ ...reply, reply: replyOf("rock", "ANN") }))).toBe("damaged");
  const own = openLink(reply, ann).ifAccepted;
  for (const later of [challenge, result])
    expect(openLink({ ...later, reply: replyOf("rock") }, own)).toEqual({ own, problem: "alreadySettled" });
});

test("if all tie, the friend's number alone can turn the draw either way, and evenly", () => {
  const { result } = duelOf();
  const revealed = { ...result.revealed, secret: "0".repeat(32) };
  const winners = Array.from({ length: 1000 }, (_, number) => {
    const reply = { ...replyOf("rock"), secret: String(number).padStart(32, "0") };
    return outcomeOf({ ...result, revealed, reply }).winner;
  });
  expect(Math.abs(winners.filter(Boolean).length - 500)).toBeLessThan(50);
});
