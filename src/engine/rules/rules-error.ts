import { type CodedMessage, type Language, wordMessage } from "../language/languages.ts";
import { type MistakesText, mistakesText } from "./mistakes-text.ts";

export type RulesFault = CodedMessage<MistakesText["ruleFaults"]>;

/** What is wrong with a rule set. Its `message` is in English, and `explain` gives it in any language. */
export class RulesError extends Error {
  readonly fault: RulesFault;
  /** Counted from 1. Undefined unless the rules came as text. */
  readonly line: number | undefined;

  /** The further mistakes that were found at the same time. */
  readonly others: readonly RulesError[];

  constructor(fault: RulesFault, line?: number, others: readonly RulesError[] = []) {
    super();
    this.fault = fault;
    this.line = line;
    this.others = others;
    this.message = this.explain("en");
  }

  /** A line for each mistake. */
  explain(language: Language): string {
    const say = mistakesText[language];
    const cause = wordMessage(say.ruleFaults, this.fault);
    const own = this.line ? say.onLine(this.line, cause) : cause;
    return [own, ...this.others.map((other) => other.explain(language))].join("\n");
  }
}

const maxMistakes = 20;

/** Gathers the mistakes in many entries, so that they can all be named at once. */
export class Mistakes {
  readonly #found: RulesError[] = [];

  /** Maps the items, leaving out each one for which `read` throws a RulesError. */
  map<Item, Result>(items: readonly Item[], read: (item: Item) => Result): Result[] {
    return items.flatMap((item) => {
      try {
        return [read(item)];
      } catch (error) {
        if (!(error instanceof RulesError)) throw error;
        this.#found.push(error);
        if (this.#found.length >= maxMistakes) this.throwIfAny();
        return [];
      }
    });
  }

  /** Throws the earliest in the file, with the rest as its `others`. */
  throwIfAny(): void {
    const [first, ...others] = this.#found.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    if (first) throw new RulesError(first.fault, first.line, others);
  }
}
