import { lookUp } from "../../engine/collections.ts";
import type { Menu } from "../../engine/language/answer.ts";
import { emojiOf, signName } from "../../engine/language/words.ts";
import type { Sign } from "../../engine/rules/rules.ts";
import { commonText } from "../text/common.ts";
import type { Paint } from "./display.ts";
import { clip, padRight, widthOf } from "./layout.ts";

/** Each is a left-side hand. It is mirrored for the right. */
const drawings = {
  rock: [
    "     ╭──────╮",
    "─────╯   ╭──┴─╮",
    "         ╰────┤",
    "          ────┤",
    "─────╮    ────┤",
    "     ╰────────╯",
  ],
  paper: [
    "     ╭─────╮",
    "─────╯   ──┴─────╮",
    "          ───────┴╮",
    "          ───────┬╯",
    "─────╮    ──────┬╯",
    "     ╰──────────╯",
  ],
  scissors: [
    "     ╭───────────╮",
    "─────╯    ╭──────╯",
    "          ╰───────╮",
    "          ────┬───╯",
    "─────╮    ────┤",
    "     ╰────────╯",
  ],
  lizard: [
    "       ╭────────╮",
    "     ╭─╯    o   ╰─╮",
    "─────╯    ╭───────╯",
    "          ╰──────╮",
    "─────╮     ╭─────╯",
    "     ╰─────╯",
  ],
  spock: [
    "     ╭──╮ ╭───────╮",
    "─────╯  ╰─╯ ──────┤",
    "           ╭──────╯",
    "           ╰──────╮",
    "─────╮      ──────┤",
    "     ╰────────────╯",
  ],
  well: [
    "     ╭─────────╮",
    "─────╯   ╭───╮ ╰╮",
    "         │   │  │",
    "         ╰───╯  │",
    "─────╮         ╭╯",
    "     ╰─────────╯",
  ],
};

const mirrored: Record<string, string> = { "╭": "╮", "╮": "╭", "╰": "╯", "╯": "╰", "┤": "├" };
const handWidth = 19;
const gap = 4;

export const handsWidth = 2 * handWidth + gap;
/** In lines, with that of the captions. */
export const handsHeight = drawings.rock.length + 1;

interface DrawnHand {
  readonly sign: Sign;
  /** Shown, with the emoji if there is one, for a sign that has no drawing. */
  readonly name: string;
  readonly emoji?: string;
  readonly caption: string;
  readonly paint: Paint;
}

const mirror = (row: string) =>
  [...row]
    .reverse()
    .map((cell) => mirrored[cell] ?? cell)
    .join("");

/** The rows of one hand, each `handWidth` wide. A sign with no drawing is held out from a cuff. */
function rowsOf({ sign, name, emoji = "" }: DrawnHand, side: "left" | "right"): string[] {
  const facing = side === "left" ? String : mirror;
  const drawing = lookUp(drawings, sign);
  if (drawing) return drawing.map((row) => facing(row.padEnd(handWidth)));
  const cuff = ["", "───╮", "   │", "   │", "───╯", ""].map((row) => facing(row.padEnd(5)));
  const room = handWidth - 5;
  const centre = (text: string) => " ".repeat(Math.max(0, (room - widthOf(text)) >> 1)) + text;
  const contents = ["", "", emoji, clip(name.toUpperCase(), room)];
  return cuff.map((row, index) => {
    const held = padRight(centre(contents[index] ?? ""), room);
    return side === "left" ? row + held : held + row;
  });
}

/** Two hands facing each other, each with a caption under its wrist. */
export function drawHands(left: DrawnHand, right: DrawnHand): string[] {
  const facing = rowsOf(right, "right");
  const rows = rowsOf(left, "left").map(
    (row, index) => left.paint(padRight(row, handWidth + gap)) + right.paint(facing[index]?.trimEnd() ?? ""),
  );
  const theirs = clip(right.caption, Math.max(handsWidth / 2, handsWidth - 2 - widthOf(left.caption)));
  const room = handsWidth - widthOf(theirs);
  return [...rows, left.paint(padRight(clip(left.caption, room - 2), room)) + right.paint(theirs)];
}

/** The hand that `player` shows. */
export function handOf({ rules, language }: Required<Menu>, player: string, sign: Sign, paint: Paint): DrawnHand {
  const name = signName(sign, language, rules);
  return {
    sign,
    name,
    emoji: emojiOf(rules, sign)[0],
    caption: commonText[language].round.caption(player, name),
    paint,
  };
}
