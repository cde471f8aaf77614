import type { Options } from "../parts/Choice.tsx";
import { cleared, type Settings } from "../state/settings.ts";

export const LAYOUTS: Options = [
  ["blank-last", "Blank last"],
  ["blank-first", "Blank first"],
  ["snail", "Snail"],
];

export function isOwnGoal(goal: string | undefined): goal is string {
  return goal !== undefined && !LAYOUTS.some(([name]) => name === goal);
}

/** Chooses a standard goal, and puts the user's own aside. */
export function choosing(name: string, { goal, ownGoal }: Settings): Settings {
  return { goal: name, ownGoal: isOwnGoal(goal) ? goal : ownGoal };
}

/** A new text, without what was said of the old one. */
export function typed(board: string): Settings {
  return { ...cleared(["size", "pick", "puzzle", "shape", "tapping"]), board };
}

/** A board that the page has made is of tiles, even if like ones have come to look like one piece. */
export function made(board: string, goal: string | undefined): Settings {
  return { ...typed(board), puzzle: isOwnGoal(goal) ? "tiles" : undefined };
}
