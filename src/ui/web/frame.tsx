// What every screen of the page has: its header, and a few controls.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { joinWords } from "../../engine/strings.ts";
import { useSteady } from "./hooks.ts";
import { LanguageMenu, useSay, withNoBreaks } from "./language.tsx";

interface FrameProps {
  /** By default, the game's name. */
  title?: string;
  /** In place of the language menu. */
  corner?: ComponentChildren;
  /** Whether the screen must fit the window, with nothing to scroll. */
  fitted?: boolean;
  /** Names what is on the screen. Each time that it changes, taps are ignored for a moment. */
  screen?: string;
  children: ComponentChildren;
}

export function Frame({ title, corner, fitted, screen, children }: FrameProps) {
  const say = useSay();
  const isSteady = useSteady(screen);
  return (
    <main class={joinWords(fitted && "fitted", !isSteady && "settling")}>
      <header>
        <h1 dir="auto">{withNoBreaks(title || say.frame.title)}</h1>
        {corner ?? <LanguageMenu />}
      </header>
      {children}
    </main>
  );
}

/** The menu button, and the dialog that it opens over the screen. */
export function MenuDialog({ label, children }: { label: string; children: ComponentChildren }) {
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
  /** By default, the first. */
  chosen?: string;
  /** With this, `chosen` alone decides what is shown as chosen. */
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
            required
            {...(onChoose ? { checked: value === chosen } : { defaultChecked: value === chosen })}
            onChange={() => onChoose?.(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
