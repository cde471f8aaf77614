import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Counts } from "../parts/Counts.tsx";
import { clockTime } from "./clock.ts";
import { isTimed } from "./taps.ts";
import type { Game } from "./useGame.ts";

const TICK_MS = 100;

/** The clock, and the pace of so many `moves`. */
export function Pace({ game: { clock, taps, isOver }, moves }: { game: Game; moves: number }): VNode {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => clock.isRunning && setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [clock]);
  // Moves that came in a link have no times.
  const [time, isKnown] = [clock.read(), taps.length === 0 || isTimed(taps)];
  const hasPace = isKnown && time > 0 && (isOver || time >= 1000);
  return (
    <Counts
      values={{
        Time: <span role="timer">{isKnown ? clockTime(time, isOver ? 2 : 1) : "–"}</span>,
        "Moves a second": hasPace ? ((1000 * moves) / time).toFixed(2) : "–",
      }}
    />
  );
}
