// Plays variants of the champion against named opponents, on every core.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { BotFactory } from "../src/core/bots/bot.ts";
import { createChampion, type Parameters, type Part } from "../src/core/bots/champion/champion.ts";
import { createRandom } from "../src/core/random.ts";
import { classic } from "../src/core/rules/built-in.ts";
import { gain, type Rules } from "../src/core/rules/rules.ts";
import { sparringBot } from "./sparring.ts";

/** More opponents, from the module that EXTRA_FIELD names. Its default export holds bot factories by name. */
export const extraField: Record<string, BotFactory> = process.env.EXTRA_FIELD
  ? (await import(pathToFileURL(process.env.EXTRA_FIELD).href)).default
  : {};

export interface Bout {
  readonly parameters?: Parameters;
  readonly without?: Part;
  /** One of `extraField`, or else a sparring bot. */
  readonly opponent: string;
  readonly seed: string;
}

/** The first bot's return over 1,000 rounds. */
export function returnOf(first: BotFactory, second: BotFactory, seed: string, rules: Rules = classic): number {
  const setup = (seat: number) => ({ rules, rounds: 1000, random: createRandom(`${seed} ${seat}`) });
  const [ours, theirs] = [first(setup(0)), second(setup(1))];
  let total = 0;
  for (let round = 0; round < 1000; round++) {
    const [own, other] = [ours.choose(), theirs.choose()];
    ours.observe(own, other);
    theirs.observe(other, own);
    total += gain(rules, own, other);
  }
  return total;
}

export class Players {
  readonly #children: ChildProcess[] = Array.from({ length: availableParallelism() }, () =>
    fork(fileURLToPath(import.meta.url), ["--play"]),
  );

  /** The champion's return in each. */
  async play(bouts: readonly Bout[]): Promise<number[]> {
    const returns: number[] = [];
    const pending = bouts.entries();
    async function feed(child: ChildProcess): Promise<void> {
      for (const [index, bout] of pending) {
        child.send(bout);
        [returns[index]] = await once(child, "message");
      }
    }
    await Promise.all(this.#children.map(feed));
    return returns;
  }

  close(): void {
    for (const child of this.#children) child.disconnect();
  }
}

if (process.argv[2] === "--play") {
  process.on("message", ({ parameters, without, opponent, seed }: Bout) => {
    process.send?.(returnOf(createChampion(parameters, without), extraField[opponent] ?? sparringBot(opponent), seed));
  });
}
