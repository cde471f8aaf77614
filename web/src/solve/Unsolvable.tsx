import type { VNode } from "preact";
import { address, go } from "../address.ts";
import { sentence } from "../parts/words.ts";
import { swapped, written } from "../puzzle/grid.ts";
import { LAYOUTS } from "../puzzle/puzzle.ts";
import { Still } from "../puzzle/Tiles.tsx";
import type { Reading, Solution } from "../worker/protocol.ts";

/** Why there are no moves, and what would mend that. */
export function Unsolvable({ solution, reading }: { solution: Solution; reading: Reading }): VNode {
  const { verdict, swap, otherGoals } = solution;
  const { board, layout } = reading;
  // The old text may have stated the goal, and the new one will not.
  const goal = address.value.settings.goal ?? (layout === "blank-last" ? undefined : written(reading.goal));
  const [, cause = verdict] = /^Unsolvable: (.*)\.$/m.exec(verdict) ?? [];
  const pair = swap?.map((cell) => board.faces[cell]).join(" and ");
  return (
    <div class="stack">
      <p>{sentence(cause)}</p>
      {swap && (
        <>
          <Still label="The board" grid={board} marked={swap} />
          <p>If you entered it right, lift out {pair} and swap them. Then it can be solved.</p>
        </>
      )}
      <div class="row actions">
        {swap && (
          <button
            type="button"
            class="button primary"
            onClick={() => go({ goal, pick: undefined, board: written(swapped(board, ...swap)) })}
          >
            Swap {pair}, and solve
          </button>
        )}
        {LAYOUTS.filter(([name]) => otherGoals.includes(name)).map(([goal, name]) => (
          <button key={goal} type="button" class="button" onClick={() => go({ goal })}>
            Use the goal “{name}”
          </button>
        ))}
      </div>
    </div>
  );
}
