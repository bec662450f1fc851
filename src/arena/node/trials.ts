// Settles what each entry is. A bot in a class must make one trial move, as must any bot that may not be able to.

import { getOrCreate } from "../../engine/collections.ts";
import { excerpt } from "../../engine/strings.ts";
import { type BotForfeit, type Entrant, type Note, Unplayable, type UnplayableBot } from "../entrant.ts";
import type { BotSettings } from "./bots/bot-settings.ts";
import { attempt, type Candidate, chooseCandidate, isSurelyBot } from "./bots/candidate.ts";
import type { Programs, ReadyProgram } from "./bots/programs.ts";
import { Runner } from "./bots/runner.ts";
import type { PreparedBot } from "./entries.ts";

export interface Tried {
  readonly entry: PreparedBot;
  readonly result: Entrant | UnplayableBot;
  /** Whether it is a bot, sound or broken, and not a helper or data. */
  readonly isBot: boolean;
  /** The files that it imports. */
  readonly imported: readonly string[];
}

export class Trials {
  readonly #settings: BotSettings;
  readonly #rounds: number;
  readonly #runner: Runner;
  readonly #programs = new Map<Candidate, ReadyProgram | Unplayable>();
  readonly #forfeits = new Map<ReadyProgram, Promise<BotForfeit | undefined>>();

  constructor(settings: BotSettings, rounds: number, jobs: number) {
    this.#settings = settings;
    this.#rounds = rounds;
    this.#runner = new Runner(settings.limits, jobs);
  }

  /** Call this first, with all the command's entries. */
  async snapshotFiles(entries: readonly PreparedBot[], programs: Programs): Promise<void> {
    for (const candidate of entries.flatMap(({ candidates }) => candidates)) {
      const { bot, origin } = candidate;
      this.#programs.set(candidate, bot instanceof Unplayable ? bot : await attempt(() => programs.make(bot, origin)));
    }
  }

  async enter(entry: PreparedBot): Promise<Tried> {
    this.#settings.stop.throwIfAborted();
    const { name, label, builtIn, candidates } = entry;
    if (builtIn) return { entry, result: { name, label, builtIn }, isBot: true, imported: [] };
    const choice = await chooseCandidate(candidates, (candidate) => this.#makesMove(candidate));
    if (choice instanceof Unplayable)
      return { entry, result: { name, cause: choice.reason }, isBot: false, imported: [] };

    const { chosen, isDoubtful } = choice;
    const notes: Note[] = isDoubtful ? [["chosenFile", excerpt(chosen.file, 80)]] : [];
    const result = await this.#resultOf(entry, chosen, notes);
    const imported = chosen.bot instanceof Unplayable ? [] : chosen.bot.sources.slice(1);
    return { entry, result, isBot: isSurelyBot(chosen) || "label" in result, imported };
  }

  close(): Promise<void> {
    return this.#runner.close();
  }

  async #resultOf({ name, label, className }: PreparedBot, chosen: Candidate, notes: Note[]): Promise<Tried["result"]> {
    const { bot, file } = chosen;
    const ready = this.#programs.get(chosen) as ReadyProgram | Unplayable;
    if (ready instanceof Unplayable) return { name, cause: ready.reason, file: ready.within(file).file };
    const { noStyle, explainFailure } = bot instanceof Unplayable ? {} : bot;
    const isInClass = className !== undefined;
    const trial = isInClass || noStyle || explainFailure ? await this.#forfeitOf(ready) : undefined;
    const cause = trial && (explainFailure?.(trial) ?? noStyle);
    if (cause) return { name, cause, file, trial };
    if (trial && isInClass) return { name, cause: trial };
    return { name, label, ...ready, notes: [...(ready.notes ?? []), ...notes] };
  }

  async #makesMove(candidate: Candidate): Promise<boolean> {
    const ready = this.#programs.get(candidate);
    return ready !== undefined && !(ready instanceof Unplayable) && !(await this.#forfeitOf(ready));
  }

  #forfeitOf(ready: ReadyProgram): Promise<BotForfeit | undefined> {
    return getOrCreate(this.#forfeits, ready, async () => {
      const { rules, stop } = this.#settings;
      stop.throwIfAborted();
      const bot = this.#runner.start(ready.program, { rules, rounds: this.#rounds, seed: 0 });
      const giveUp = () => void bot.close().catch(() => {});
      stop.addEventListener("abort", giveUp);
      await bot.choose();
      stop.removeEventListener("abort", giveUp);
      return (await bot.close()).forfeit;
    });
  }
}
