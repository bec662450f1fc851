import { signName } from "../../engine/language/words.ts";
import { builtInRulesNamed } from "../../engine/rules/built-in.ts";
import { Choice } from "../../ui/web/frame.tsx";
import { RulesList } from "../../ui/web/hands.tsx";
import { useSay } from "../../ui/web/language.tsx";
import type { GamePageText } from "../text/page.ts";
import type { Settings } from "./page-game.ts";
import { matchLengths, type Preferences } from "./preferences.ts";

interface SettingsFormProps {
  preferences: Preferences;
  onChange(changes: Partial<Settings>): void;
  onProve(prove: boolean): void;
}

export function SettingsForm({ preferences: { rules, bestOf, prove }, onChange, onProve }: SettingsFormProps) {
  const { solo, frame, language } = useSay<GamePageText>();
  const formats = Object.fromEntries(matchLengths.map((rounds) => [rounds, solo.formats.bestOf(rounds)]));
  const initials = rules.signs.map((sign) => signName(sign, language).charAt(0).toUpperCase());
  // Letters are offered only where each sign has its own.
  const letters = new Set(initials).size === initials.length ? initials : [];
  return (
    <>
      <Choice
        legend={frame.rules}
        name="rules"
        choices={frame.ruleSets}
        chosen={rules.name}
        onChoose={(chosen) => onChange({ rules: builtInRulesNamed(chosen) })}
      />
      <Choice
        legend={solo.format}
        name="format"
        choices={{ 0: solo.formats.open, ...formats }}
        chosen={String(bestOf)}
        onChoose={(chosen) => onChange({ bestOf: Number(chosen) })}
      />
      <label class="check">
        <input type="checkbox" checked={prove} onChange={() => onProve(!prove)} />
        {solo.prove}
      </label>
      {prove && <p class="faint">{solo.proof.how}</p>}
      <RulesList rules={rules} />
      <p class="faint">{solo.keys(rules.signs.length, letters)}</p>
    </>
  );
}
