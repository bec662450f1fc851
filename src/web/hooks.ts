import { useEffect, useState } from "preact/hooks";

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

/** A second tap this soon after the first is part of it, whatever has appeared under the finger meanwhile. */
export const doubleTap = 400;

/** False for a screen's first moment, in which a tap was meant for the screen before. */
export function useSteady(): boolean {
  const [isSteady, setSteady] = useState(false);
  useEffect(() => void setTimeout(setSteady, doubleTap, true), []);
  return isSteady;
}

/** Makes the second tap of a double tap press nothing, whichever button has moved under the finger. */
export function ignoreDoubleTaps(): void {
  let last: MouseEvent | undefined;
  function tapped(tap: MouseEvent): void {
    // A click that comes from the keyboard has a detail of 0.
    if (tap.detail === 0 || !(tap.target as Element).closest("button")) return;
    const isSecond =
      last && tap.timeStamp - last.timeStamp < doubleTap && Math.hypot(tap.x - last.x, tap.y - last.y) < 30;
    last = tap;
    if (!isSecond) return;
    tap.preventDefault();
    tap.stopPropagation();
  }
  addEventListener("click", tapped, { capture: true });
}
