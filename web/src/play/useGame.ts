// A game in progress: its moves and its clock, as the screen's settings hold them.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { sizeOf } from "../puzzle/grid.ts";
import { leaving } from "../state/address.ts";
import type { Settings } from "../state/settings.ts";
import type { Screen } from "../state/useScreen.ts";
import type { Grid, Reading } from "../worker/protocol.ts";
import { Clock } from "./clock.ts";
import { changeTimes } from "./records.ts";
import { isSolved, type Position, type Rules, stepsIn } from "./rules.ts";
import { isTimed, readTaps, type Tap, timeOf, writtenTaps } from "./taps.ts";

export interface Standing {
  position: Position;
  taps: Tap[];
  isOver: boolean;
}

export interface Game extends Standing {
  clock: Clock;
  /** As a board's, and is asked whether the steps stray from a hint. */
  play: (choose: (grid: Grid) => string, hasStrayed: (position: Position, steps: string) => boolean) => boolean;
  undo: () => void;
}

function standing(rules: Rules, { board, goal }: Reading, { moves = "", times }: Settings): Standing {
  const position = rules.after(board, moves);
  return {
    position,
    taps: readTaps(times, stepsIn(rules, position.moves).length),
    isOver: isSolved(position.grid, goal),
  };
}

export function useGame(screen: Screen, reading: Reading, rules: Rules): Game {
  const now = standing(rules, reading, screen.settings);
  const clock = useMemo(
    () => new Clock(Math.max(timeOf(now.taps), Math.min(Number(screen.settings.clock) || 0, 1e10))),
    [screen.entry, screen.subject],
  );

  // The clock runs from the first move to the last, but only while the board can be seen.
  const isOn = screen.settings.clock !== undefined && !now.isOver;
  useLayoutEffect(() => {
    const save = (): unknown => clock.isRunning && screen.progress({ clock: `${clock.read()}` });
    const follow = (): void => (isOn && !document.hidden ? clock.run() : clock.stop());
    follow();
    leaving.add(save);
    document.addEventListener("visibilitychange", follow);
    return () => {
      leaving.delete(save);
      document.removeEventListener("visibilitychange", follow);
    };
  });

  const record = (moves: string, taps: Tap[], time: number): boolean =>
    screen.progress({ moves: moves || undefined, times: writtenTaps(taps), clock: `${time}` });

  return {
    ...now,
    clock,
    play: (choose, hasStrayed) => {
      const settings = screen.latest();
      const { position, taps, isOver } = standing(rules, reading, settings);
      const { grid, moves: steps } = rules.after(position.grid, isOver ? "" : choose(position.grid));
      if (!steps) return false;
      const time = clock.read();
      const all = [
        ...taps,
        { gap: time - timeOf(taps), steps: stepsIn(rules, steps).length, hasStrayed: hasStrayed(position, steps) },
      ];
      if (!record(`${position.moves}${rules.gap}${steps}`.trim(), all, time)) return false;
      clock.run();
      if (!isSolved(grid, reading.goal)) return true;
      clock.stop(time);
      const size = sizeOf(grid) + (reading.kind === "tiles" ? "" : ` ${reading.kind}`);
      const solve = { size, kind: settings.dealt ?? "practice", milliseconds: time };
      if (isTimed(all) && time > 0) changeTimes((times) => [...times, solve]);
      return true;
    },
    undo: () => {
      const { position, taps, isOver } = standing(rules, reading, screen.latest());
      const last = taps.pop();
      if (last && !isOver)
        record(stepsIn(rules, position.moves).slice(0, -last.steps).join(rules.gap), taps, clock.read());
    },
  };
}
