import { expect, test } from "vitest";
import { readAnswer } from "../language/answer.ts";
import { languages } from "../language/languages.ts";
import { emojiOf, wordsOf } from "../language/words.ts";
import { createKey, openSeal, sealOf } from "../seal.ts";
import { checkRules } from "./check.ts";
import { parseRules } from "./parse.ts";
import { rulesId } from "./rules.ts";
import { RulesError } from "./rules-error.ts";

const source = `name: duel
signs: [rock, épée, video-game, r2]
wins:
  - [rock, blunts, épée, 2]
  - [épée, cuts, video-game]
  - [video-game, bores, rock]
  - [r2, hacks, video-game]
  - [épée, pierces, r2]
ties: [[rock, r2]]
words:
  fr: {épée: l'épée, video-game: le jeu vidéo, blunts: émousse}
emoji: {r2: 🤖}
`;
const rules = parseRules(source);

function faultOf(text) {
  try {
    return parseRules(text);
  } catch (error) {
    expect(error).toBeInstanceOf(RulesError);
    for (const language of languages)
      expect(error.explain(language).replaceAll("\n", " ")).not.toMatch(/undefined|\p{Cc}|\u202e/u);
    return [error.line, error.fault[0]];
  }
}

test.each([
  ["a byte-order mark and CR LF", `\ufeff${source.replaceAll("\n", "\r\n")}`],
  ["no-break spaces", source.replaceAll(" ", "\u00a0")],
  ["CR", source.replaceAll("\n", "\r")],
  ["decomposed accents", source.normalize("NFD")],
  ["capitals outside the list of signs", source.replace(/^(?! {2}fr|signs).*/gm, (line) => line.toUpperCase())],
  [
    "sentences",
    source
      .replace("[épée, cuts, video-game]", "épée cuts Video Game.")
      .replace("[épée, pierces, r2]", "épée pierces r2.")
      .replace(/\[(video-game), (bores), (rock)\]/, "The $1 $2 $3!"),
  ],
  ["its own JSON", JSON.stringify(rules, null, "\t")],
  ["a stale mix", `${source}mix: {rock: 1}`],
])("%s gives the same rules", (_how, text) => {
  const sorted = ({ wins, ...rest }) => ({ ...rest, wins: wins.toSorted() });
  expect(sorted(parseRules(text))).toEqual(sorted(rules));
});

