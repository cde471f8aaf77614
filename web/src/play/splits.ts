// The time that each row of tiles took.

import { rowsOf } from "../puzzle/grid.ts";
import type { Reading } from "../worker/protocol.ts";
import type { Turn } from "./rules.ts";
import { after } from "./tileRules.ts";

export interface Split {
  name: string;
  milliseconds: number;
  moves: number;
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
