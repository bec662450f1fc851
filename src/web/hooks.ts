import { useEffect, useRef, useState } from "preact/hooks";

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

/** False for a moment after each tap, and at first if the screen itself came of one. */
export function useSteady(isAfterTap = false): boolean {
  const [isSteady, setSteady] = useState(!isAfterTap);
  const timer = useRef(0);
  useEffect(() => {
    function tapped(): void {
      setSteady(false);
      clearTimeout(timer.current);
      timer.current = setTimeout(() => setSteady(true), doubleTap);
    }
    if (isAfterTap) tapped();
    addEventListener("click", tapped);
    return () => removeEventListener("click", tapped);
  }, []);
  return isSteady;
}
