import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { shellWord } from "./shell.ts";

const words = ["mine.py", "class/Zoé.py", "my bot.py", "it's", "$HOME `id` *", 'cmd:node "a b.js"', ""];

test.skipIf(process.platform === "win32")("a POSIX shell reads each word back as it was", () => {
  const command = `printf '%s\\n' ${words.map((word) => shellWord(word, false)).join(" ")}`;
  expect(execFileSync("sh", ["-c", command], { encoding: "utf8" })).toBe(`${words.join("\n")}\n`);
});

test("on Windows, nothing is left that PowerShell or cmd would expand", () => {
  expect(["mine.py", "my bot.py", "$a%b%"].map((word) => shellWord(word, true))).toEqual([
    "mine.py",
    '"my bot.py"',
    '"?a?b?"',
  ]);
});
