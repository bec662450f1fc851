// What the page's script is given: each ranked bot's side of its pairs. It is compressed, since replays are most of it.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Language } from "../../engine/language/languages.ts";
import type { Rules, Seat } from "../../engine/rules/rules.ts";
import type { Entrant } from "../entrant.ts";
import type { Estimate } from "../estimate.ts";
import type { MatchCommand } from "../match-command.ts";

export interface OpponentData extends Estimate {
  /** Its index in `names`. */
  readonly bot: number;
  readonly matches: number;
  readonly matchesWon: number;
  /** Whether this opponent counts in the chosen bot's mean. */
  readonly isCounted: boolean;
  readonly hasForfeited: boolean;
  /** The mean score at each of `checkpoints(rounds)`. */
  readonly curve: readonly number[];
  readonly worst: {
    readonly number: number;
    readonly return: number;
    /** The chosen bot's seat in the replay. */
    readonly seat: Seat;
    readonly replay: string;
    /** A sentence for each. */
    readonly forfeits: readonly string[];
    /** How many rounds the chosen bot lost by forfeiting. */
    readonly roundsForfeited: number;
  };
}

export interface ReportData {
  readonly language: Language;
  readonly rules: Rules;
  readonly rounds: number;
  readonly command: MatchCommand;
  /** As the bots are shown. */
  readonly names: readonly string[];
  /** As they are given on a command line. */
  readonly arguments: readonly Pick<Entrant, "name" | "replay">[];
  /** Best first, each with its opponents worst first. */
  readonly ranked: readonly {
    readonly bot: number;
    readonly opponents: readonly OpponentData[];
    readonly habits: readonly string[];
  }[];
  readonly habitsTitle: string;
}

// Browsers' own DecompressionStream is newer than the oldest that we support.
export const pack = (data: ReportData): string => btoa(strFromU8(deflateSync(strToU8(JSON.stringify(data))), true));

export const unpack = (packed: string): ReportData => JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));
