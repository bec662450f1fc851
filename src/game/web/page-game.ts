import { type BotName, bots } from "../../bots/catalogue.ts";
import type { Departure, Format, Round } from "../../engine/match.ts";
import { createRandom } from "../../engine/random.ts";
import { classic } from "../../engine/rules/built-in.ts";
import type { Rules, Sign } from "../../engine/rules/rules.ts";
import { type Challenge, startChallenge } from "../ladder/challenge.ts";
import { tryFormat } from "../ladder/ladder.ts";
import { Owl } from "../owl/owl.ts";
import { createEntryReader, gamesUnder, type SavedRound } from "../saved/entries.ts";
import { createGameId, createRecorder } from "../saved/recorder.ts";
import {
  type Cue,
  type Opponent,
  type PastGame,
  playSolo,
  roundsForTell,
  type ShownRound,
  type SoloResult,
} from "../solo.ts";
import type { OpponentId } from "../text/page.ts";
import { addRounds, latestRounds } from "./store.ts";

/** What is chosen for free play. */
export interface Settings {
  readonly opponent: BotName;
  readonly rules: Rules;
  /** 0 for open play. */
  readonly bestOf: number;
}

/** A game so far, from which it can go on when the page is next opened. */
export interface GameSoFar {
  readonly id: string;
  readonly moves: PastGame;
  /** In open play, the round after which the owl gives its verdict. Version 0.4.0 didn't store it. */
  readonly verdictAt?: number;
}

interface PageGameHooks {
  changed(): void;
  /** Called after each new round, and when the result is shown. */
  advanced(game: PageGame): void;
  notSaved(): void;
}

/** The reader starts from this many of the latest rounds: few enough to take in between two frames on a slow phone. */
export const recalledRounds = 300;
/** In milliseconds. If storage takes longer, the reader starts without its past, and takes that in when it comes. */
const maxWaitForPast = 1000;
/** In milliseconds: how long the deciding throw stays on the screen before the result. */
const lastThrowTime = 1400;

const delay = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** One game on the page. It runs `playSolo`, and answers each request for a move with a tap. */
export class PageGame {
  readonly id: string;
  readonly choice: Settings | Challenge;
  readonly challenge: Challenge | undefined;
  readonly opponent: OpponentId;
  readonly rules: Rules = classic;
  readonly bestOf: number = 0;
  readonly format: Format = tryFormat;
  /** As in `GameSoFar`. It is later than usual if the player has had their card, and is playing on. */
  readonly verdictAt: number;
  /** Each round, with the seal that was shown before it. */
  readonly rounds: (ShownRound & { readonly seal?: string })[] = [];
  /** The seal of the computer's next move, and the cue that goes with it. */
  seal: string | undefined;
  cue: Cue | undefined;
  past: readonly PastGame[] = [];
  result: SoloResult | undefined;
  /** False until the player has had time to see the deciding throw. */
  showsResult = false;
  readonly #hooks: PageGameHooks;
  /** The moves from an earlier visit, which are already saved. */
  readonly #earlier: PastGame;
  #bot: Opponent;
  #isAbandoned = false;
  readonly #earlyTaps: (Sign | Departure)[] = [];
  #answer: ((move: Sign | Departure) => void) | undefined;

  constructor(choice: Settings | Challenge, hooks: PageGameHooks, resumed?: GameSoFar) {
    this.id = resumed?.id ?? createGameId();
    this.choice = choice;
    this.opponent = choice.opponent;
    if ("rules" in choice) {
      this.rules = choice.rules;
      this.bestOf = choice.bestOf;
      this.format = choice.bestOf ? { kind: "first-to", wins: (choice.bestOf + 1) / 2 } : { kind: "open" };
    } else this.challenge = choice;
    this.#hooks = hooks;
    this.#earlier = resumed?.moves ?? [];
    this.verdictAt = resumed?.verdictAt ?? roundsForTell;
    this.#bot = this.#createBot();
    void this.#play();
  }

  get last() {
    return this.rounds.at(-1);
  }

  get moves(): PastGame {
    return this.rounds.flatMap(({ round }) => (round.signs ? [round.signs] : []));
  }

