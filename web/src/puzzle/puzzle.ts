// The puzzle that all the screens share.

import { address, type Settings } from "../address.ts";
import type { Options } from "../parts/Choice.tsx";
import type { Puzzle, Reading, Refusal } from "../worker/protocol.ts";
import { useJob } from "../worker/useJob.ts";

/** Room for the largest board that the page takes. Laying out much more would freeze it. */
export const ROOM = "200,000 characters on 5,000 lines";

export function fits(text: string): boolean {
  return text.length <= 200_000 && text.split("\n").length <= 5000;
}

export const LAYOUTS: Options = [
  ["blank-last", "Blank last"],
  ["blank-first", "Blank first"],
  ["snail", "Snail"],
];

/** What belongs to one puzzle, and so is cleared when it changes. */
export const FRESH: Settings = { run: undefined, effort: undefined, moves: undefined, step: undefined };
/** And what belongs to one text. */
export const NEW_TEXT: Settings = { ...FRESH, size: undefined, pick: undefined, puzzle: undefined };

/** A board that the page has made is of tiles, even if like ones have come to look like one piece. */
export function made(board: string): Settings {
  const { goal } = address.value.settings;
  const isOrdinary = goal === undefined || LAYOUTS.some(([name]) => name === goal);
  return { ...NEW_TEXT, board, puzzle: isOrdinary ? undefined : "tiles" };
}

/** What comes along to another screen. */
export function carried({ board, goal, size, pick, puzzle }: Settings): Settings {
  return { board, goal, size, pick, puzzle };
}

export interface Entered {
  puzzle: Puzzle;
  /** The same, once it is known to be a board. */
  valid?: Puzzle;
  /** For the moment that reading takes, these are of the text before. */
  reading?: Reading;
  refusal?: Refusal;
}

/** The puzzle in the address, or else `example`, and what the core reads in it. */
export function usePuzzle(example: string): Entered {
  const { board = example, goal, size, pick, metric, puzzle: pieces } = address.value.settings;
  const puzzle = { board, goal, size, pick, metric, puzzle: pieces };
  const isTooLong = !(fits(board) && fits(goal ?? ""));
  const work = useJob("read", isTooLong ? undefined : puzzle);
  if (isTooLong) return { puzzle: { board: "" }, refusal: { message: "this link is far too long to be a board" } };
  const { result, refusal } = work.previous ?? work;
  return { puzzle, valid: work.result && puzzle, reading: result, refusal };
}
