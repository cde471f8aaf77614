// Tapping a board or a goal in, a tile at a time. The address holds the taps, as in 4x4:0.5.2.

import type { Screen } from "../state/useScreen.ts";
import type { Grid } from "../worker/protocol.ts";
import { MOST_TILES, sizeOf } from "./grid.ts";
import { isOwnGoal } from "./layouts.ts";
import { plainLayout } from "./pieces.ts";

export type Side = "board" | "goal";

export interface Draft {
  size: string;
  /** The cells that were tapped, in order. */
  taps: number[];
  /** With the tiles that have been placed. */
  grid: Grid;
  /** The others, next first. */
  unplaced: string[];
}

/** What the fields for rows and columns say. */
export function wantedSize({ settings, reading, puzzle }: Screen): string {
  const board = reading?.board ?? (puzzle.puzzle === undefined ? undefined : plainLayout(puzzle.board));
  return settings.shape ?? (board ? sizeOf(board) : "3x3");
}

/** Whether the text gives the goal. */
export function isStated({ reading, valid }: Screen): boolean {
  return reading?.kind === "tiles" && valid?.goal === undefined && reading.layout !== "blank-last";
}

/** That side's draft with `more` taps, if it can be tapped in. */
export function draftOf(screen: Screen, side: Side, ...more: number[]): Draft | undefined {
  const { reading, puzzle } = screen;
  // Tapping writes the text anew, which would lose whatever else it holds.
  const isApt = side === "goal" ? reading && isOwnGoal(puzzle.goal) : (reading?.count ?? 1) === 1 && !isStated(screen);
  const old = reading?.[side];
  const size = side === "goal" && old ? sizeOf(old) : wantedSize(screen);
  const [rows, columns] = size.split("x").map(Number);
  const cells = rows * columns;
  if (!isApt || !/^\d+x\d+$/.test(size) || cells < 2 || cells > MOST_TILES) return undefined;

  const tiles =
    old && sizeOf(old) === size
      ? old.faces.filter((face) => face !== null).sort(new Intl.Collator("en", { numeric: true }).compare)
      : Array.from({ length: cells - 1 }, (_, index) => `${index + 1}`);
  const [tappedSize, tapped = ""] = screen.settings[`${side}Taps`]?.split(":") ?? [];
  const taps = [...((tappedSize === size && tapped.match(/\d+/g)) || []), ...more].map(Number);
  // A tap lifts the tile that is there, or else places the first that is nowhere.
  const places = tiles.map(() => -1);
  for (const cell of taps.filter((cell) => cell < cells)) {
    if (places.includes(cell)) places[places.indexOf(cell)] = -1;
    else if (places.includes(-1)) places[places.indexOf(-1)] = cell;
  }
  const faces = Array.from({ length: cells }, (_, cell) => tiles[places.indexOf(cell)] ?? null);
  return { size, taps, grid: { columns, faces }, unplaced: tiles.filter((_, index) => places[index] < 0) };
}

export function writtenTaps(size: string, taps: number[]): string | undefined {
  return taps.length > 0 ? `${size}:${taps.join(".")}` : undefined;
}

/** The draft that is being tapped in now. */
export function activeDraft(screen: Screen): Draft | undefined {
  const { tapping } = screen.settings;
  return tapping === "board" || tapping === "goal" ? draftOf(screen, tapping) : undefined;
}
