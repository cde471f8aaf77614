// Taps and swipes on a board. They are taken from each pointer and by the cell under it. Clicks would not do:
// a browser drops those that follow a swipe, come with a second finger, or land on a tile that is moving.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DRAG_PIXELS, keepTouch } from "../parts/drag.ts";
import { rowsOf } from "../puzzle/grid.ts";
import type { Grid } from "../worker/protocol.ts";

/** Plays a tap on `cell`, or a swipe from it that sends the blank that `way`. Says whether a tile moved. */
export type Gesture = (cell: number, way?: string) => boolean;

/** Returns the ref for the board's view. Where it `scrolls`, a finger that drags is left to the browser. */
export function usePointers(grid: Grid, scrolls: boolean, play: Gesture): RefObject<HTMLFieldSetElement | null> {
  const view = useRef<HTMLFieldSetElement>(null);
  const latest = useRef({ grid, scrolls, play });
  latest.current = { grid, scrolls, play };

  useLayoutEffect(() => {
    /** Those that have not yet played, in the order in which they came down. */
    const held = new Map<number, { cell: number; x: number; y: number }>();

    function press({ pointerId, button, clientX: x, clientY: y, currentTarget, target }: PointerEvent): void {
      const tray = view.current?.querySelector(".tray")?.getBoundingClientRect();
      const isOnScrollbar = target === currentTarget && latest.current.scrolls;
      if (!tray || button !== 0 || isOnScrollbar) return;
      const { grid } = latest.current;
      const index = (share: number, count: number): number =>
        Math.max(0, Math.min(count - 1, Math.floor(share * count)));
      const row = index((y - tray.top) / tray.height, rowsOf(grid));
      held.set(pointerId, { cell: row * grid.columns + index((x - tray.left) / tray.width, grid.columns), x, y });
      view.current?.focus({ preventScroll: true });
    }

    function follow({ pointerId, clientX, clientY, type }: PointerEvent): void {
      const start = held.get(pointerId);
      if (!start) return;
      const [across, down] = [clientX - start.x, clientY - start.y];
      const isSwipe = Math.hypot(across, down) > DRAG_PIXELS;
      if (!isSwipe && type !== "pointerup") return;
      // A thumb that came down earlier has its turn first, though it is still down.
      for (const [earlier, { cell }] of held) {
        if (earlier === pointerId) break;
        if (latest.current.play(cell)) held.delete(earlier);
      }
      held.delete(pointerId);
      // Tiles follow the finger, so the blank goes the other way.
      const way = Math.abs(across) > Math.abs(down) ? (across > 0 ? "L" : "R") : down > 0 ? "U" : "D";
      latest.current.play(start.cell, isSwipe ? way : undefined);
    }

    const listening = new AbortController();
    const { signal } = listening;
    view.current?.addEventListener("pointerdown", press, { signal });
    // On the window, since a drag may end anywhere.
    addEventListener("pointerup", follow, { signal });
    addEventListener("pointermove", (it) => (latest.current.scrolls && it.pointerType === "touch") || follow(it), {
      signal,
    });
    addEventListener("pointercancel", ({ pointerId }) => held.delete(pointerId), { signal });
    const keep = (event: Event): unknown => latest.current.scrolls || keepTouch(event);
    view.current?.addEventListener("touchstart", keep, { signal, passive: false });
    return () => listening.abort();
  }, []);
  return view;
}
