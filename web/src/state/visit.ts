// Going from one screen to another. The puzzle comes along, unless that would cost the other screen its own.

import { type Signal, signal } from "@preact/signals";
import { address, go, push } from "./address.ts";
import { remembered } from "./memory.ts";
import {
  cleared,
  DRAFTS,
  digest,
  hasAny,
  kindNamed,
  OF_ONE_KIND,
  only,
  PUZZLE,
  type Settings,
  WORK,
} from "./settings.ts";
import { load, save } from "./storage.ts";

interface Offer {
  from: string;
  to: string;
  puzzle: Settings;
  /** It stands as long as the screen has this puzzle. */
  instead: string;
}

const latest: Signal<Offer | undefined> = signal();
const puzzleIn = (settings: Settings): string => digest(only(settings, PUZZLE));

/** Whether nothing has been entered or done on a screen since its puzzle was brought there. */
function isUntouched(screen: string, settings: Settings): boolean {
  const isBrought = load("sessionStorage", `brought/${screen}`, (it) => it === puzzleIn(settings));
  return !hasAny(settings, [...WORK, ...DRAFTS]) && (!hasAny(settings, PUZZLE) || isBrought !== undefined);
}

/** The changes that give a screen with its `own` settings that puzzle. */
function bring(screen: string, own: Settings, puzzle: Settings): Settings {
  save("sessionStorage", `brought/${screen}`, puzzleIn(puzzle));
  const unfit = kindNamed(own.puzzle) === kindNamed(puzzle.puzzle) ? ["shape"] : OF_ONE_KIND;
  return { ...cleared([...WORK, ...DRAFTS, ...unfit]), ...puzzle };
}

/** With `work`, the puzzle comes along in any case, for that to be done with it. */
export function visit(screen: string, work?: Settings): void {
  const { screen: from, settings } = address.value;
  if (screen === from) return;
  const [own, puzzle] = [remembered(screen), only(settings, PUZZLE)];
  const differs = hasAny(puzzle, PUZZLE) && puzzleIn(puzzle) !== puzzleIn(own);
  const isBrought = work !== undefined || (differs && isUntouched(screen, own));
  push(() => ({ screen, settings: isBrought ? { ...own, ...bring(screen, own, puzzle), ...work } : own }));
  latest.value = differs && !isBrought ? { from, to: screen, puzzle, instead: puzzleIn(own) } : undefined;
  scrollTo(0, 0);
}

/** The screen whose puzzle did not come along, and what fetches it. */
export function offer(): { from: string; accept: () => void } | undefined {
  const [made, { screen, settings }] = [latest.value, address.value];
  if (made?.to !== screen || made.instead !== puzzleIn(settings)) return undefined;
  return { from: made.from, accept: () => go(bring(screen, settings, made.puzzle)) };
}
