// What every screen of the page has: its header, and a few controls.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withNoBreaks } from "../../engine/language/fr.ts";
import { joinWords } from "../../engine/strings.ts";
import { useSteady } from "./hooks.ts";
import { LanguageMenu, useSay } from "./language.tsx";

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

/** The event that the window gets as any dialog opens. */
export const dialogOpened = "dialogopened";

interface DialogProps {
  label: string;
  /** Shown beside a Close button. Without it, the dialog brings its own buttons. */
  corner?: ComponentChildren;
  /** `answer` is the value of the button that closed it, and otherwise empty. */
  onClose(answer: string): void;
  children: ComponentChildren;
}

/** A dialog over the screen. Its Close button, Escape and a tap outside it all close it. */
export function Dialog({ label, corner, onClose, children }: DialogProps) {
  const say = useSay();
  const dialog = useRef<HTMLDialogElement>(null);
  // It must be open as soon as it is in the page, or a Back that comes before the next frame would find nothing to close.
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dispatchEvent(new Event(dialogOpened));
  }, []);

  function closeIfOutside({ target, x, y }: MouseEvent): void {
    if (!dialog.current || target !== dialog.current) return;
    const { left, right, top, bottom } = dialog.current.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) dialog.current.close();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser itself closes a dialog on Escape.
    <dialog
      ref={dialog}
      aria-label={label}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
      onClick={closeIfOutside}
    >
      {corner && (
        <form method="dialog" class="spread">
          {corner}
          <button type="submit">{say.frame.close}</button>
        </form>
      )}
      {children}
    </dialog>
  );
}

interface MenuDialogProps {
  label: string;
  children: ComponentChildren;
}

/** The menu button, and the dialog that it opens. */
export function MenuDialog({ label, children }: MenuDialogProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="round" aria-label={label} onClick={() => setOpen(true)}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M5 7h14M5 12h14M5 17h14" />
        </svg>
      </button>
      {isOpen && (
        <Dialog label={label} corner={<LanguageMenu />} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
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
