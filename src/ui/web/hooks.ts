import { useEffect, useState } from "preact/hooks";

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

/** Makes the second tap of a double tap do nothing, whatever has moved under the finger. */
export function ignoreDoubleTaps(): void {
  let accepted: MouseEvent | undefined;
  function tapped(tap: MouseEvent): void {
    const target = tap.target as Element;
    // A tap on a dialog's backdrop has the dialog as its target.
    const isOnControl = target.closest("button, a, summary") || target.matches("dialog");
    // A click that comes from the keyboard has a detail of 0.
    if (tap.detail === 0 || !isOnControl) return;
    const isSoon = accepted && tap.timeStamp - accepted.timeStamp < doubleTap;
    const isNear = accepted && Math.hypot(tap.x - accepted.x, tap.y - accepted.y) < 30;
    if (isSoon && isNear) {
      tap.preventDefault();
      tap.stopPropagation();
    } else accepted = tap;
  }
  addEventListener("click", tapped, { capture: true });
}
