import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { address } from "../state/address.ts";

/**
 * A place for results, and what brings it into view. On a phone it lies below the form. Whoever arrives
 * at a screen that `hasResults` is taken there too.
 */
export function useReveal(hasResults: boolean): [RefObject<HTMLElement | null>, () => void] {
  const place = useRef<HTMLElement>(null);
  const [calls, setCalls] = useState(0);
  const { entry, isArrival } = address.value;
  const shown = useRef<number>(undefined);

  function reveal(): void {
    const top = place.current?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight / 3) place.current?.scrollIntoView();
  }
  useEffect(() => {
    if (calls === 0) return;
    place.current?.focus({ preventScroll: true });
    reveal();
  }, [calls]);
  useEffect(() => {
    if (!hasResults || !isArrival || shown.current === entry) return;
    shown.current = entry;
    reveal();
  });
  return [place, () => setCalls(calls + 1)];
}
