import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** A place for results, and what brings it into view. On a phone it lies below the form. */
export function useReveal(): [RefObject<HTMLElement | null>, () => void] {
  const place = useRef<HTMLElement>(null);
  const [calls, setCalls] = useState(0);
  useEffect(() => {
    if (calls === 0 || !place.current) return;
    place.current.focus({ preventScroll: true });
    const { top } = place.current.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) place.current.scrollIntoView();
  }, [calls]);
  return [place, () => setCalls(calls + 1)];
}
