// The pieces that can be added to a layout.

import type { Grid, Kind } from "../worker/protocol.ts";
import { piecesOf, WALL } from "./pieces.ts";

export interface Spare {
  name: string;
  /** Holds just this piece. */
  outline: Grid;
}

/** The core takes X, or else A, for the red car, so no other piece gets them. */
const NAMES = [..."BCDEFGHIJKLMNOPQRSTUVWYZ"];

function rectangle(name: string, face: string, rows: number, columns: number): Spare {
  return { name, outline: { columns, faces: Array(rows * columns).fill(face), isJoined: true } };
}

export function sparesForBoard(kind: Kind, { faces }: Grid): Spare[] {
  const numbered = faces.map((_, index) => `P${index + 1}`);
  const face = [...NAMES, ...numbered].find((name) => !faces.includes(name)) ?? "";
  const hasRed = ["X", "A", "1"].some((name) => faces.includes(name));
  const own =
    kind === "cars"
      ? [
          ...(hasRed ? [] : [rectangle("the red car", "X", 1, 2)]),
          rectangle("a car across", face, 1, 2),
          rectangle("a truck across", face, 1, 3),
          rectangle("an upright car", face, 2, 1),
          rectangle("an upright truck", face, 3, 1),
        ]
      : [
          rectangle("a large square", faces.includes("A") ? face : "A", 2, 2),
          rectangle("a bar across", face, 1, 2),
          rectangle("an upright bar", face, 2, 1),
          rectangle("a small square", face, 1, 1),
        ];
  return [...own, rectangle("a wall", WALL, 1, 1)];
}

/** The pieces of the `board` that the `goal` does not place. */
export function sparesForGoal(board: Grid, goal: Grid): Spare[] {
  const unplaced = piecesOf(board).filter(({ face }) => face !== WALL && !goal.faces.includes(face));
  return unplaced.map(({ face, cells }) => {
    const [rows, across] = [cells.map((it) => Math.floor(it / board.columns)), cells.map((it) => it % board.columns)];
    const [left, right] = [Math.min(...across), Math.max(...across)];
    const isInside = (cell: number): boolean =>
      rows.includes(Math.floor(cell / board.columns)) && cell % board.columns >= left && cell % board.columns <= right;
    const faces = board.faces.filter((_, cell) => isInside(cell)).map((own) => (own === face ? face : null));
    return { name: `piece ${face}`, outline: { columns: right - left + 1, faces, isJoined: true } };
  });
}
