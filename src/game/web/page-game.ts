import { type BotName, bots } from "../../bots/catalogue.ts";
import type { Departure, Format, Round } from "../../engine/match.ts";
import { createRandom } from "../../engine/random.ts";
import { classic } from "../../engine/rules/built-in.ts";
import type { Rules, Sign } from "../../engine/rules/rules.ts";
import { type Rung, rungs } from "../ladder/ladder.ts";
import { createEntryReader, gamesUnder, type SavedRound } from "../saved/entries.ts";
import { createGameId, createRecorder } from "../saved/recorder.ts";
import { type Opponent, type PastGame, playSolo, type ShownRound, type SoloResult } from "../solo.ts";
import { addRounds, latestRounds } from "./store.ts";

/** What is chosen for free play. */
export interface Settings {
  readonly opponent: BotName;
  readonly rules: Rules;
  /** 0 for open play. */
  readonly bestOf: number;
}

/** A game so far, from which it can go on after a reload. */
export interface GameSoFar {
  readonly id: string;
  readonly moves: PastGame;
}

interface PageGameHooks {
  changed(): void;
  /** Called after each new round, and at the end. */
  advanced(game: PageGame): void;
  notSaved(): void;
}

/** The reader starts from this many of the latest rounds: few enough to take in between two frames on a slow phone. */
const recalledRounds = 300;
/** In milliseconds. If storage takes longer, the reader starts without its past, and takes that in when it comes. */
const maxWaitForPast = 1000;

/** One game on the page: the core's solo game, with a tap in answer to each question. */
export class PageGame implements GameSoFar {
  readonly id: string;
  readonly settings: Settings;
  readonly rung: Rung | undefined;
  readonly format: Format;
  readonly rounds: Round[] = [];
  /** The last round, with the seal that was shown before it. */
  last: (ShownRound & { readonly seal?: string }) | undefined;
  /** The seal of the computer's next move. */
  seal: string | undefined;
  past: readonly PastGame[] = [];
  result: SoloResult | undefined;
  readonly #hooks: PageGameHooks;
  #bot: Opponent;
  readonly #earlyTaps: (Sign | Departure)[] = [];
  #answer: ((move: Sign | Departure) => void) | undefined;

  constructor(choice: Settings | Rung, hooks: PageGameHooks, resumed?: GameSoFar) {
    this.id = resumed?.id ?? createGameId();
    this.rung = rungs.find((rung) => rung === choice);
    this.settings = { rules: classic, bestOf: 0, ...choice };
    const { bestOf } = this.settings;
    const freeFormat: Format = bestOf ? { kind: "first-to", wins: (bestOf + 1) / 2 } : { kind: "open" };
    this.format = this.rung?.format ?? freeFormat;
    this.#hooks = hooks;
    this.#bot = this.#createBot();
    void this.#play(resumed?.moves ?? []);
  }

  get moves(): PastGame {
    return this.rounds.flatMap(({ signs }) => (signs ? [signs] : []));
  }

  get isUnderWay(): boolean {
    return this.rounds.length > 0 && !this.result;
  }

  /** Taps that come before the game is ready wait for it, so the first always plays. */
  pick(move: Sign | Departure): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(move);
    else this.#earlyTaps.push(move);
  }

  /** Call when another game takes its place, so that no tap of this one's is played later. */
  abandon(): void {
    this.#earlyTaps.length = 0;
  }

  /** Reads the earlier games, for the reader and for checking the last tell. Storage that is blocked gives none. */
  async recall(): Promise<void> {
    if (this.rung) return;
    const saved = await latestRounds(recalledRounds).catch(() => []);
    this.past = await gamesUnder(this.settings.rules, saved.map(createEntryReader()), this.id);
    if (this.#bot.recall) this.#bot = this.#createBot();
    this.#hooks.changed();
  }

  /** Both sides first repeat the `earlier` moves, which are already saved. */
  async #play(earlier: PastGame): Promise<void> {
    const hooks = this.#hooks;
    const recalled = this.recall();
    const waitsForPast = this.#bot.recall && earlier.length === 0;
    if (waitsForPast) await Promise.race([recalled, new Promise((resolve) => setTimeout(resolve, maxWaitForPast))]);
    const repeated = () => earlier[this.rounds.length];
    const record = this.#createRecorder();

    this.result = await playSolo({
      rules: this.settings.rules,
      format: this.format,
      prove: true,
      opponent: {
        choose: () => repeated()?.[1] ?? this.#bot.choose(),
        observe: (own, other) => this.#bot.observe?.(own, other),
        explain: (move) => this.#bot.explain?.(move),
      },
      ask: (_board, seal) => {
        this.seal = seal;
        hooks.changed();
        return repeated()?.[0] ?? this.#nextTap();
      },
      show: (shown) => {
        const isNew = !repeated();
        this.rounds.push(shown.round);
        this.last = isNew ? { ...shown, seal: this.seal } : { round: shown.round };
        if (!isNew) return;
        record(shown.round);
        hooks.advanced(this);
      },
    });
    hooks.advanced(this);
    hooks.changed();
  }

  async #nextTap(): Promise<Sign | Departure> {
    return this.#earlyTaps.shift() ?? new Promise((resolve) => (this.#answer = resolve));
  }

  #createRecorder(): (round: Round) => void {
    const entryOf = createEntryReader();
    const keep = (record: SavedRound) => {
      const entry = entryOf(record);
      if (typeof entry !== "string") addRounds([entry]).catch(this.#hooks.notSaved);
      return true;
    };
    return createRecorder(this.settings.rules, this.settings.opponent, keep, { gameId: this.id, rung: this.rung });
  }

  /** The opponent, having seen the earlier games and this one's rounds. */
  #createBot(): Opponent {
    const { opponent, rules } = this.settings;
    const bot: Opponent = bots[opponent]({ rules, rounds: 0, random: createRandom() });
    for (const game of this.past) bot.recall?.(game);
    for (const [person, computer] of this.moves) bot.observe?.(computer, person);
    return bot;
  }
}
