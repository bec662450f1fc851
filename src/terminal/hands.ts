import type { Sign } from "../core/rules/rules.ts";

/** Each reaches in from the left. */
const drawings: Record<Sign, string[]> = {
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
};

const mirrored: Record<string, string> = { "╭": "╮", "╮": "╭", "╰": "╯", "╯": "╰", "┤": "├" };
const handWidth = 19;
const gap = 4;

export const handsWidth = 2 * handWidth + gap;
/** With the captions. */
export const handsHeight = drawings.rock.length + 1;

export interface Hand {
  readonly sign: Sign;
  readonly caption: string;
  readonly paint: (text: string) => string;
}

/** Two hands facing each other, each with a caption under its wrist. */
export function drawHands(left: Hand, right: Hand): string[] {
  const mirror = (row = "") =>
    [...row.padEnd(handWidth)]
      .reverse()
      .map((cell) => mirrored[cell] ?? cell)
      .join("")
      .trimEnd();
  const rows = drawings[left.sign].map(
    (row, index) => left.paint(row.padEnd(handWidth + gap)) + right.paint(mirror(drawings[right.sign][index])),
  );
  return [...rows, left.paint(left.caption) + right.paint(right.caption.padStart(handsWidth - left.caption.length))];
}