  /** Whether the game is from an earlier visit, and has had no round since. */
  get isJustResumed(): boolean {
    const isPlayingOn = this.verdictAt > roundsForTell;
    return !isPlayingOn && this.rounds.length > 0 && this.rounds.length === this.#earlier.length;
  }

  /** The opponent, if it is the owl. */
  get owl(): Owl | undefined {
    return this.#bot instanceof Owl ? this.#bot : undefined;
  }

  /** What it takes to go on with the game, even before its earlier moves have been repeated. Undefined unless it is under way. */
  get soFar(): GameSoFar | undefined {
    const moves = this.rounds.length < this.#earlier.length ? this.#earlier : this.moves;
    return moves.length > 0 && !this.result ? { id: this.id, moves, verdictAt: this.verdictAt } : undefined;
  }

  get isUnderWay(): boolean {
    return this.soFar !== undefined;
  }

  /** Taps that come before the game is ready wait for it, so the first always plays. */
  pick(move: Sign | Departure): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(move);
    else this.#earlyTaps.push(move);
  }

  /** Call when another game takes its place, so that this one plays and reports nothing more. */
  abandon(): void {
    this.#isAbandoned = true;
    this.#earlyTaps.length = 0;
  }

  /** Reads the earlier games, for the reader and for checking the last tell. Storage that is blocked gives none. */
  async recall(): Promise<void> {
    if (this.challenge) return;
    const saved = await latestRounds(recalledRounds).catch(() => []);
    this.past = gamesUnder(this.rules, saved.map(createEntryReader()), this.id);
    if (this.#bot.recall) this.#bot = this.#createBot();
    this.#hooks.changed();
  }

  /** Both sides first repeat the moves from an earlier visit, and then the game goes on from taps. */
  async #play(): Promise<void> {
    const hooks = this.#hooks;
    const recalled = this.recall();
    const waitsForPast = this.#bot.recall && this.#earlier.length === 0;
    if (waitsForPast) await Promise.race([recalled, delay(maxWaitForPast)]);
    const repeated = () => this.#earlier[this.rounds.length];
    const record = this.#createRecorder();

    this.result = await playSolo({
      rules: this.rules,
      format: this.format,
      prove: true,
      opponent: {
        // A character is seeded by the game's id, so it repeats its own moves, and its cues with them.
        choose: () => (!this.challenge && repeated()?.[1]) || this.#bot.choose(),
        observe: (own, other) => this.#bot.observe?.(own, other),
        cue: (move) => this.#bot.cue?.(move),
      },
      ask: (_board, seal, cue) => {
        this.seal = seal;
        this.cue = cue;
        return repeated()?.[0] ?? this.#nextTap();
      },
      show: (shown) => {
        const isNew = !repeated();
        this.rounds.push(isNew ? { ...shown, seal: this.seal } : { round: shown.round, cue: shown.cue });
        if (!isNew) return;
        record(shown.round);
        hooks.advanced(this);
      },
    });
    this.cue = undefined;
    if (this.result.ending.reason === "completed") {
      hooks.changed();
      await delay(lastThrowTime);
    }
    if (this.#isAbandoned) return;
    this.showsResult = true;
    hooks.advanced(this);
    hooks.changed();
  }

  async #nextTap(): Promise<Sign | Departure> {
    this.#hooks.changed();
    return this.#earlyTaps.shift() ?? new Promise((resolve) => (this.#answer = resolve));
  }

  #createRecorder(): (round: Round) => void {
    const entryOf = createEntryReader();
    const keep = (record: SavedRound) => {
      const entry = entryOf(record);
      if (typeof entry !== "string") addRounds([entry]).catch(this.#hooks.notSaved);
      return true;
    };
    return createRecorder(this.rules, this.opponent, keep, { gameId: this.id, challenge: this.challenge });
  }

  /** The opponent, having seen the earlier games and this one's rounds. */
  #createBot(): Opponent {
    const { choice, rules } = this;
    if (!("rules" in choice)) return startChallenge(choice, createRandom(this.id));
    const setup = { rules, rounds: 0, random: createRandom() };
    const bot: Opponent = choice.opponent === "reader" ? new Owl(setup) : bots[choice.opponent](setup);
    for (const game of this.past) bot.recall?.(game);
    for (const [person, computer] of this.moves) bot.observe?.(computer, person);
    return bot;
  }
}
