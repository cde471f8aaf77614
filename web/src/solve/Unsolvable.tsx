import type { VNode } from "preact";
import { sentence } from "../parts/words.ts";
import { swapped, written } from "../puzzle/grid.ts";
import { LAYOUTS, withGoal } from "../puzzle/layouts.ts";
import { Still } from "../puzzle/Still.tsx";
import { go } from "../state/address.ts";
import type { Screen } from "../state/useScreen.ts";
import type { Solution } from "../worker/protocol.ts";

function showEntry(): void {
  const form = document.querySelector(".editor") ?? document.querySelector(".text-view");
  form?.querySelector<HTMLElement>('[tabindex="0"], button.piece, textarea')?.focus({ preventScroll: true });
  form?.scrollIntoView({ block: "center" });
}

/** Why there are no moves, and what would mend that. */
export function Unsolvable({ screen, solution }: { screen: Screen; solution: Solution }): VNode | null {
  if (!screen.reading) return null;
  const { verdict, swap, otherGoals } = solution;
  const { board, layout, goal: aim } = screen.reading;
  // The old text may have stated the goal, and the new one will not.
  const goal = screen.puzzle.goal ?? (layout === "blank-last" ? undefined : written(aim));
  const [, cause = verdict] = /^Unsolvable: (.*)\.$/m.exec(verdict) ?? [];
  const pair = swap?.map((cell) => board.faces[cell]).join(" and ");
  return (
    <div class="stack">
      <p>
        <strong>First check your entry</strong> against the puzzle, cell by cell, and the goal too. One slip is enough.
      </p>
      <div class="row">
        <Still label="The board" grid={board} isNamed />
        <Still label="The goal" grid={aim} isNamed isMini />
      </div>
      <button type="button" class="button primary" onClick={showEntry}>
        Check my entry
      </button>
      <p>
        {sentence(cause)}
        {swap && ` If you entered it right, lift ${pair} out of the puzzle and swap them. Then it can be solved.`}
      </p>
      <div class="row actions">
        {swap && (
          <button
            type="button"
            class="button"
            onClick={() => go({ goal, pick: undefined, board: written(swapped(board, ...swap)) })}
          >
            Swap {pair}, and solve
          </button>
        )}
        {LAYOUTS.filter(([name]) => otherGoals.includes(name)).map(([name, text]) => (
          <button key={name} type="button" class="button" onClick={() => go(withGoal(name, screen.settings))}>
            Use the goal “{text}”
          </button>
        ))}
      </div>
    </div>
  );
}