test.each([
  ["  - [épée, pierces, r2]\n", "", 3, "missingPair"],
  ["ties:", "  - [r2, stops, video-game]\nties:", 9, "repeatedPair"],
  ["ties:", "  - [video-game, stops, r2]\nties:", 9, "contradictoryPair"],
  ["ties:", "  - [r2, hacks, video-game, 3]\nties:", 9, "contradictoryPair"],
  ["[[rock, r2]]", "[[rock, r2], [épée, rock]]", 9, "contradictoryPair"],
  ["[[rock, r2]]", "[[rock, rock]]", 9, "againstItself"],
  ["hacks, video-game", "hacks, videogame", 7, "unknownSign"],
  ["{r2: 🤖}", "{r3: 🤖}", 12, "unknownSign"],
  ["ties:", "draws:", 9, "unknownKey"],
  ["ties:", "Name: x\nties:", 9, "repeatedKey"],
  ["[épée, cuts, video-game]", "[épée]", 5, "misshapen"],
  ["[épée, cuts, video-game]", "épée cuts video-game but not rock", 5, "severalWins"],
  ["[épée, cuts, video-game]", "épée cuts r2, and video game", 5, "severalWins"],
  ["[épée, cuts, video-game]", "sword cuts video-game", 5, "noWinner"],
  ["[épée, cuts, video-game]", "épée cuts video-game in two", 5, "noLoser"],
  ...[
    "loses to",
    "Loses against",
    "is beaten by",
    "gets cut by",
    "is weak to",
    "perd contre",
    "est battue par",
    "always loses to",
    "loses badly to",
    "does not beat",
    "can’t beat",
    "is no match for",
    "is vulnerable to",
    "is cut in half by",
    "is undone by",
    "falls into",
    "fears",
    "<",
    "perd toujours contre",
    "ne bat pas",
    "est plus faible que",
    "est inondée par",
    "tombe dans",
  ].map((verb) => ["cuts", verb, 5, "loserFirst"]),
  ["[épée, cuts, video-game]", "épée loses to the video game", 5, "loserFirst"],
  ...["ties", "ties with", "draws with", "=", "fait match nul avec"].map((verb) => ["cuts", verb, 5, "tieAsWin"]),
  ["[rock, épée, video-game, r2]", "rock, épée", 2, "misshapen"],
  ["[rock, épée, video-game, r2]", "[rock, épée]", 2, "signCount"],
  ["[rock, épée, video-game, r2]", `[${Array.from({ length: 129 }, (_, n) => `s${n}`)}]`, 2, "signCount"],
  ...["0", "101", "1.5", "two"].map((points) => ["épée, 2", `épée, ${points}`, 4, "points"]),
  ...["7", "1e3", "٣", "1-2"].map((sign) => ["r2", sign, 2, "likeNumber"]),
  ...["quit", "Non", "q", "y", "N", "o", "aidé", "foul", "up"].map((sign) => ["r2", sign, 2, "likeCommand"]),
  ...["epee", "pierre", "rocks"].map((sign) => ["r2", sign, 2, "likeSign"]),
  ...["=cmd", "'<b>'", "🤖", "a\u3164"].map((sign) => ["r2", sign, 2, "notAWord"]),
  ["[rock, épée,", "[rock, Rock, épée,", 2, "repeatedSign"],
  ["r2", "r".repeat(33), 2, "tooLong"],
  ["le jeu vidéo", "la pierre", 11, "likeSign"],
  ["le jeu vidéo", "oui", 11, "likeCommand"],
  ["le jeu vidéo", "3", 11, "likeNumber"],
  ["🤖", "✊", 12, "likeSign"],
  ["🤖", "robot", 12, "notAnEmoji"],
  ["émousse", '"\\e[2J"', 11, "controlCode"],
  ["hacks", "ha\u202ecks", 7, "controlCode"],
  ["blunts: ", "blunt: ", 11, "unknownWord"],
  ["fr:", "de:", 11, "unknownLanguage"],
  ["fr:", "__proto__:", 11, "unknownLanguage"],
  ["  - [r2,", "\t- [r2,", 7, "syntax"],
  ["[[rock, r2]]", "[&a [rock, r2], *a]", 9, "alias"],
  ["ties:", "---\nties:", 9, "twoDocuments"],
  ["[[rock, r2]]", "[".repeat(500_000), 9, "tooDeep"],
  ["[[rock, r2]]", "]".repeat(1_000_000), 9, "syntax"],
  ["[[rock, r2]]", `[${",".repeat(1_000_000)}`, undefined, "tooManyTokens"],
  ["duel", "x".repeat(2 ** 20), undefined, "tooLarge"],
  [source, "rock beats scissors", 1, "notRules"],
  [source, "", 1, "missingKey"],
])("fault %#: in place of %j", (old, replacement, line, code) => {
  expect(faultOf(source.replaceAll(old, replacement))).toEqual([line, code]);
});

test("words that YAML or JavaScript treat specially are just signs", () => {
  const odd = parseRules(`{name: x, signs: [null, true, constructor],
    wins: [[null, constructor, true], [true, b, constructor], [constructor, b, null]]}`);
  expect(odd.signs.map((sign) => readAnswer(sign, { rules: odd, language: "fr" }).sign)).toEqual(odd.signs);
  expect([wordsOf(odd, "fr").why(odd.wins[0]), emojiOf(odd, "constructor")]).toEqual(["null constructor true", []]);
});

test("a sign is typed by its name in either language, its first letters, its number or its emoji", () => {
  const typed = ["EPEE", "l’épée", "ép", "video game", "Jeu vidéo !", "j", "🤖", "r2", "4", "caillou"];
  expect(typed.map((text) => rules.signs.indexOf(readAnswer(text, { rules, language: "fr" }).sign))).toEqual([
    1, 1, 1, 2, 2, 2, 3, 3, 3, 0,
  ]);
});

test("wins are told with the file's words, then the built-in ones", () => {
  expect(rules.wins.slice(0, 3).map(wordsOf(rules, "fr").why)).toEqual([
    "la pierre émousse l'épée (2 points)",
    "l'épée coupe le jeu vidéo (1 point)",
    "le jeu vidéo bores la pierre (1 point)",
  ]);
});

