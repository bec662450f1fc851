// Reading the values in a rule set's data, with errors that name the line.
import { excerpt, printable } from "../strings.ts";
import { RulesError, type RulesFault } from "./rules-error.ts";

export const ruleLimits = {
  signs: 128,
  points: 100,
  word: 32,
  verb: 100,
  bytes: 2 ** 20,
  nesting: 8,
  /** Values and punctuation marks. The most signs, with every win spelt out, need well under this. */
  tokens: 200_000,
};

/** The keys that a rule file may have, besides `mix`, which is ignored. */
export const ruleKeys = ["name", "signs", "wins", "beats", "ties", "words", "emoji"] as const;

/** Where a value is in the data: a key or an index for each level. */
export type Path = readonly (string | number)[];

/** Letter case and the way that an accent is encoded make no difference to a key, a name, a sign or a verb. */
export const canonical = (text: string): string => text.trim().toLowerCase().normalize("NFC");

/** A sign's one-word id, from its name as it is spelt: "Video Game" gives "video-game", and "T.V." gives "tv". */
export const signId = (name: string): string =>
  canonical(name)
    .replace(/([\p{L}\p{N}])\.(?!\d)/gu, "$1")
    .replace(/[\s'’]+/g, "-");

/** One value in the data. `list`, `entries` and `text` give it in that shape, or throw a RulesError with its line. */
export class RuleValue {
  readonly #value: unknown;
  readonly #path: Path;
  readonly #lineOf: (path: Path) => number | undefined;

  constructor(value: unknown, path: Path, lineOf: (path: Path) => number | undefined) {
    this.#value = value;
    this.#path = path;
    this.#lineOf = lineOf;
  }

  get line(): number | undefined {
    return this.#lineOf(this.#path);
  }

  refuse(...fault: RulesFault): never {
    throw new RulesError(fault, this.line);
  }

  get isText(): boolean {
    return typeof this.#value === "string" && this.#value !== "";
  }

  /** Some other text, such as a part of this value or its key, whose errors name this value's line. */
  standingFor(text: string): RuleValue {
    return new RuleValue(text, this.#path, this.#lineOf);
  }

  /** A key with nothing after it counts as an empty list here, and as an empty map in `entries`. */
  list(min = 0, max = Number.POSITIVE_INFINITY): RuleValue[] {
    const items = this.#value || [];
    if (!Array.isArray(items) || items.length < min || items.length > max) return this.#misshapen();
    return items.map((item, index) => this.#child(item, index));
  }

  /** The keys are canonical. */
  entries(): [key: string, value: RuleValue, keyAsSpelt: string][] {
    const map = this.#value || {};
    if (typeof map !== "object" || Array.isArray(map)) return this.#misshapen();
    return Object.entries(map).map(([key, value]) => [canonical(key), this.#child(value, key), key]);
  }

  /** Refuses text that is too long or holds control codes, so the result is safe to show anywhere. */
  text(maxLength = ruleLimits.word): string {
    if (typeof this.#value !== "string" && typeof this.#value !== "number") return this.#misshapen();
    const text = String(this.#value).trim().normalize("NFC");
    if (text === "") return this.#misshapen();
    if ([...text].length > maxLength) return this.refuse("tooLong", excerpt(text), maxLength);
    return printable(text) === text ? text : this.refuse("controlCode", excerpt(text));
  }

  #child(value: unknown, step: string | number): RuleValue {
    return new RuleValue(value, [...this.#path, step], this.#lineOf);
  }

  #misshapen(): never {
    const key = ruleKeys.find((known) => known === canonical(String(this.#path[0])));
    return key ? this.refuse("misshapen", key) : this.refuse("notRules");
  }
}
