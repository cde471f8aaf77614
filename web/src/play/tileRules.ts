// The rules of sliding, so that a tile moves at once, without asking the worker.

import type { Grid } from "../worker/protocol.ts";

/** A board in play. Moves are letters for the way the blank goes. */
export interface Position {
  grid: Grid;
  /** For each cell, the one on which its tile began. */
  origins: number[];
  blank: number;
  /** The moves that led here. */
  moves: string;
}

const STEPS: Record<string, [rows: number, columns: number]> = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** The cell that `move` leads to from `cell`, if it is on the board. */
function neighbour({ columns, faces }: Grid, cell: number, move: string): number | undefined {
  if (!Object.hasOwn(STEPS, move)) return undefined;
  const [down, across] = STEPS[move];
  const [column, next] = [(cell % columns) + across, cell + down * columns + across];
  return column >= 0 && column < columns && next >= 0 && next < faces.length ? next : undefined;
}

/** Makes `moves`, up to the first that cannot be made. */
export function after(start: Grid, moves: string): Position {
  const origins = [...start.faces.keys()];
  let [blank, made] = [start.faces.indexOf(null), 0];
  for (const move of moves) {
    const next = neighbour(start, blank, move);
    if (next === undefined) break;
    [origins[blank], origins[next]] = [origins[next], origins[blank]];
    [blank, made] = [next, made + 1];
  }
  return {
    grid: { ...start, faces: origins.map((cell) => start.faces[cell]) },
    origins,
    blank,
    moves: moves.slice(0, made),
  };
}

/** The moves that push the tile on `cell`, and any between it and the blank. None unless they are in line. */
export function push({ grid: { columns }, blank }: Position, cell: number): string {
  const down = Math.floor(cell / columns) - Math.floor(blank / columns);
  const across = (cell % columns) - (blank % columns);
  if (down === 0) return (across > 0 ? "R" : "L").repeat(Math.abs(across));
  return across === 0 ? (down > 0 ? "D" : "U").repeat(Math.abs(down)) : "";
}

export function isSolved({ grid }: Position, goal: Grid): boolean {
  return goal.faces.every((face, cell) => face === "?" || face === grid.faces[cell]);
}

/** The steps of each move. In the metric `multi`, steps the same way are one. */
export function movesIn(steps: string, metric: string | undefined): string[] {
  return steps.match(metric === "multi" ? /(.)\1*/g : /./g) ?? [];
}

/** The cell on which the tile to push for each of `moves` now stands. */
export function pushed({ grid }: Position, moves: string[]): number[] {
  return moves.map((_, index) => {
    const steps = moves.slice(0, index + 1).join("");
    return after(grid, steps).origins[after(grid, steps.slice(0, -1)).blank];
  });
}

/** In words, for those who cannot see it. */
export function lastMove({ grid, blank, moves }: Position): string {
  const move = moves.at(-1);
  if (!move) return "";
  const [down, across] = STEPS[move];
  const way = ["down", "up", "right", "left"]["UDLR".indexOf(move)];
  return `${grid.faces[blank - down * grid.columns - across]} went ${way}.`;
}
