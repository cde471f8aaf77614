import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Counts } from "../parts/Counts.tsx";
import { counted } from "../parts/words.ts";
import { clockTime } from "./clock.ts";
import { averagesOfFive, changeTimes, type Time, times } from "./records.ts";

function nameOf({ size, kind }: Time): string {
  return kind === "any" ? size : kind === "practice" ? `${size}, practice` : `${size}, ${kind} moves from the goal`;
}

/** Best times and averages for each size, with the one played last on top. */
export function Records(): VNode | null {
  const [forgotten, setForgotten] = useState<Time[]>([]);
  if (times.value.length === 0 && forgotten.length === 0) return null;
  const shown = (time?: number): string => (time === undefined ? "–" : clockTime(time));
  const least = (all: number[]): number | undefined => all.toSorted((a, b) => a - b)[0];

  function forgetOrRestore(): void {
    setForgotten(forgotten.length > 0 ? [] : times.value);
    changeTimes((all) => (forgotten.length > 0 ? [...forgotten, ...all] : []));
  }

  return (
    <section class="card stack records" aria-label="Your times">
      <h2>Your times</h2>
      {[...Map.groupBy(times.value.toReversed(), nameOf)].map(([name, group]) => {
        const solves = group.map(({ milliseconds }) => milliseconds).reverse();
        const averages = averagesOfFive(solves);
        return (
          <div key={name}>
            <h3>{name}</h3>
            <Counts
              values={{
                Best: shown(least(solves)),
                "Average of 5": shown(averages.at(-1)),
                "Best average": shown(least(averages)),
              }}
            />
            <p class="note">
              {counted(solves.length, "solve")}, lately {solves.slice(-5).map(shown).join(", ")}
            </p>
          </div>
        );
      })}
      <p class="note">
        An average of 5 leaves out the best and the worst. A game is practice if it had hints or a restart, or a board
        or goal of your own.
      </p>
      <button type="button" class="button" onClick={forgetOrRestore}>
        {forgotten.length > 0 ? "Bring the old times back" : "Forget these times"}
      </button>
    </section>
  );
}
