// What core/ is asked, and what it answers.

import type { Data } from "@pages/trace/nodes.js";

/** As it was typed. The core reads it. */
export interface Puzzle {
  /** With none, only the size and the goal count. */
  board?: string;
  /** The name of a standard goal, or a board. */
  goal?: string;
  size?: string;
  metric?: string;
  /** A kind. `tiles` says that like tiles are not one piece. */
  puzzle?: string;
  /** Which of several boards is meant, from 1. */
  pick?: string;
}

export type Kind = "tiles" | "blocks" | "cars";

/** A board or a goal: what each cell shows, row by row, with null for a blank. */
export interface Grid {
  columns: number;
  faces: (string | null)[];
  /** Whether cells with one name are one piece. */
  isJoined?: boolean;
}

export interface Reading {
  kind: Kind;
  board: Grid;
  goal: Grid;
  /** The name of the goal, if it is a standard one. */
  layout: string | null;
  isSolvable: boolean;
  /** How many boards the text holds. */
  count: number;
  /** The first few of them. */
  first: Grid[];
  /** The same for any wording of all of them. */
  digest: string;
  /** Where the text could have meant something else. */
  doubts: string[];
}

/** Some fields of the record that the command writes. */
export interface Answer {
  status: "solved" | "unsolvable" | "stopped";
  length: number | null;
  optimal: boolean | null;
  /** The blank's, or those of pieces. */
  moves: string | null;
  expanded: number;
}

export interface Solution {
  record: Answer;
  verdict: string;
  /** If there is no solution, the cells of two tiles whose swap would give one. */
  swap: [number, number] | null;
  /** And the standard goals that the board does reach. */
  otherGoals: string[];
}

/** A solution in some notation. */
export interface Written {
  moves: string;
  /** For replay.js. */
  replay: unknown[];
}

export interface Traced {
  /** The first steps. The record is of the whole search. */
  tree: Data;
  /** The counts after each later step. */
  undrawn: { frontiers: number[]; depths: number[] };
  record: Answer;
  verdict: string;
}

export interface Figures {
  /** Any of the user's text in it is escaped. */
  markup: string;
  /** The same as a file that stands alone. */
  page: string;
  drawings: [heading: string, svg: string][];
  csv: string;
}

export interface Hint {
  /** The start of the plan, and how many moves the whole plan has. */
  next: string;
  left: number;
}

export interface Review {
  replay: unknown[];
  /** Numbers of moves, from 1. */
  wasted: number[];
  /** Whether every other move is proven to have led nearer the goal. */
  isExact: boolean;
}

/** Each search as the command spells it, and as the form calls it. */
type Searches = (readonly [name: string, label: string])[];

/** Each job's request and result. */
export interface Jobs {
  read: [Puzzle, Reading];
  scramble: [{ puzzle: Puzzle; seed: number; distance?: number }, Grid];
  solve: [{ puzzle: Puzzle; effort: string }, Solution];
  show: [{ puzzle: Puzzle; moves: string; verdict: string; notation: string }, Written];
  trace: [{ puzzle: Puzzle; algorithm: string }, Traced];
  compare: [{ puzzle: Puzzle; algorithms: Searches }, Figures];
  sweep: [{ puzzle: Puzzle; algorithms: Searches; count: string; seed: string }, Figures];
  hint: [{ puzzle: Puzzle; moves: string }, Hint];
  review: [{ puzzle: Puzzle; moves: string }, Review];
}

export type Job = keyof Jobs;

export interface Refusal {
  message: string;
  /** The setting that holds the fault. */
  field?: string | null;
  /** All from 1. No columns at all stand for the whole line. */
  place?: [line: number, from: number, upTo: number] | null;
  /** A shape in which the text would be a board. */
  size?: string | null;
  /** The kinds of puzzle as which it would be one. */
  kinds?: Kind[];
  /** Whether it may be one, given a goal. */
  needsGoal?: boolean;
}

export interface Progress {
  work: string;
  /** From 0 to 1. */
  share: number | null;
}

/** A job sends any number of the first two, and ends with one of the last two. */
export interface Reply<Result> {
  progress?: Progress;
  /** A result that stands if the rest is cancelled. */
  soFar?: Result;
  result?: Result;
  refusal?: Refusal;
}

/** A reply on its way from the worker. */
export interface Envelope {
  json: string;
  /** With the last reply: whether the worker should be replaced. */
  isSpent?: boolean;
}
