import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Moment } from "./tree.ts";

/** An element that `draw` paints: when the `moment`, its size or the colour scheme changes. */
export function useRedraw<E extends Element>(moment: Moment, draw: (element: E) => void): RefObject<E | null> {
  const element = useRef<E>(null);
  const redraw = useRef(() => {});
  redraw.current = () => element.current && draw(element.current);
  useLayoutEffect(() => redraw.current(), Object.values(moment));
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
