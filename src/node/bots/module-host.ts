// Bundled with a user's TypeScript or JavaScript bot, to run it over the line protocol.
import { writeSync } from "node:fs";
import type { BotFactory } from "../../core/bots/bot.ts";
import { createRandom } from "../../core/random.ts";
import { classic } from "../../core/rules/built-in.ts";
import { LineReader } from "../lines.ts";
import { offeredRules, protocolLineLimit, serve } from "./protocol.ts";

/** The module is loaded only once the seed is known, so that its top level is seeded too. */
export async function host(load: () => Promise<{ default: BotFactory }>): Promise<void> {
  // Whatever the bot prints goes to its log. The write blocks, so that an endless flood is seen, not buffered.
  const log = (text: string | Uint8Array) => {
    for (let rest = Buffer.from(text); rest.length > 0; ) {
      try {
        rest = rest.subarray(writeSync(2, rest));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      }
    }
    return true;
  };
  process.stdout.write = log;
  process.stderr.write = log;

  await serve(
    new LineReader(process.stdin, new AbortController().signal, protocolLineLimit),
    [offeredRules() ?? classic],
    (line) => void writeSync(1, line),
    async ({ rules, rounds, seed }) => {
      Math.random = createRandom(`Math.random ${seed}`).fraction;
      const { default: create } = await load();
      if (typeof create !== "function") throw new TypeError("the default export must be a function that makes a bot");
      return create({ rules, rounds, random: createRandom(String(seed)) });
    },
  );
  process.exit();
}
