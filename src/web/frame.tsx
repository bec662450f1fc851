// What every screen of the page has: its language, its header, and a few controls.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type FrameText, frameText } from "../core/language/frame.ts";
import { type Language, languageOf, languages } from "../core/language/languages.ts";
import { keep, recall } from "./storage.ts";

/** A line may not break between French punctuation and its word. */
const withNoBreaks = (text: string) => text.replace(/ (?=[:;!?»%])/g, "\u00a0").replaceAll("« ", "«\u00a0");

/** The same texts, each passed through `change`. */
function mapTexts<Texts>(texts: Texts, change: (text: string) => string): Texts {
  if (typeof texts === "string") return change(texts) as Texts;
  if (typeof texts === "function") return ((...values: unknown[]) => mapTexts(texts(...values), change)) as Texts;
  if (Array.isArray(texts)) return texts.map((text) => mapTexts(text, change)) as Texts;
  if (!texts || Object.getPrototypeOf(texts) !== Object.prototype) return texts;
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, mapTexts(text, change)])) as Texts;
}

/** Someone's text, kept from reordering the sentence around it if it may run from right to left. */
const isolated = (text: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;

const Speech = createContext<{ say: FrameText; choose(language: Language): void } | undefined>(undefined);

/** `Texts` must be those that the page gave to `Speaking`. */
export const useSay = <Texts extends FrameText = FrameText>(): Texts => useContext(Speech)?.say as Texts;

export function Speaking({ texts, children }: { texts: Record<Language, FrameText>; children: ComponentChildren }) {
  const [language, setLanguage] = useState(
    [recall<string>("language") ?? "", ...navigator.languages].map(languageOf).find(Boolean) ?? "en",
  );
  const speech = useMemo(() => {
    function choose(chosen: Language): void {
      keep("language", chosen);
      setLanguage(chosen);
    }
    const say = language === "fr" ? mapTexts(texts.fr, withNoBreaks) : texts[language];
    return { say: { ...say, person: isolated }, choose };
  }, [language]);
  document.documentElement.lang = language;
  document.title = speech.say.frame.title;
  return <Speech.Provider value={speech}>{children}</Speech.Provider>;
}

export function LanguageMenu() {
  const [say, speech] = [useSay(), useContext(Speech)];
  return (
    <select
      aria-label={say.frame.language}
      value={say.language}
      onChange={({ currentTarget }) => speech?.choose(currentTarget.value as Language)}
    >
      {languages.map((code) => (
        <option key={code} value={code} lang={code}>
          {frameText[code].languageName}
        </option>
      ))}
    </select>
  );
}

interface FrameProps {
  /** The game's name unless given. */
  title?: string;
  /** In place of the language menu. */
  corner?: ComponentChildren;
  /** Whether the screen must fit the window, with nothing to scroll. */
  fitted?: boolean;
  children: ComponentChildren;
}

export function Frame({ title, corner, fitted, children }: FrameProps) {
  const say = useSay();
  return (
    <main class={fitted ? "fitted" : undefined}>
      <header>
        <h1 dir="auto">{withNoBreaks(title || say.frame.title)}</h1>
        {corner ?? <LanguageMenu />}
      </header>
      {children}
    </main>
  );
}

/** A button that opens a sheet over the screen. */
export function Sheet({ label, children }: { label: string; children: ComponentChildren }) {
  const say = useSay();
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => void (isOpen && dialog.current?.showModal()), [isOpen]);
  return (
    <>
      <button type="button" class="round" aria-label={label} onClick={() => setOpen(true)}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M5 7h14M5 12h14M5 17h14" />
        </svg>
      </button>
      {isOpen && (
        <dialog ref={dialog} aria-label={label} onClose={() => setOpen(false)}>
          <form method="dialog" class="spread">
            <LanguageMenu />
            <button type="submit">{say.frame.close}</button>
          </form>
          {children}
        </dialog>
      )}
    </>
  );
}

export const Alert = ({ text }: { text: string | false | undefined }) => (
  <p class="alert" role="alert">
    {text}
  </p>
);

interface ChoiceProps {
  legend: string;
  name: string;
  choices: Record<string, string>;
  /** The first unless given. */
  chosen?: string;
  onChoose?(value: string): void;
}

export function Choice({ legend, name, choices, chosen = Object.keys(choices)[0], onChoose }: ChoiceProps) {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {Object.entries(choices).map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            value={value}
            defaultChecked={value === chosen}
            onChange={() => onChoose?.(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
