import type { TargetedKeyboardEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Grid } from "../worker/protocol.ts";
import { swapped } from "./grid.ts";
import { type Look, Tiles } from "./Tiles.tsx";

interface Props {
  label: string;
  grid: Grid;
  onChange: (grid: Grid) => void;
}

/** Changes a board by taps: two swap their tiles, or each places the next tile. */
export function TileEditor({ label, grid, onChange }: Props): VNode {
  const { columns, faces } = grid;
  const [focused, setFocused] = useState(0);
  const [held, setHeld] = useState<number>();
  /** While tapping in, the cells that have been given a tile, in order. */
  const [placed, setPlaced] = useState<number[]>();
  const tiles = faces.filter((face) => face !== null).sort(new Intl.Collator("en", { numeric: true }).compare);
  const filled = (cells: number[]): Grid => ({
    columns,
    faces: faces.map((_, cell) => tiles[cells.indexOf(cell)] ?? null),
  });

  function tap(cell: number): void {
    setFocused(cell);
    if (!placed) {
      setHeld(held === undefined ? cell : undefined);
      if (held !== undefined && held !== cell) onChange(swapped(grid, held, cell));
      return;
    }
    const next = placed.includes(cell) ? placed.slice(0, placed.indexOf(cell)) : [...placed, cell];
    setPlaced(next.length < tiles.length ? next : undefined);
    if (next.length === tiles.length) onChange(filled(next));
  }

  function press(event: TargetedKeyboardEvent<HTMLElement>): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-cell="${focused + step}"]`)?.focus();
  }

  const look = (cell: number): Look => ({
    classes: [cell === held && "moved"],
    "aria-pressed": placed ? undefined : cell === held,
    tabIndex: cell === focused ? 0 : -1,
    onFocus: () => setFocused(cell),
    onClick: () => tap(cell),
  });
  const swapping =
    held === undefined ? "Tap two tiles to swap them." : `Now tap where ${faces[held] ?? "the blank"} goes.`;
  return (
    <div class="editor">
      <Tiles
        label={label}
        grid={placed ? filled(placed) : grid}
        class={placed ? "small filling" : "small"}
        look={look}
        onKeyDown={press}
      />
      <div class="beside">
        <p class="note" role="status">
          {placed ? `Tap where ${tiles[placed.length]} is.` : swapping}
        </p>
        <button
          type="button"
          class="button"
          onClick={() => {
            setHeld(undefined);
            setPlaced(placed ? undefined : []);
          }}
        >
          {placed ? "Stop" : "Enter by tapping"}
        </button>
      </div>
    </div>
  );
}
