// The largest rules. These targets are absolute, so they hold for the machine that docs/game/rules.md names.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { roundLine, startLine } from "../src/arena/node/running/protocol.ts";
import { bots } from "../src/bots/catalogue.ts";
import { createRandom } from "../src/engine/random.ts";
import { optimalMix } from "../src/engine/rules/mix.ts";
import { ruleLimits } from "../src/engine/rules/rule-value.ts";
import { generateRules, ruleKinds } from "../tools/generate-rules.ts";
import { measure } from "./command.ts";
import { report, size } from "./report.ts";

const signs = size(ruleLimits.signs, 5);
const largest = ruleKinds.map((kind) => generateRules(kind, signs));

function milliseconds(action: () => unknown): number {
  const started = performance.now();
  action();
  return performance.now() - started;
}

report("slowest solving, in ms", Math.max(...largest.map((rules) => milliseconds(() => optimalMix(rules)))), {
  atMost: 1000,
});

const rounds = size(5000, 2);
const folder = mkdtempSync(join(tmpdir(), "rps-bench-"));
try {
  const rules = generateRules("weighted", signs);
  const file = join(folder, "rules.yaml");
  writeFileSync(file, JSON.stringify(rules));
  const random = createRandom("record");
  const record = Array.from({ length: rounds }, () => [random.pick(rules.signs), random.pick(rules.signs)] as const);
  const input = startLine({ rules, rounds, seed: 1 }) + record.map((signs) => roundLine(...signs)).join("");
  optimalMix(rules);

  for (const [name, create] of Object.entries(bots)) {
    const time = milliseconds(() => {
      const bot = create({ rules, rounds, random });
      for (const [, opponent] of record) bot.observe(bot.choose(), opponent);
    });
    report(`${name}, ms a move`, time / rounds, { atMost: 2 });
    const { megabytes } = measure({ args: ["dist/main.js", "bot", name, "--rules", file], input });
    report(`${name}, peak MB of the whole of rps bot`, megabytes, { atMost: 150 });
  }
} finally {
  rmSync(folder, { recursive: true });
}
