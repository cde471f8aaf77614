import type { VNode } from "preact";
import { Problem } from "../parts/Status.tsx";
import { FoldedForm } from "../puzzle/FoldedForm.tsx";
import { NoSolution } from "../puzzle/NoSolution.tsx";
import { usePuzzle } from "../puzzle/puzzle.ts";
import { Scrambler } from "../puzzle/Scrambler.tsx";
import { MOST_TILES, Still } from "../puzzle/Tiles.tsx";
import type { Grid, Refusal } from "../worker/protocol.ts";
import { Game } from "./Game.tsx";
import { PicturePicker } from "./PicturePicker.tsx";
import "./play.css";

const EXAMPLE = "2 8 3\n1 0 5\n4 7 6";

export function Play(): VNode {
  const entered = usePuzzle(EXAMPLE);
  const { valid, reading } = entered;
  const unfit = reading && whyUnfit(reading.board);
  return (
    <div class="play">
      {reading?.isSolvable === false ? <NoSolution /> : unfit && <Problem refusal={unfit} />}
      {reading?.isSolvable && !unfit && <Game puzzle={valid} reading={reading} />}
      <section class="card stack choices" aria-label="The game">
        <Scrambler board={reading?.board} action="New game" />
        {reading && (
          <div class="field">
            <span>The goal</span>
            <Still label="The goal" grid={reading.goal} />
          </div>
        )}
        <PicturePicker />
        <FoldedForm entered={entered} />
      </section>
    </div>
  );
}

function whyUnfit({ faces }: Grid): Refusal | undefined {
  if (faces.length > MOST_TILES) return { message: `a game has up to ${MOST_TILES} cells, such as 20x20` };
  return faces.filter((face) => face === null).length > 1 ? { message: "a game has just one blank" } : undefined;
}
