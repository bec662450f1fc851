// The page's language: choosing it, remembering it, and giving its texts to every component.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { withNoBreaks } from "../../engine/language/fr.ts";
import { type Language, languageOf, languages } from "../../engine/language/languages.ts";
import { type FrameText, frameText } from "../text/page.ts";
import { loadItem, saveItem } from "./storage.ts";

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

const LanguageContext = createContext<{ say: FrameText; choose(language: Language): void } | undefined>(undefined);

/** `Texts` must be those that the page gave to `LanguageProvider`. */
export const useSay = <Texts extends FrameText = FrameText>(): Texts => useContext(LanguageContext)?.say as Texts;

/** The one chosen last time, or else the browser's. */
function firstLanguage(): Language {
  const wanted = [loadItem<string>("language") ?? "", ...navigator.languages];
  return wanted.map(languageOf).find(Boolean) ?? "en";
}

export function LanguageProvider({
  texts,
  children,
}: {
  texts: Record<Language, FrameText>;
  children: ComponentChildren;
}) {
  const [language, setLanguage] = useState(firstLanguage);
  const context = useMemo(() => {
    function choose(chosen: Language): void {
      saveItem("language", chosen);
      setLanguage(chosen);
    }
    const say = language === "fr" ? mapTexts(texts.fr, withNoBreaks) : texts[language];
    return { say: { ...say, displayName: isolated }, choose };
  }, [language]);
  document.documentElement.lang = language;
  document.title = context.say.frame.title;
  return <LanguageContext.Provider value={context}>{children}</LanguageContext.Provider>;
}

export function LanguageMenu() {
  const say = useSay();
  const context = useContext(LanguageContext);
  return (
    <select
      aria-label={say.frame.language}
      value={say.language}
      onChange={({ currentTarget }) => context?.choose(currentTarget.value as Language)}
    >
      {languages.map((code) => (
        <option key={code} value={code} lang={code}>
          {frameText[code].languageName}
        </option>
      ))}
    </select>
  );
}
