// The hands, the stage on which two of them meet, and the buttons that throw one.

import { lookUp } from "../../engine/collections.ts";
import { emojiOf, signName, wordsOf } from "../../engine/language/words.ts";
import { classic } from "../../engine/rules/built-in.ts";
import type { Outcome, Rules, Sign } from "../../engine/rules/rules.ts";
import { capitalise, joinWords } from "../../engine/strings.ts";
import { useSay } from "./language.tsx";

const curled = (y: number) => `M58 ${y}h12`;

/** The strokes of each left-side hand, from the little finger to the thumb. They are drawn thick and round. */
const drawings = {
  rock: [curled(74), "M58 60h17", "M58 46h19", "M58 32h16", "M40 30l14 5 6 17"],
  paper: ["M58 74l33 3", "M58 60l45 1", "M58 46l50-1", "M58 32l44-3", "M38 32l12-15 16-5"],
  scissors: [curled(74), "M58 61h14", "M58 47l47 9", "M58 33l44-14", "M38 42l14 7 10 13"],
  lizard: ["M56 30q28-9 42 13", "M54 25q32-11 48 15", "M42 68q26 8 52-8"],
  spock: ["M58 73l32 12", "M58 60l43 12", "M58 45l46-13", "M58 32l40-13", "M38 32l7-16 12-7"],
  well: ["M52 31a25 25 0 0 1 46 15", "M48 67a27 25 0 0 0 50-15"],
};

/** Two letters that stand for a name: its first two or, if it has several words, the first of two of them. */
function initialsOf(name: string): string {
  const [first = [], second] = name.split(/[ -]/).map((word) => [...word]);
  return second ? `${first[0]}${second[0] ?? ""}`.toUpperCase() : capitalise(first.slice(0, 2).join(""));
}

export function Hand({ rules, sign }: { rules: Rules; sign: Sign }) {
  const say = useSay();
  const strokes = lookUp(rules.emoji, sign) ? undefined : lookUp(drawings, sign);
  if (!strokes) {
    const [emoji] = emojiOf(rules, sign);
    return (
      <span class={emoji ? "hand emoji" : "hand lettered"} aria-hidden="true">
        {emoji ?? initialsOf(signName(sign, say.language, rules))}
      </span>
    );
  }
  const finger = (d: string) => [<path key={`${d} edge`} class="edge" d={d} />, <path key={d} class="skin" d={d} />];
  const palm = "M16 38q10-13 24-13h17v56h-17q-14 0-24-12z";
  const isRing = strokes.length < 5;
  return (
    <svg class={sign === "rock" ? "hand short" : "hand"} viewBox="0 0 120 100" aria-hidden="true">
      <path class="palm-edge" d={palm} />
      {(isRing ? strokes : strokes.slice(0, -1)).flatMap(finger)}
      <path class="palm" d={palm} />
      {!isRing && strokes.slice(-1).flatMap(finger)}
      {!isRing && <circle class="palm" cx="36" cy="42" r="13" />}
      <rect class="cuff" x="2" y="31" width="16" height="45" rx="4" />
    </svg>
  );
}

/** The three hands, as an emblem. */
export const Logo = () => (
  <div class="logo" aria-hidden="true">
    {classic.signs.map((sign) => (
      <Hand key={sign} rules={classic} sign={sign} />
    ))}
  </div>
);

interface StageSide {
  readonly name: string;
  /** A closed fist when there is none to show. */
  readonly sign?: Sign;
  readonly score?: number;
}

interface StageProps {
  rules: Rules;
  /** The viewer's own side first. */
  sides: readonly [StageSide, StageSide];
  /** The viewer's outcome, once both signs are shown. */
  outcome?: Outcome;
  /** The hands are thrown each time that this changes, and not at all without it. */
  throwKey?: string;
}

export function Stage({ rules, sides, outcome, throwKey }: StageProps) {
  const say = useSay();
  const winner = outcome === 1 ? 0 : 1;
  const resultFor = (seat: number) => (seat === winner ? "won" : "lost");
  return (
    <div
      class={joinWords("stage", throwKey && "thrown", sides[0].name === say.round.you && "played-by-me")}
      key={throwKey}
    >
      {sides.map(({ name, sign, score }, seat) => (
        <div
          key={seat ? "theirs" : "mine"}
          class={joinWords("side", seat ? "theirs" : "mine", Boolean(outcome) && resultFor(seat))}
        >
          <p class="who">
            <bdi>{name}</bdi> {score !== undefined && <b class="late">{score}</b>}
          </p>
          <div class="arm">
            {throwKey && (
              <div class="fist">
                <Hand rules={classic} sign="rock" />
              </div>
            )}
            <div class="shown">{sign ? <Hand rules={rules} sign={sign} /> : <Hand rules={classic} sign="rock" />}</div>
          </div>
          <p class="sign late">{sign ? signName(sign, say.language, rules) : "\u00a0"}</p>
        </div>
      ))}
    </div>
  );
}

interface SignButtonsProps {
  rules: Rules;
  isLive: boolean;
  picked?: Sign;
  onPick(sign: Sign): void;
}

/** Buttons that aren't live are marked `aria-disabled`, since a truly disabled one would lose the keyboard's focus. */
export function SignButtons({ rules, isLive, picked, onPick }: SignButtonsProps) {
  const say = useSay();
  const count = rules.signs.length;
  return (
    <div class={joinWords("signs", count > 3 && "many", (count === 4 || count > 6) && "fours")}>
      {rules.signs.map((sign) => (
        <button
          key={sign}
          type="button"
          aria-pressed={sign === picked}
          aria-disabled={!isLive}
          onClick={() => isLive && onPick(sign)}
        >
          <Hand rules={rules} sign={sign} />
          <bdi>{capitalise(signName(sign, say.language, rules))}</bdi>
        </button>
      ))}
    </div>
  );
}

export function RulesList({ rules }: { rules: Rules }) {
  const say = useSay();
  const { why } = wordsOf(rules, say.language);
  const winsOf = (sign: Sign) => rules.wins.filter(([winner]) => winner === sign);
  return (
    <details>
      <summary>{say.frame.whoBeatsWhom}</summary>
      {rules.signs.map((sign) => (
        <p key={sign} class="faint">
          {capitalise(winsOf(sign).map(why).join(", "))}
        </p>
      ))}
    </details>
  );
}

export const Confetti = () => (
  <div class="confetti" aria-hidden="true">
    {Array.from({ length: 12 }, (_, piece) => (
      <i key={piece} />
    ))}
  </div>
);
