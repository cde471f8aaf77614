// The rules of tiles. A step is a letter for the way the blank goes.

import { routeInWords } from "@pages/solve/pieces.js";
import { shifted, WALL, WAYS } from "../puzzle/pieces.ts";
import type { Grid } from "../worker/protocol.ts";
import type { Position, Rules } from "./rules.ts";

export const OPPOSITE: Record<string, string> = { U: "D", D: "U", L: "R", R: "L" };
/** How many moves a hint shows. */
const AHEAD = 4;

/** Also gives, for each cell, the one on which its tile began. */
export function after(start: Grid, steps: string): Position & { origins: number[] } {
  const origins = [...start.faces.keys()];
  let [blank, made] = [start.faces.indexOf(null), 0];
  for (const step of steps) {
    const [next] = (WAYS[step] && shifted(start, [blank], ...WAYS[step])) ?? [];
    if (next === undefined || start.faces[next] === WALL) break;
    [origins[blank], origins[next]] = [origins[next], origins[blank]];
    [blank, made] = [next, made + 1];
  }
  return { grid: { ...start, faces: origins.map((cell) => start.faces[cell]) }, origins, moves: steps.slice(0, made) };
}

/** The steps that push the tile on `cell`, and any between it and the blank. None unless they are in line. */
export function push(grid: Grid, cell: number): string {
  const [{ columns }, blank] = [grid, grid.faces.indexOf(null)];
  const down = Math.floor(cell / columns) - Math.floor(blank / columns);
  const across = (cell % columns) - (blank % columns);
  if (down !== 0 && across !== 0) return "";
  const line = (across > 0 ? "R" : across < 0 ? "L" : down > 0 ? "D" : "U").repeat(Math.abs(down + across));
  return after(grid, line).moves === line ? line : "";
}

/** The cell on which the tile to push for each of the first few `moves` now stands. */
export function pushed(grid: Grid, moves: string[]): number[] {
  return moves.slice(0, AHEAD).map((_, index) => {
    const steps = moves.slice(0, index + 1).join("");
    return after(grid, steps).origins[after(grid, steps.slice(0, -1)).grid.faces.indexOf(null)];
  });
}

export function tileRules(metric: string): Rules {
  const movesIn = (steps: string): string[] => steps.match(metric === "multi" ? /(.)\1*/g : /./g) ?? [];
  return {
    gap: "",
    after,
    movesIn,
    told: (steps) => steps,
    turnsOf(steps, taps) {
      const numberOfStep = movesIn(steps).flatMap((move, index) => [...move].map(() => index + 1));
      let end = 0;
      return taps.map((tap) => {
        const from = end;
        end += tap.steps;
        return { ...tap, from, numbers: [...new Set(numberOfStep.slice(from, end))] };
      });
    },
    follows: (_, next, steps) => next.startsWith(steps),
    advice(grid, next) {
      const tiles = pushed(grid, movesIn(next)).map((cell) => grid.faces[cell]);
      return `Push ${tiles.join(", then ")}.`;
    },
    lastStep({ grid, moves }) {
      const way = OPPOSITE[moves.slice(-1)];
      return way ? `${grid.faces[pushed(grid, [way])[0]]} went ${routeInWords(way)}.` : "";
    },
  };
}
