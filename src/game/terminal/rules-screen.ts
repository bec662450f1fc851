import { wordsOf } from "../../engine/language/words.ts";
import { optimalMix } from "../../engine/rules/mix.ts";
import type { Rules, Sign } from "../../engine/rules/rules.ts";
import type { Display } from "../../ui/terminal/display.ts";
import { aligned, bar, wrap } from "../../ui/terminal/layout.ts";
import { whoBeatsWhom } from "../../ui/terminal/who-beats-whom.ts";
import type { RulesText } from "../text/rules.ts";

/** What `rps rules` shows. */
export function rulesScreen(say: RulesText, display: Display, rules: Rules): string[] {
  const { colours, columns } = display;
  const { name } = wordsOf(rules, say.language);
  const mix = optimalMix(rules);
  const share = (sign: Sign) => mix[sign] ?? 0;
  const largest = Math.max(...rules.signs.map(share));
  const rows = rules.signs.map((sign) => [
    name(sign),
    bar(display, share(sign) / largest),
    say.percent(share(sign), 1),
  ]);
  const worthless = rules.signs.filter((sign) => share(sign) === 0).map(name);
  const prose = (text: string) => wrap(text, Math.min(columns, 100));
  return [
    colours.bold(say.rules.heading(rules.name, rules.signs.length)),
    "",
    ...whoBeatsWhom({ rules, language: say.language, first: 1 }, display),
    "",
    colours.bold(say.rules.mix),
    ...aligned("llr", rows).map((row) => `  ${row}`),
    "",
    ...prose(say.rules.mixKey),
    ...prose(worthless.length ? say.rules.notWorthPlaying(worthless) : say.rules.allWorthPlaying),
  ];
}
