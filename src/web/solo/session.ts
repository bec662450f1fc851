import { type BotName, bots } from "../../core/bots/catalogue.ts";
import type { Departure, Format } from "../../core/match.ts";
import { createRandom } from "../../core/random.ts";
import type { Rules, Sign } from "../../core/rules/rules.ts";
import { createEntryReader, gamesUnder } from "../../core/solo/entries.ts";
import { type Opponent, type PastGame, playSolo, type ShownRound, type SoloResult } from "../../core/solo/game.ts";
import { createRecorder } from "../../core/solo/record.ts";
import { addRounds, latestRounds } from "./store.ts";

export interface Settings {
  readonly opponent: BotName;
  readonly rules: Rules;
  /** 0 for open play. */
  readonly bestOf: number;
  readonly prove: boolean;
}

/** The reader starts from this many of the latest rounds: few enough to take in between two frames on a slow phone. */
const recalledRounds = 300;

/** One game on the page: the core's solo game, with a tap in answer to each question. */
export class Session {
  readonly settings: Settings;
  readonly format: Format;
  last: ShownRound | undefined;
  seal: string | undefined;
  past: readonly PastGame[] = [];
  result: SoloResult | undefined;
  readonly #early: (Sign | Departure)[] = [];
  #answer: ((move: Sign | Departure) => void) | undefined;

  constructor(settings: Settings, changed: () => void, onNotSaved: () => void) {
    const { rules, opponent: name, bestOf, prove } = settings;
    const opponent: Opponent = bots[name]({ rules, rounds: 0, random: createRandom() });
    const entryOf = createEntryReader();
    this.settings = settings;
    this.format = bestOf ? { kind: "first-to", wins: (bestOf + 1) / 2 } : { kind: "open" };

    const save = createRecorder(rules, name, (record) => {
      const entry = entryOf(record);
      if (typeof entry !== "string") addRounds([entry]).catch(onNotSaved);
      return true;
    });
    const play = async () => {
      this.result = await playSolo({
        rules,
        format: this.format,
        opponent,
        prove,
        past: this.past,
        save,
        ask: (_board, seal) => {
          this.seal = seal;
          changed();
          return this.#early.shift() ?? new Promise((resolve) => (this.#answer = resolve));
        },
        show: (shown) => {
          this.last = shown;
        },
      });
      changed();
    };
    void (opponent.recall ? this.#recall().then(play) : play());
  }

  /** Taps that come before the game is ready wait for it, so the first always plays. */
  pick(move: Sign | Departure): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(move);
    else this.#early.push(move);
  }

  /** Storage that is blocked, or slow to answer, leaves the reader with no past. */
  async #recall(): Promise<void> {
    const reading = latestRounds(recalledRounds).then((rounds) =>
      gamesUnder(this.settings.rules, rounds.map(createEntryReader())),
    );
    const patience = new Promise<PastGame[]>((resolve) => setTimeout(resolve, 1000, []));
    this.past = await Promise.race([reading.catch(() => []), patience]);
  }
}
