/** @jsxRuntime automatic @jsxImportSource preact */
// Plays a real game in a pseudo-terminal and saves its screen as docs/game/terminal.svg: npx tsx tools/picture.tsx
import { writeFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { renderToStaticMarkup } from "preact-render-to-string";

const [columns, rows] = [42, 18];
const cell = { width: 9, height: 17.5 };
const margin = 20;
const palette = ["#4b5263", "#ff7b72", "#7ee787", "#e3b341", "#79c0ff", "#d2a8ff", "#56d4dd"];

const screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
const args = ["dist/main.js", "--seed", "7", "--no-save"];
const game = spawn(process.execPath, args, { cols: columns, rows, name: "xterm-256color", env: {} });
game.onData((data) => screen.write(data));
await delay(1000);
game.write("paper\r");
await delay(500);

const texts = Array.from({ length: rows }, (_, row) =>
  Array.from({ length: columns }, (_, column) => {
    const at = screen.buffer.active.getLine(row)?.getCell(column);
    if (!at?.getChars().trim()) return [];
    const fill = at.isDim() ? "#8b949e" : (palette[at.getFgColor()] ?? "#e6edf3");
    return [
      {
        x: margin + column * cell.width,
        character: at.getChars(),
        style: `fill:${fill}${at.isBold() ? ";font-weight:bold" : ""}`,
      },
    ];
  }).flat(),
);
game.kill();

// Each character is given its own position, so that the columns line up in any font.
const lines = texts.flatMap((characters, row) =>
  [...new Set(characters.map(({ style }) => style))].map((style) => {
    const run = characters.filter((other) => other.style === style);
    const [xs, y] = [run.map(({ x }) => x).join(" "), margin + (row + 0.8) * cell.height];
    return (
      <text x={xs} y={y} style={style}>
        {run.map(({ character }) => character)}
      </text>
    );
  }),
);
const width = 2 * margin + columns * cell.width;
const height = 2 * margin + (texts.findLastIndex((characters) => characters.length > 0) + 1) * cell.height;
const font = "Menlo, 'DejaVu Sans Mono', Consolas, monospace";
const picture = (
  <svg xmlns="http://www.w3.org/2000/svg" width={width} height={height} font-family={font} font-size="15">
    <title>A round of the game in a terminal</title>
    <rect width="100%" height="100%" rx="10" fill="#161b22" />
    {lines}
  </svg>
);
writeFileSync("docs/game/terminal.svg", `${renderToStaticMarkup(picture)}\n`);