test("every sign's seal opens", () => {
  const keys = rules.signs.map(createKey);
  expect(keys.map((key) => openSeal(rules, sealOf(key), key))).toEqual(rules.signs);
});

test("new words or another order keep the rules' identity, and other points don't", () => {
  const idOf = (old, replacement) => rulesId(parseRules(source.replaceAll(old, replacement)));
  expect([idOf("émousse", "use"), idOf("[rock, épée, v", "[épée, rock, v")]).toEqual([rulesId(rules), rulesId(rules)]);
  expect(idOf("épée, 2", "épée, 3")).not.toBe(rulesId(rules));
});

test.each([
  ["a map", "beats:\n  fire: [grass]\n  grass: water\n  water:\n    - fire"],
  ["pairs", "wins: [[fire, grass], [grass, water], [water, fire, 1]]"],
  ["short sentences", "wins:\n- fire beats grass\n- grass beats water.\n- water beats fire"],
  ["a map and a list", "beats: {fire: grass, grass: water}\nwins: [[water, beats, fire]]"],
])("%s needs no name, signs or verbs", (_form, text) => {
  expect(parseRules(text, "Elements")).toMatchObject({
    name: "elements",
    signs: ["fire", "grass", "water"],
    wins: [
      ["fire", "beats", "grass"],
      ["grass", "beats", "water"],
      ["water", "beats", "fire"],
    ],
  });
});

test("signs are shown as they were spelt, and have ids of one word", () => {
  const arcade = parseRules(`signs: [Video Game, Video, T.V., Rock]
wins:
  - Video Game keeps everyone far too busy to watch the T.V.
  - Video Game outlasts Video
  - T.V. shows Video
  - Video is unmoved by Rock
  - Rock ties up Video Game
  - Rock smashes T.V.`);
  expect(arcade.signs).toEqual(["video-game", "video", "tv", "rock"]);
  expect(wordsOf(arcade, "en").why(arcade.wins[0])).toBe("Video Game keeps everyone far too busy to watch the T.V.");
  expect(arcade.signs.map(wordsOf(arcade, "fr").name)).toEqual(["Video Game", "Video", "T.V.", "pierre"]);
  expect(["video game", "t.v.", "TV"].map((text) => readAnswer(text, { rules: arcade }).sign)).toEqual([
    "video-game",
    "tv",
    "tv",
  ]);
  expect(parseRules(JSON.stringify(arcade))).toEqual(arcade);
});

test("a French sentence may elide its article", () => {
  const french = parseRules(
    "signs: [épée, mur, feu]\nwins: [Le mur brise l'épée, L'épée fend le feu, Le feu noircit le mur]",
  );
  expect(french.wins.map(wordsOf(french, "fr").why)).toEqual([
    "mur brise l'épée",
    "épée fend le feu",
    "feu noircit le mur",
  ]);
});

test.each([
  "is never harmed by",
  "isn't afraid of",
  "is unharmed by",
  "ties up",
  "draws",
  "falls on",
  "ne craint pas",
  "huffs and puffs at",
])('"%s" is a way of winning', (verb) => {
  expect(parseRules(source.replace("[épée, cuts, video-game]", `épée ${verb} video game`)).wins).toContainEqual([
    "épée",
    verb,
    "video-game",
  ]);
});

test.each([
  ["wins: [Video Game outlasts UFO, UFO flies off with Guitar]", 1, "needsSigns"],
  ["wins:\n- rock: scissors", 2, "misshapen"],
  ["beats:\n  fire: grass\n  grass: watr\n  water: fire", 3, "straySign"],
  ["beats: {a: [], b: [], c: []}\nties: [[a, b], [b, c], [a, c]]", 1, "missingKey"],
])("with no list of signs, %j is refused", (text, line, code) => {
  expect(faultOf(text)).toEqual([line, code]);
});

test("every mistake in the wins is named at once", () => {
  const text = source
    .replace("hacks, video-game", "hacks, videogame")
    .replace("épée, 2", "épée, 0")
    .replace("bores", "loses to");
  expect(() => parseRules(text)).toThrow(/^line 4: points.*\nline 6: the winner.*\nline 7: "videogame".*$/);
});

test("rules that were saved with a backward verb still open", () => {
  const saved = JSON.parse(JSON.stringify(rules).replace("cuts", "loses to"));
  expect(rulesId(checkRules(saved))).toBe(rulesId(rules));
});
