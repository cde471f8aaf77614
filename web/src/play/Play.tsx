import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Problem } from "../parts/Status.tsx";
import { FoldedForm } from "../puzzle/FoldedForm.tsx";
import { MOST_TILES } from "../puzzle/grid.ts";
import { KindChoice } from "../puzzle/LayoutForm.tsx";
import { isOwnGoal } from "../puzzle/layouts.ts";
import { MetricChoice } from "../puzzle/MetricChoice.tsx";
import { NoSolution } from "../puzzle/NoSolution.tsx";
import { Scrambler } from "../puzzle/Scrambler.tsx";
import { Still } from "../puzzle/Still.tsx";
import type { Settings } from "../state/settings.ts";
import { useScreen } from "../state/useScreen.ts";
import type { Grid, Refusal } from "../worker/protocol.ts";
import { Game, MOST_IN_MINI_GOAL } from "./Game.tsx";
import { PicturePicker } from "./PicturePicker.tsx";
import { Records } from "./Records.tsx";
import "./play.css";

export function Play({ example }: { example: string }): VNode {
  const screen = useScreen(example);
  const { reading, puzzle } = screen;
  const unfit = reading && whyUnfit(reading.board);

  // After a choice that sets up a game, the arrows are for its tiles.
  const isDue = useRef(false);
  useLayoutEffect(() => {
    if (!isDue.current) return;
    isDue.current = false;
    document.querySelector<HTMLElement>(".game")?.focus({ preventScroll: true });
    document.querySelector(".playing")?.scrollIntoView({ block: "nearest" });
  }, [reading, screen.entry]);
  const handOver = (): void => {
    isDue.current = true;
  };
  function deal(distance: string): Settings {
    handOver();
    return { dealt: isOwnGoal(puzzle.goal) ? undefined : distance || "any" };
  }

  return (
    <div class="play">
      {reading?.isSolvable === false ? <NoSolution /> : unfit && <Problem refusal={unfit} />}
      {reading?.isSolvable && !unfit && <Game screen={screen} reading={reading} />}
      <div class="stack choices">
        <section class="card stack" aria-label="The game">
          <KindChoice screen={screen} onChosen={handOver} />
          <Scrambler screen={screen} action="New game" onDeal={deal} />
          <MetricChoice screen={screen} onChosen={handOver} />
          {reading?.kind === "tiles" && reading.goal.faces.length > MOST_IN_MINI_GOAL && (
            <Still label="The goal" grid={reading.goal} isNamed />
          )}
          {reading?.kind === "tiles" && <PicturePicker />}
          <FoldedForm screen={screen} />
        </section>
        <Records />
      </div>
    </div>
  );
}

function whyUnfit({ faces, isJoined }: Grid): Refusal | undefined {
  if (faces.length > MOST_TILES) return { message: `a game has up to ${MOST_TILES} cells, such as 20x20` };
  return !isJoined && faces.filter((face) => face === null).length > 1
    ? { message: "a game of tiles has just one blank" }
    : undefined;
}
