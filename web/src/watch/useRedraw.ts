import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** An element that `draw` paints: after each render, and when its size or the colour scheme changes. */
export function useRedraw<E extends Element>(draw: (element: E) => void): RefObject<E | null> {
  const element = useRef<E>(null);
  const redraw = useRef(() => {});
  redraw.current = () => element.current && draw(element.current);
  useLayoutEffect(() => redraw.current());
  useLayoutEffect(() => {
    const [sizes, scheme] = [new ResizeObserver(() => redraw.current()), matchMedia("(prefers-color-scheme: dark)")];
    if (element.current) sizes.observe(element.current);
    scheme.onchange = () => redraw.current();
    return () => {
      sizes.disconnect();
      scheme.onchange = null;
    };
  }, []);
  return element;
}
