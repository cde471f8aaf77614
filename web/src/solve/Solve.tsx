import type { VNode } from "preact";
import { address, edit, note, submit } from "../address.ts";
import { Choice, type Options } from "../parts/Choice.tsx";
import { Status } from "../parts/Status.tsx";
import { useReveal } from "../parts/useReveal.ts";
import { counted } from "../parts/words.ts";
import { PuzzleForm } from "../puzzle/PuzzleForm.tsx";
import { FRESH, usePuzzle } from "../puzzle/puzzle.ts";
import { Scrambler } from "../puzzle/Scrambler.tsx";
import { Still } from "../puzzle/Tiles.tsx";
import type { Answer } from "../worker/protocol.ts";
import { useJob } from "../worker/useJob.ts";
import { Solved } from "./Solved.tsx";
import { Unsolvable } from "./Unsolvable.tsx";

const EXAMPLE = "8 6 7\n2 5 4\n3 0 1";
const METRICS: Options = [
  ["single", "One tile"],
  ["multi", "Any tiles in line"],
];
const NOTATIONS: Options = [
  ["numbers", "Tile to push"],
  ["tile", "Tile's way"],
  ["blank", "Blank's way"],
];

export function Solve(): VNode {
  const { run, effort, metric = "single", notation = "numbers" } = address.value.settings;
  const entered = usePuzzle(EXAMPLE);
  const { puzzle, valid, reading, refusal } = entered;
  const work = useJob("solve", run && valid ? { puzzle: valid, effort, notation } : undefined);
  const [place, reveal] = useReveal();
  const { result } = work;

  function solve(): void {
    submit({ board: puzzle.board, run: "1" });
    if (work.isCancelled) work.restart();
    reveal();
  }

  return (
    <div class="two-panes">
      <section class="card stack" aria-label="Your puzzle">
        <PuzzleForm entered={entered}>
          <Scrambler board={reading?.board} />
        </PuzzleForm>
        <div class="row">
          <Choice
            label="One move slides"
            value={metric}
            options={METRICS}
            onChange={(metric) => edit({ ...FRESH, metric })}
          />
          <Choice
            label="Write moves as"
            value={notation}
            options={NOTATIONS}
            onChange={(notation) => note({ notation })}
          />
        </div>
        <button type="button" class="button primary" disabled={refusal !== undefined} onClick={solve}>
          Solve
        </button>
      </section>
      <section class="card result" aria-label="The answer" ref={place} tabIndex={-1}>
        <Status work={work} />
        <div role="status">
          {result && (
            <h2 class="headline">
              {headline(result.record)}
              {work.isRunning && " so far"}
            </h2>
          )}
        </div>
        {result?.record.status === "solved" && <Solved solution={result} isFinal={!work.isRunning} />}
        {result?.record.status === "stopped" && <p>{result.verdict}</p>}
        {result?.record.status === "unsolvable" && reading && <Unsolvable solution={result} reading={reading} />}
        {!(run && valid) && (
          <div class="empty">
            {reading && <Still label="The goal" grid={reading.goal} />}
            <p>{refusal ? "Fix what is marked, and then press Solve." : "Press Solve for the moves to this goal."}</p>
            <p class="note">
              On an ordinary board up to 4x4, the answer is proven shortest. A larger board gets a short one, and how
              far from the shortest it can be.
            </p>
          </div>
        )}
      </section>
    </div>
  );
}

function headline({ status, length }: Answer): string {
  if (length === null) return status === "unsolvable" ? "This board cannot be solved" : "No solution was found";
  return length === 0 ? "This board is solved already" : counted(length, "move");
}
