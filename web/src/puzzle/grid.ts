import type { Grid } from "../worker/protocol.ts";

/** More would be too small to tap. */
export const MOST_TILES = 400;
/** Room for the largest board that the page takes. Laying out much more would freeze it. */
export const ROOM = "200,000 characters on 5,000 lines";

export function fits(text: string): boolean {
  return text.length <= 200_000 && text.split("\n").length <= 5000;
}

export function rowsOf({ columns, faces }: Grid): number {
  return faces.length / columns;
}

/** Rows by columns, as in `3x4`. */
export function sizeOf(grid: Grid): string {
  return `${rowsOf(grid)}x${grid.columns}`;
}

/** What the style of a tray goes by. */
export function sizes(grid: Grid): Record<string, number> {
  const letters = Math.max(3, ...grid.faces.map((face) => face?.length ?? 0));
  return { "--columns": grid.columns, "--rows": rowsOf(grid), "--letters": letters };
}

export function swapped(grid: Grid, first: number, second: number): Grid {
  return { ...grid, faces: grid.faces.with(first, grid.faces[second]).with(second, grid.faces[first]) };
}

/** A line for each row. */
export function written(grid: Grid): string {
  const { columns, faces } = grid;
  const isPacked = grid.isJoined && faces.every((face) => /^[A-Z#?]?$/.test(face ?? ""));
  const width = Math.max(...faces.map((face) => face?.length ?? 0));
  // Among letters, a zero would look like a tile.
  const blank = grid.isJoined ? "." : faces.every((face) => /^[\d?]*$/.test(face ?? "")) ? "0" : "_";
  const words = faces.map((face) => (face ?? blank).padStart(width));
  const rows = Array.from({ length: rowsOf(grid) }, (_, row) =>
    words.slice(row * columns, (row + 1) * columns).join(isPacked ? "" : " "),
  );
  // Without its slashes, a single row or column could read as a square.
  return rows.length === 1 ? `${rows[0]}/` : rows.join(columns === 1 ? "/" : "\n");
}
