// What the page's script is given: each ranked bot's side of its pairs. It is compressed, since replays are most of it.

import type { Language } from "../../engine/language/languages.ts";
import type { Rules, Seat } from "../../engine/rules/rules.ts";
import type { Estimate } from "../estimate.ts";
import type { MatchCommand } from "../match-command.ts";

export interface OpponentData extends Estimate {
  /** Its index in `names`. */
  readonly bot: number;
  readonly matches: number;
  readonly matchesWon: number;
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
  readonly labels: readonly string[];
  /** Best first, each with its opponents worst first. */
  readonly ranked: readonly {
    readonly bot: number;
    readonly opponents: readonly OpponentData[];
    readonly habits: readonly string[];
  }[];
  readonly habitsTitle: string;
}

const through = (part: string | Uint8Array<ArrayBuffer>, stream: CompressionStream | DecompressionStream) =>
  new Response(new Blob([part]).stream().pipeThrough(stream));

export async function pack(data: ReportData): Promise<string> {
  const bytes = new Uint8Array(await through(JSON.stringify(data), new CompressionStream("gzip")).arrayBuffer());
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

export function unpack(packed: string): Promise<ReportData> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length).map((_byte, at) => binary.charCodeAt(at));
  return through(bytes, new DecompressionStream("gzip")).json() as Promise<ReportData>;
}
