import type { Outcome } from "../rules/vocabulary.ts";

const mostSpans = 40;

/** Net wins over time, in at most 40 spans of equal length that double as rounds are added. The last may be short. */
export class Trend {
  spanLength = 10;
  #spans: { net: number; rounds: number }[] = [];

  add(outcome: Outcome): void {
    const last = this.#spans.at(-1);
    if (last && last.rounds < this.spanLength) {
      last.net += outcome;
      last.rounds++;
      return;
    }
    if (this.#spans.length === mostSpans) this.#double();
    this.#spans.push({ net: outcome, rounds: 1 });
  }

  /** Net wins per 100 rounds in each span, oldest first. */
  rates(): number[] {
    return this.#spans.map(({ net, rounds }) => Math.round((100 * net) / rounds));
  }

  #double(): void {
    this.spanLength *= 2;
    this.#spans = this.#spans.flatMap((span, index, spans) =>
      index % 2 ? [] : { net: span.net + (spans[index + 1]?.net ?? 0), rounds: this.spanLength },
    );
  }
}
