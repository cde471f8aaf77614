// A game in progress: its moves and its clock, as the screen's settings hold them.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { sizeOf } from "../puzzle/grid.ts";
import { leaving } from "../state/address.ts";
import type { Settings } from "../state/settings.ts";
import type { Screen } from "../state/useScreen.ts";
import type { Reading } from "../worker/protocol.ts";
import { Clock } from "./clock.ts";
import { after, isSolved, type Position } from "./game.ts";
import { changeTimes } from "./records.ts";
import { isTimed, readTaps, type Tap, timeOf, writtenTaps } from "./taps.ts";

export interface Standing {
  position: Position;
  taps: Tap[];
  isOver: boolean;
}

export interface Game extends Standing {
  clock: Clock;
  /** Makes one tap's steps, which `choose` takes from the position of this instant. Says whether it could. */
  play: (choose: (position: Position) => string, hasStrayed: (position: Position, steps: string) => boolean) => boolean;
  undo: () => void;
}

function standing({ board, goal }: Reading, { moves = "", times }: Settings): Standing {
  const position = after(board, moves);
  return { position, taps: readTaps(times, position.moves.length), isOver: isSolved(position, goal) };
}

export function useGame(screen: Screen, reading: Reading): Game {
  const now = standing(reading, screen.settings);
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
      const { position, taps, isOver } = standing(reading, settings);
      const steps = isOver ? "" : after(position.grid, choose(position)).moves;
      const time = clock.read();
      const all = [...taps, { gap: time - timeOf(taps), steps: steps.length, hasStrayed: hasStrayed(position, steps) }];
      if (!steps || !record(position.moves + steps, all, time)) return false;
      clock.run();
      if (!isSolved(after(position.grid, steps), reading.goal)) return true;
      clock.stop(time);
      const solve = { size: sizeOf(reading.board), kind: settings.dealt ?? "practice", milliseconds: time };
      if (isTimed(all) && time > 0) changeTimes((times) => [...times, solve]);
      return true;
    },
    undo: () => {
      const { position, taps, isOver } = standing(reading, screen.latest());
      const last = taps.pop();
      if (last && !isOver) record(position.moves.slice(0, -last.steps), taps, clock.read());
    },
  };
}
