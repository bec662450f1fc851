import { sum } from "../../engine/collections.ts";

const maxSpans = 40;

/** How far from 0 a chart of these rates goes. It is at least 20, so that small swings look small. */
export const chartReach = (rates: readonly number[]): number => Math.max(20, ...rates.map(Math.abs));

/** Net points over time, in at most 40 spans of equal length that double as rounds are added. The last may be short. */
export class Trend {
  spanLength = 10;
  #spans: { net: number; rounds: number }[] = [];

  add(gained: number): void {
    const last = this.#spans.at(-1);
    if (last && last.rounds < this.spanLength) {
      last.net += gained;
      last.rounds++;
      return;
    }
    if (this.#spans.length === maxSpans) this.#mergePairs();
    this.#spans.push({ net: gained, rounds: 1 });
  }

  /** Net points per 100 rounds in each span, oldest first. */
  rates(): number[] {
    return this.#spans.map(({ net, rounds }) => Math.round((100 * net) / rounds));
  }

  #mergePairs(): void {
    this.spanLength *= 2;
    const nets = this.#spans.map(({ net }) => net);
    this.#spans = Array.from({ length: maxSpans / 2 }, (_, pair) => ({
      net: sum(nets.slice(2 * pair, 2 * pair + 2)),
      rounds: this.spanLength,
    }));
  }
}
