import { sum } from "../../engine/collections.ts";
import { byTime } from "../saved/latest.ts";

const maxSpans = 40;
const shortestSpan = 10;
/** Rounds are summed in chunks as they are read, and only whole chunks are sorted by time. Many small ones keep that accurate. */
const maxChunks = 64 * maxSpans;

/** How far from 0 a chart of these rates goes. It is at least 20, so that small swings look small. */
export const chartReach = (rates: readonly number[]): number => Math.max(20, ...rates.map(Math.abs));

/** Some consecutive rounds. `time` is that of the first. */
interface Chunk {
  readonly time: string;
  net: number;
  rounds: number;
}

/** Puts the chunks in order of time, and joins them in groups of `size`. */
function joinChunks(chunks: Chunk[], size: number): Chunk[] {
  chunks.sort(byTime);
  return Array.from({ length: Math.ceil(chunks.length / size) }, (_, index) => {
    const group = chunks.slice(index * size, (index + 1) * size);
    const time = group[0]?.time ?? "";
    return { time, net: sum(group.map(({ net }) => net)), rounds: sum(group.map(({ rounds }) => rounds)) };
  });
}

/** Net points over time, in bounded memory. Rounds may be added out of order, as imported ones are. */
export class Trend {
  /** In rounds. It doubles whenever there would be more than 40 spans. */
  spanLength = shortestSpan;
  #rounds = 0;
  #chunkLength = 1;
  #chunks: Chunk[] = [];

  add(time: string, gained: number): void {
    if (++this.#rounds > maxSpans * this.spanLength) this.spanLength *= 2;
    const last = this.#chunks.at(-1);
    if (last && last.rounds < this.#chunkLength) {
      last.net += gained;
      last.rounds++;
      return;
    }
    if (this.#chunks.length === maxChunks) {
      this.#chunks = joinChunks(this.#chunks, 2);
      this.#chunkLength *= 2;
    }
    this.#chunks.push({ time, net: gained, rounds: 1 });
  }

  /** Net points per 100 rounds in each span, oldest first. The last span may be short. */
  rates(): number[] {
    const spans = joinChunks(this.#chunks, this.spanLength / this.#chunkLength);
    return spans.map(({ net, rounds }) => Math.round((100 * net) / rounds));
  }
}
