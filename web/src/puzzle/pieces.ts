// The pieces of a layout, and where they fit.

import type { Grid } from "../worker/protocol.ts";
import { rowsOf } from "./grid.ts";

export const WALL = "#";
export const WAYS: Record<string, [down: number, across: number]> = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
export const ARROWS: Record<string, string> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

export interface Piece {
  face: string;
  /** In order. */
  cells: number[];
}

/** By name, so that each keeps its place in the list as it moves. Each cell of a wall is a piece. */
export function piecesOf({ faces }: Grid): Piece[] {
  const named = Map.groupBy(faces.keys(), (cell) => faces[cell] ?? "?");
  named.delete("?");
  return [...named]
    .sort(([first], [second]) => first.localeCompare(second))
    .flatMap(([face, cells]) => (face === WALL ? cells.map((cell) => ({ face, cells: [cell] })) : { face, cells }));
}

/** The cells so far from `cells`, if they are all on the board. */
export function shifted(grid: Grid, cells: number[], down: number, across: number): number[] | undefined {
  const { columns } = grid;
  const isOn = (cell: number): boolean => {
    const [row, column] = [Math.floor(cell / columns) + down, (cell % columns) + across];
    return row >= 0 && row < rowsOf(grid) && column >= 0 && column < columns;
  };
  return cells.every(isOn) ? cells.map((cell) => cell + down * columns + across) : undefined;
}

export function areFree({ faces }: Grid, cells: number[]): boolean {
  return cells.every((cell) => (faces[cell] ?? "?") === "?");
}

export function painted(grid: Grid, cells: number[], face: string | null): Grid {
  return { ...grid, faces: grid.faces.map((old, cell) => (cells.includes(cell) ? face : old)) };
}

/** A layout as the page writes one. It may be half made, and then the core refuses it. */
export function plainLayout(text: string): Grid | undefined {
  const rows = text.trim().split(/[\n/]/);
  const isPlain = rows.length > 1 && rows.every((row) => /^[A-Z.#?]+$/.test(row) && row.length === rows[0].length);
  const faces = isPlain ? [...rows.join("")].map((face) => (face === "." ? null : face)) : [];
  return isPlain && faces.length <= MOST_CELLS ? { columns: rows[0].length, faces, isJoined: true } : undefined;
}

/** Of a layout. */
export const MOST_CELLS = 256;
