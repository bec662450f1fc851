import fc from "fast-check";
import { expect, test } from "vitest";
import { classic, spock } from "../rules/built-in.ts";
import { checkRules } from "../rules/check.ts";
import { printable, toJson } from "../strings.ts";
import { readAnswer, signOfName } from "./answer.ts";
import { languageOf, languages } from "./languages.ts";
import { signName, wordsOf } from "./words.ts";

function meaning(text, menu = {}) {
  const answer = readAnswer(text, { rules: spock, ...menu });
  return answer.kind === "sign" ? answer.sign : answer.kind;
}

test.each([
  [
    "rock",
    [
      "r",
      "ro",
      "Rocks",
      "pierre",
      "Cailloux",
      "✊",
      "✊🏿",
      "🪨",
      "1",
      "１",
      "01",
      "1.",
      '"rock"',
      "rock,,",
      "\ufeffrock",
    ],
  ],
  ["paper", ["p", "papers", "PAPIER", "feuilles", "✋🏻", "📄", "2", "ｐａｐｅｒ", "paper\u200b", "« papier »"]],
  ["scissors", ["sc", "scissor", "ciseau", "ciseaux\u00a0!", "✌️", "✌🏽", "✂️", "✂", "3"]],
  ["lizard", ["l", "lézard", "LEZARDS", "le\u0301zard", "🦎", "4"]],
  ["spock", ["sp", "Spock!", "🖖🏾", "5"]],
  ["yes", ["y", "YES", "o", "oui."]],
  ["no", ["n", "no", "Non !"]],
  ["quit", ["q", "quit", "quitter", "exit"]],
  ["help", ["?", "？", "help", "aide"]],
  ["ambiguous", ["s"]],
  ["off-menu", ["0", "6", "-1", "−1", "9".repeat(400)]],
  ["unknown", ["", " ", ".", "-", "1abc", "1.5", "1,5", "0x2", "1e0", "+1", "constructor", "rock paper", "pi", "✊✋"]],
])("what means %s", (expected, spellings) => {
  expect(spellings.map((text) => [text, meaning(text)])).toEqual(spellings.map((text) => [text, expected]));
});

test("prefixes and numbers follow the menu on the screen", () => {
  expect(readAnswer("p", { rules: classic, language: "fr" })).toEqual({
    kind: "ambiguous",
    candidates: ["rock", "paper"],
  });
  expect(["pi", "pa", "c", "r"].map((text) => meaning(text, { language: "fr" }))).toEqual([
    "rock",
    "paper",
    "scissors",
    "unknown",
  ]);
  expect(["s", "lizard", "4"].map((text) => meaning(text, { rules: classic }))).toEqual([
    "scissors",
    "other-rules",
    "off-menu",
  ]);
  expect(["0", "4", "5"].map((text) => meaning(text, { first: 0 }))).toEqual(["rock", "spock", "off-menu"]);
});

test("any name, in any case and padding, gives its sign back in any language", () => {
  const language = fc.constantFrom(...languages);
  const space = fc.string({ unit: fc.constantFrom(" ", "\t", "\u00a0", "\u3000") });
  fc.assert(
    fc.property(
      fc.constantFrom(...spock.signs),
      language,
      language,
      fc.nat(),
      space,
      fc.constantFrom("", ".", "!", " !"),
      (sign, typedIn, shownIn, capitals, padding, end) => {
        const name = [...signName(sign, typedIn)]
          .map((letter, at) => ((capitals >> at) & 1 ? letter.toUpperCase() : letter))
          .join("");
        expect(meaning(padding + name + end + padding, { language: shownIn })).toBe(sign);
        expect(signOfName(name)).toBe(sign);
      },
    ),
  );
});

test("any text can be quoted without a control code, and survives as JSON", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.integer({ min: 0, max: 0xa5 }).map(String.fromCharCode) }), (text) => {
      expect(printable(text) + toJson(text)).not.toMatch(/\p{Cc}/u);
      expect(JSON.parse(toJson(text))).toBe(text);
    }),
  );
});

test("locales", () => {
  expect(["fr", "FR", "fr_CA.UTF-8", "fr-BE", "en_GB", "fry_NL", "C"].map(languageOf)).toEqual([
    "fr",
    "fr",
    "fr",
    "fr",
    "en",
    undefined,
    undefined,
  ]);
});

test("the ten verbs, in both languages", () => {
  expect(spock.wins.map((win) => languages.map((language) => wordsOf(spock, language).why(win)))).toEqual([
    ["rock crushes scissors", "la pierre écrase les ciseaux"],
    ["paper covers rock", "le papier enveloppe la pierre"],
    ["scissors cuts paper", "les ciseaux coupent le papier"],
    ["rock crushes lizard", "la pierre écrase le lézard"],
    ["paper disproves Spock", "le papier réfute Spock"],
    ["scissors decapitates lizard", "les ciseaux décapitent le lézard"],
    ["lizard eats paper", "le lézard mange le papier"],
    ["lizard poisons Spock", "le lézard empoisonne Spock"],
    ["Spock smashes scissors", "Spock casse les ciseaux"],
    ["Spock vaporizes rock", "Spock vaporise la pierre"],
  ]);
});

test.each([
  [":v:", "scissors"],
  [":v::skin-tone-3:", "scissors"],
  [":raised_hand_tone2:", "paper"],
  [":fist:", "rock"],
  [":scissors:", "scissors"],
  ["*rock*", "rock"],
  ["**Rock!**", "rock"],
  ["_papier_", "paper"],
  ["`2`", "paper"],
  ["||rock||", "rock"],
  ["||:v:||", "scissors"],
  ["~~rock~~", undefined],
])("%s, pasted from a chat, is %s", (text, sign) => {
  expect(readAnswer(text, { rules: classic }).sign).toBe(sign);
});

test("everyday words are a yes or a no, unless they could be a sign", () => {
  const kinds = ["ok", "Sure!", "yeah", "ouais", "d'accord", "nope", "no thanks"].map(
    (text) => readAnswer(text, { rules: classic }).kind,
  );
  expect(kinds).toEqual(["yes", "yes", "yes", "yes", "yes", "no", "no"]);
  const rules = checkRules({ beats: { okapi: "nope", nope: "yak", yak: "okapi" } });
  expect(["ok", "nope", "ya", "y"].map((text) => readAnswer(text, { rules }).sign)).toEqual([
    "okapi",
    "nope",
    "yak",
    undefined,
  ]);
});
