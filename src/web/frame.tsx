// What every screen of the page has: its language, its header, and a few controls.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { type Language, languageOf, languages } from "../core/language/languages.ts";
import { type PageText, pageText } from "../core/language/page.ts";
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
export const isolated = (text: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;

const texts: Record<Language, PageText> = {
  en: { ...pageText.en, person: isolated },
  fr: { ...mapTexts(pageText.fr, withNoBreaks), person: isolated },
};

const Speech = createContext({ say: texts.en, choose(_language: Language) {} });

export const useSay = (): PageText => useContext(Speech).say;

export function Speaking({ children }: { children: ComponentChildren }) {
  const [language, setLanguage] = useState(
    [recall<string>("language") ?? "", ...navigator.languages].map(languageOf).find(Boolean) ?? "en",
  );
  document.documentElement.lang = language;
  document.title = texts[language].page.title;
  function choose(chosen: Language): void {
    keep("language", chosen);
    setLanguage(chosen);
  }
  return <Speech.Provider value={{ say: texts[language], choose }}>{children}</Speech.Provider>;
}

export function LanguageMenu() {
  const { say, choose } = useContext(Speech);
  return (
    <select
      aria-label={say.page.language}
      value={say.language}
      onChange={({ currentTarget }) => choose(currentTarget.value as Language)}
    >
      {languages.map((code) => (
        <option key={code} value={code} lang={code}>
          {pageText[code].page.languageName}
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
        <h1 dir="auto">{withNoBreaks(title || say.page.title)}</h1>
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
            <button type="submit">{say.page.close}</button>
          </form>
          {children}
        </dialog>
      )}
    </>
  );
}

export function CopyButton({ label, text }: { label: string; text: string }) {
  const say = useSay();
  const [copied, setCopied] = useState("");
  const words = useRef<HTMLSpanElement>(null);
  function copy(): void {
    // A plain-http page has no navigator.clipboard, but this works everywhere.
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    // Safari copies only while something is selected.
    if (words.current) getSelection()?.selectAllChildren(words.current);
    document.addEventListener("copy", fill);
    if (document.execCommand("copy")) setCopied(text);
    document.removeEventListener("copy", fill);
    getSelection()?.removeAllRanges();
    setTimeout(() => setCopied(""), 2000);
  }
  return (
    <button type="button" onClick={copy}>
      <span ref={words} class="selectable" aria-live="polite">
        {copied === text ? say.page.copied : label}
      </span>
    </button>
  );
}

/** The screen is drawn again this often, in milliseconds, for as long as that is given. */
export function useRedraw(every?: number): () => void {
  const [, setCount] = useState(0);
  const redraw = () => setCount((count) => count + 1);
  useEffect(() => {
    const timer = every && setInterval(redraw, every);
    return () => clearInterval(timer);
  }, [every]);
  return redraw;
}

export const Alert = ({ text }: { text: string | false | undefined }) => (
  <p class="alert" role="alert">
    {text}
  </p>
);
