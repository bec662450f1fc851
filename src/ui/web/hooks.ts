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

/**
 * Makes the second tap of a double tap press nothing, whatever has moved under the finger. With `allowRepeats`, it may
 * press the same button again.
 */
export function ignoreDoubleTaps({ allowRepeats = false } = {}): void {
  let last: { tap: MouseEvent; control: Element } | undefined;
  function tapped(tap: MouseEvent): void {
    const control = (tap.target as Element).closest("button, a, summary");
    // A click that comes from the keyboard has a detail of 0.
    if (tap.detail === 0 || !control) return;
    const before = last;
    last = { tap, control };
    if (!before || (allowRepeats && control === before.control)) return;
    const isSoon = tap.timeStamp - before.tap.timeStamp < doubleTap;
    const isNear = Math.hypot(tap.x - before.tap.x, tap.y - before.tap.y) < 30;
    if (!isSoon || !isNear) return;
    tap.preventDefault();
    tap.stopPropagation();
  }
  addEventListener("click", tapped, { capture: true });
}
