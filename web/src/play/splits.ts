// Where the time of a solve went.

import { rowsOf } from "../puzzle/grid.ts";
import type { Reading } from "../worker/protocol.ts";
import { after, movesIn } from "./game.ts";
import type { Tap } from "./taps.ts";

/** A tap, with its place in the solve. */
export interface Turn extends Tap {
  /** The steps before it. */
  from: number;
  /** The numbers of the moves that it is, or is part of. */
  numbers: number[];
}

export interface Split {
  name: string;
  milliseconds: number;
  moves: number;
}

export function turnsOf(moves: string, taps: Tap[], metric: string | undefined): Turn[] {
  const numberOfStep = movesIn(moves, metric).flatMap((move, index) => [...move].map(() => index + 1));
  let from = 0;
  return taps.map((tap) => {
    from += tap.steps;
    return { ...tap, from: from - tap.steps, numbers: [...new Set(numberOfStep.slice(from - tap.steps, from))] };
  });
}

/** A part for each row, which ends when that row and those above are first in place. The last two go together. */
export function splitsOf({ board, goal }: Reading, moves: string, turns: Turn[]): Split[] {
  const rows = rowsOf(board);
  const splits: Split[] = [];
  let [grid, milliseconds, counted] = [board, 0, 0];
  const rowsInPlace = (): number => {
    const wrong = goal.faces.findIndex((face, cell) => face !== "?" && face !== grid.faces[cell]);
    return wrong < 0 ? rows : Math.min(Math.floor(wrong / board.columns), rows - 2);
  };
  let done = Math.max(0, rowsInPlace());
  for (const { from, steps, gap = 0, numbers } of turns) {
    grid = after(grid, moves.slice(from, from + steps)).grid;
    milliseconds += gap;
    const [now, last] = [rowsInPlace(), numbers[numbers.length - 1]];
    if (now <= done) continue;
    const name = now === done + 1 ? `Row ${now}` : `Rows ${done + 1} ${now === done + 2 ? "and" : "to"} ${now}`;
    splits.push({ name, milliseconds, moves: last - counted });
    [done, milliseconds, counted] = [now, 0, last];
  }
  return splits;
}
