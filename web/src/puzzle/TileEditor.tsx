import type { TargetedKeyboardEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { note } from "../state/address.ts";
import type { Screen } from "../state/useScreen.ts";
import { MOST_TILES, sizeOf, swapped, written } from "./grid.ts";
import { made } from "./layouts.ts";
import { type Look, Tiles } from "./Tiles.tsx";
import { type Draft, draftOf, type Side, writtenTaps } from "./tapping.ts";

/** Changes the board or the goal by taps: two swap their tiles, or each places the next tile. */
export function TileEditor({ screen, side }: { screen: Screen; side: Side }): VNode | null {
  const [focused, setFocused] = useState(0);
  const [held, setHeld] = useState<number>();
  const draft = draftOf(screen, side);
  const isTapping = draft !== undefined && screen.settings.tapping === side;
  const grid = isTapping ? draft.grid : screen.reading?.[side];
  const [label, tapsName] = [`The ${side}`, `${side}Taps`];
  if (!isTapping && grid && grid.faces.length > MOST_TILES && !draft) {
    return <p class="note">{`${label} is ${sizeOf(grid)}, too large to tap.`}</p>;
  }
  if (!draft || !(screen.reading || screen.refusal)) return null;
  const shown = grid && grid.faces.length <= MOST_TILES ? grid : undefined;

  const changes = (text: string) => (side === "board" ? made(text, screen) : { goal: text });
  const setTaps = (taps: number[]): void => note({ [tapsName]: writtenTaps(draft.size, taps) });

  function tap(cell: number): void {
    setFocused(cell);
    if (isTapping) {
      const next = draftOf({ ...screen, settings: screen.latest() }, side, cell) as Draft;
      if (next.unplaced.length > 0) setTaps(next.taps);
      else screen.rewrite({ ...changes(written(next.grid)), tapping: undefined, [tapsName]: undefined });
      return;
    }
    setHeld(held === undefined ? cell : undefined);
    if (grid && held !== undefined && held !== cell && held < grid.faces.length) {
      screen.rewrite(changes(written(swapped(grid, held, cell))));
    }
  }

  function press(event: TargetedKeyboardEvent<HTMLElement>): void {
    const columns = shown?.columns ?? 0;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-cell="${focused + step}"]`)?.focus();
  }

  const look = (cell: number): Look => ({
    classes: [cell === held && "moved"],
    "aria-pressed": isTapping ? undefined : cell === held,
    tabIndex: cell === Math.min(focused, (shown?.faces.length ?? 0) - 1) ? 0 : -1,
    onFocus: () => setFocused(cell),
    onClick: () => tap(cell),
  });
  const action = (name: string, act: () => void, disabled = false): VNode => (
    <button
      type="button"
      class="button"
      disabled={disabled}
      onClick={() => {
        setHeld(undefined);
        act();
      }}
    >
      {name}
    </button>
  );

  function advice(draft: Draft): string {
    if (isTapping) return `Tap where ${draft.unplaced[0]} is. A tap on a tile lifts it.`;
    if (shown && held !== undefined) return `Now tap where ${shown.faces[held] ?? "the blank"} goes.`;
    return shown && sizeOf(shown) === draft.size ? "Tap two tiles to swap them." : `You can tap in a ${draft.size}.`;
  }

  const hasTaps = draft.taps.length > 0;
  return (
    <div class="editor">
      {shown && (
        <Tiles label={label} grid={shown} class={isTapping ? "small filling" : "small"} look={look} onKeyDown={press} />
      )}
      <div class="beside">
        <p class="note" role="status">
          {advice(draft)}
        </p>
        <div class="row">
          {isTapping
            ? action("Stop", () => note({ tapping: undefined }))
            : action(hasTaps ? "Go on tapping" : "Enter by tapping", () => note({ tapping: side }))}
          {isTapping && action("Undo", () => setTaps(draft.taps.slice(0, -1)), !hasTaps)}
          {!isTapping &&
            hasTaps &&
            action("Start over", () => screen.rewrite({ tapping: side, [tapsName]: undefined }))}
        </div>
      </div>
    </div>
  );
}
