// What a game needs to know of its kind of puzzle, so that a move shows at once, without asking the worker.

import type { Grid } from "../worker/protocol.ts";
import type { Tap } from "./taps.ts";

export interface Position {
  grid: Grid;
  /** Those that led here, as the address holds them. */
  moves: string;
}

/** A tap, with its place in the solve. */
export interface Turn extends Tap {
  /** Where the replay stands before it. */
  from: number;
  /** The numbers of the moves that it is, or is part of. */
  numbers: number[];
}

/** A game is written as steps, of which a tap makes one or more, and the metric makes moves. */
export interface Rules {
  /** What stands between two steps. */
  gap: string;
  /** Makes `steps`, up to the first that cannot be made. */
  after(start: Grid, steps: string): Position;
  movesIn(steps: string): string[];
  /** The game as the hints take it: later steps only add to its end. */
  told(steps: string): string;
  turnsOf(steps: string, taps: Tap[]): Turn[];
  /** Whether `steps` are on the way that a hint's `next` ones take. */
  follows(grid: Grid, next: string, steps: string): boolean;
  advice(grid: Grid, next: string): string;
  /** In words, for those who cannot see it. */
  lastStep(position: Position): string;
}

/** What a board is given. */
export interface BoardProps {
  start: Grid;
  position: Position;
  goal: Grid;
  /** The hint's moves. */
  next: string[];
  /** Makes one tap's steps, which `choose` takes from the board of this instant. Says whether it could. */
  play: (choose: (grid: Grid) => string) => boolean;
}

export function stepsIn({ gap }: Rules, steps: string): string[] {
  return steps.split(gap).filter(Boolean);
}

export function isSolved(grid: Grid, goal: Grid): boolean {
  return goal.faces.every((face, cell) => face === "?" || face === grid.faces[cell]);
}
