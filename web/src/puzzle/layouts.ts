import type { Options } from "../parts/Choice.tsx";
import { cleared, kindNamed, type Settings } from "../state/settings.ts";
import type { Screen } from "../state/useScreen.ts";

export const LAYOUTS: Options = [
  ["blank-last", "Blank last"],
  ["blank-first", "Blank first"],
  ["snail", "Snail"],
];

export function isOwnGoal(goal: string | undefined): goal is string {
  return goal !== undefined && !LAYOUTS.some(([name]) => name === goal);
}

/** Takes another goal, and puts the user's own aside. */
export function withGoal(other: string | undefined, { goal, ownGoal }: Settings): Settings {
  return { goal: other, ownGoal: isOwnGoal(goal) ? goal : ownGoal };
}

/** A new text of the same kind, without what else was said of the old one. */
export function typed(board: string, { puzzle }: Screen): Settings {
  const kind = kindNamed(puzzle.puzzle) === "tiles" ? undefined : puzzle.puzzle;
  return { ...cleared(["size", "pick", "shape", "tapping"]), board, puzzle: kind };
}

/** Tiles that the page has moved are still tiles, even if like ones have come to look like one piece. */
export function made(board: string, screen: Screen): Settings {
  const changes = typed(board, screen);
  return { ...changes, puzzle: changes.puzzle ?? (isOwnGoal(screen.puzzle.goal) ? "tiles" : undefined) };
}
