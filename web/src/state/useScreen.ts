// A screen's state together with what the core reads in it.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { fits } from "../puzzle/grid.ts";
import type { Puzzle, Reading, Refusal } from "../worker/protocol.ts";
import { useJob } from "../worker/useJob.ts";
import { address, amend, edit, note } from "./address.ts";
import { cleared, digest, hasAny, type Settings, WORK } from "./settings.ts";

/** For the moment that reading takes, these stay as they were, so they always agree. */
interface Settled {
  /** With no work that was done on another puzzle. */
  settings: Settings;
  entry: number;
  reading?: Reading;
  refusal?: Refusal;
  /** The puzzle, if it is a board. */
  valid?: Puzzle;
  /** Names what the work is done on. It is the same for any wording. */
  subject?: string;
}

export interface Screen extends Settled {
  /** As it is typed. */
  puzzle: Puzzle & { board: string };
  /** Changes the puzzle. Work is put aside, and is back as soon as its subject is. */
  rewrite: (changes: Settings) => void;
  /** The changes that record `work` on this subject. */
  withWork: (work: Settings) => Settings;
  /** Records it in the same entry of history, unless the screen has moved on. Says whether it did. */
  progress: (work: Settings) => boolean;
  /** The settings as they are this instant, since input can come faster than the page is drawn. */
  latest: () => Settings;
}

/** With no board in the address, the screen has its `example`. `further` is what else its work depends on. */
export function useScreen(example: string, further?: (settings: Settings, reading: Reading) => unknown): Screen {
  const { settings, entry } = address.value;
  const { board = example, goal, size, pick, metric, puzzle: pieces } = settings;
  const isTooLong = !(fits(board) && fits(goal ?? ""));
  const puzzle = isTooLong ? { board: "" } : { board, goal, size, pick, metric, puzzle: pieces };
  const { result: reading, refusal, isRunning } = useJob("read", isTooLong ? undefined : puzzle);

  const tiles = useMemo(() => reading && digest([reading.kind, reading.board, reading.goal]), [reading]);
  const subject = reading && digest([tiles, further?.(settings, reading)]);
  const own = (all: Settings): Settings => ((all.of ?? subject) === subject ? all : { ...all, ...cleared(WORK) });
  const settled = useRef<Settled>({ settings, entry });
  if (isTooLong) settled.current = { settings, entry, refusal: { message: "this link is far too long to be a board" } };
  else if (!isRunning || !(settled.current.reading || settled.current.refusal)) {
    settled.current = { settings: own(settings), entry, reading, refusal, valid: reading && puzzle, subject };
  }
  useLayoutEffect(() => {
    if (subject && settings.of === subject) amend({ of: undefined });
  });

  // An example enters the address with the first thing that is done to it.
  const withWork = (work: Settings): Settings => {
    const isAside = address.value.settings.of !== undefined && address.value.settings.of !== settled.current.subject;
    return { ...(isAside && cleared(WORK)), board: puzzle.board, of: undefined, ...work };
  };
  return {
    ...settled.current,
    puzzle,
    withWork,
    latest: () => own(address.value.settings),
    progress: (work) => {
      const isCurrent = !isRunning && address.value.entry === entry;
      if (isCurrent) note(withWork(work));
      return isCurrent;
    },
    rewrite: (changes) => {
      const now = address.value.settings;
      const of = now.of ?? (hasAny(now, WORK) ? (settled.current.subject ?? "none") : undefined);
      edit({ board: puzzle.board, of, ...changes });
    },
  };
}
