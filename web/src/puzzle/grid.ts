import type { Grid } from "../worker/protocol.ts";

export function rowsOf({ columns, faces }: Grid): number {
  return faces.length / columns;
}

/** Rows by columns, as in `3x4`. */
export function sizeOf(grid: Grid): string {
  return `${rowsOf(grid)}x${grid.columns}`;
}

export function swapped(grid: Grid, first: number, second: number): Grid {
  return { ...grid, faces: grid.faces.with(first, grid.faces[second]).with(second, grid.faces[first]) };
}

/** A line for each row. */
export function written(grid: Grid): string {
  const { columns, faces } = grid;
  const width = Math.max(...faces.map((face) => face?.length ?? 0));
  // Among letters, a zero would look like a tile.
  const blank = faces.every((face) => /^[\d?]*$/.test(face ?? "")) ? "0" : "_";
  const words = faces.map((face) => (face ?? blank).padStart(width));
  const rows = Array.from({ length: rowsOf(grid) }, (_, row) =>
    words.slice(row * columns, (row + 1) * columns).join(" "),
  );
  // Without its slashes, a single row or column could read as a square.
  return rows.length === 1 ? `${rows[0]}/` : rows.join(columns === 1 ? "/" : "\n");
}
