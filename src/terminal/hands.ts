import type { Menu } from "../core/language/answer.ts";
import { gameText } from "../core/language/game.ts";
import { emojiOf, signName } from "../core/language/words.ts";
import { lookUp } from "../core/lookup.ts";
import type { Sign } from "../core/rules/rules.ts";
import { clip, widthOf } from "./display.ts";

/** Each reaches in from the left. */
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
/** With the captions. */
export const handsHeight = drawings.rock.length + 1;

export interface Hand {
  readonly sign: Sign;
  /** Shown, with the emoji if there is one, for a sign that has no drawing. */
  readonly name: string;
  readonly emoji?: string;
  readonly caption: string;
  readonly paint: (text: string) => string;
}

const padEnd = (text: string, width: number) => text + " ".repeat(Math.max(0, width - widthOf(text)));

const mirror = (row: string) =>
  [...row]
    .reverse()
    .map((cell) => mirrored[cell] ?? cell)
    .join("");

/** The rows of one hand, each `handWidth` wide. A sign with no drawing is held out from a cuff. */
function rowsOf({ sign, name, emoji = "" }: Hand, side: "left" | "right"): string[] {
  const facing = side === "left" ? String : mirror;
  const drawing = lookUp(drawings, sign);
  if (drawing) return drawing.map((row) => facing(row.padEnd(handWidth)));
  const cuff = ["", "───╮", "   │", "   │", "───╯", ""].map((row) => facing(row.padEnd(5)));
  const room = handWidth - 5;
  const held = ["", "", emoji, clip(name.toUpperCase(), room)].map((text) =>
    padEnd(" ".repeat(Math.max(0, (room - widthOf(text)) >> 1)) + text, room),
  );
  return cuff.map((row, index) =>
    side === "left" ? row + (held[index] ?? "") : padEnd(held[index] ?? "", room) + row,
  );
}

/** Two hands facing each other, each with a caption under its wrist. */
export function drawHands(left: Hand, right: Hand): string[] {
  const facing = rowsOf(right, "right");
  const rows = rowsOf(left, "left").map(
    (row, index) => left.paint(padEnd(row, handWidth + gap)) + right.paint(facing[index]?.trimEnd() ?? ""),
  );
  const theirs = clip(right.caption, Math.max(handsWidth / 2, handsWidth - 2 - widthOf(left.caption)));
  const room = handsWidth - widthOf(theirs);
  return [...rows, left.paint(padEnd(clip(left.caption, room - 2), room)) + right.paint(theirs)];
}

/** The hand that `player` shows. */
export function handOf({ rules, language }: Required<Menu>, player: string, sign: Sign, paint: Hand["paint"]): Hand {
  const name = signName(sign, language, rules);
  return { sign, name, emoji: emojiOf(rules, sign)[0], caption: gameText[language].game.caption(player, name), paint };
}
