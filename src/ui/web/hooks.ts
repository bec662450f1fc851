import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Gives a function that draws the component again. With `every`, in milliseconds, it is also drawn that often. */
export function useRedraw(every?: number): () => void {
  const [, setCount] = useState(0);
  const redraw = () => setCount((count) => count + 1);
  useEffect(() => {
    const timer = every && setInterval(redraw, every);
    return () => clearInterval(timer);
  }, [every]);
  return redraw;
}

/** Listens for one of the window's events, always with the latest `listener`. */
export function useWindowEvent(name: string, listener: () => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    // It is added only once. One that was replaced by a redraw in the middle of the event would miss it.
    const heard = () => latest.current();
    addEventListener(name, heard);
    return () => removeEventListener(name, heard);
  }, [name]);
}

/** In milliseconds. A second tap this soon after the first is taken for a double tap. */
export const doubleTap = 400;

/** In milliseconds. A tap this soon after a screen appears was probably meant for the screen before. */
const firstMoment = 700;

/** False for a screen's first moment, and again whenever `screen` names another. */
export function useSteady(screen = ""): boolean {
  const [steadyScreen, setSteadyScreen] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(setSteadyScreen, firstMoment, screen);
    return () => clearTimeout(timer);
  }, [screen]);
  return steadyScreen === screen;
}

/** In milliseconds. Rounds against the computer come as fast as people tap, so there a double tap has to be quicker. */
const doubleThrow = 280;

const isOnSoloSign = ({ target }: MouseEvent) => (target as Element).closest(".solo .signs") !== null;

function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  const gap = second.timeStamp - first.timeStamp;
  // Every sign is treated alike. Dropping only repeated ones would give the player a habit of never repeating.
  if (isOnSoloSign(first) && isOnSoloSign(second)) return gap < doubleThrow;
  return gap < doubleTap && Math.hypot(second.x - first.x, second.y - first.y) < 30;
}

/** Makes the second tap of a double tap do nothing, whatever has moved under the finger. */
export function ignoreDoubleTaps(): void {
  let accepted: MouseEvent | undefined;
  function tapped(tap: MouseEvent): void {
    const target = tap.target as Element;
    // A tap on a dialog's backdrop has the dialog as its target.
    const isOnControl = target.closest("button, a, summary") || target.matches("dialog");
    // A click that comes from the keyboard has a detail of 0.
    if (tap.detail === 0 || !isOnControl) return;
    if (accepted && isDoubleTap(accepted, tap)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else accepted = tap;
  }
  addEventListener("click", tapped, { capture: true });
}
