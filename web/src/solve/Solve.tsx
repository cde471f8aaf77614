import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Choice, type Options } from "../parts/Choice.tsx";
import { about, Status } from "../parts/Status.tsx";
import { useReveal } from "../parts/useReveal.ts";
import { counted } from "../parts/words.ts";
import { kindOf } from "../puzzle/kinds.ts";
import { KindChoice } from "../puzzle/LayoutForm.tsx";
import { MainButton, unfinished } from "../puzzle/MainButton.tsx";
import { MetricChoice } from "../puzzle/MetricChoice.tsx";
import { PuzzleForm } from "../puzzle/PuzzleForm.tsx";
import { Scrambler } from "../puzzle/Scrambler.tsx";
import { Still } from "../puzzle/Still.tsx";
import { ShotReader } from "../shot/ShotReader.tsx";
import { note, submit } from "../state/address.ts";
import { useScreen } from "../state/useScreen.ts";
import type { Answer } from "../worker/protocol.ts";
import { useJob } from "../worker/useJob.ts";
import { Solved } from "./Solved.tsx";
import { Unsolvable } from "./Unsolvable.tsx";
import { useAnswers } from "./useAnswers.ts";

const NOTATIONS: Options = [
  ["numbers", "Tile to push"],
  ["tile", "Tile's way"],
  ["blank", "Blank's way"],
];

export function Solve({ example }: { example: string }): VNode {
  const screen = useScreen(example, ({ metric }) => metric);
  const { settings, valid, reading, refusal } = screen;
  const { notation = "numbers" } = settings;
  const isTiles = kindOf(screen) === "tiles";
  const isTapping = unfinished(screen) !== undefined;
  const isWanted = Boolean(settings.run && valid && !isTapping);
  const answers = useAnswers(screen, isWanted);
  const { search, shown } = answers;
  const moves = shown?.record.moves;
  const written = useJob(
    "show",
    valid && shown && typeof moves === "string"
      ? { puzzle: valid, moves, verdict: shown.verdict, notation }
      : undefined,
  );
  // The last wording stays up for the moment that the next takes, so that the page does not jump.
  const last = useRef({ moves, result: written.result });
  if (!written.isRunning || last.current.moves !== moves) last.current = { moves, result: written.result };
  const [place, reveal] = useReveal(isWanted);

  function solve(): void {
    submit(screen.withWork({ run: "1", cancelled: undefined }));
    reveal();
  }

  const hint = refusal ? "Fix what is marked, and then press Solve." : "Press Solve for the moves to this goal.";
  return (
    <div class="two-panes">
      <section class="card stack" aria-label="Your puzzle">
        <ShotReader screen={screen} />
        <KindChoice screen={screen} />
        <PuzzleForm screen={screen}>
          <Scrambler screen={screen} />
        </PuzzleForm>
        <div class="row">
          <MetricChoice screen={screen} />
          {isTiles && (
            <Choice
              label="Write moves as"
              value={notation}
              options={NOTATIONS}
              refusal={about(written.refusal, "notation")}
              onChange={(notation) => note({ notation })}
            />
          )}
        </div>
        <MainButton screen={screen} label="Solve" onPress={solve} />
      </section>
      <section class={`card result ${isWanted ? "wanted" : ""}`} aria-label="The answer" ref={place} tabIndex={-1}>
        <Status search={search} hasMore={shown !== undefined} />
        <div role="status">
          {shown && (
            <h2 class="headline">
              {headline(shown.record)}
              {search.isRunning && " so far"}
            </h2>
          )}
        </div>
        {last.current.result && <Solved screen={screen} answers={answers} written={last.current.result} />}
        {shown?.record.status === "stopped" && <p>{shown.verdict}</p>}
        {shown?.record.status === "unsolvable" && <Unsolvable screen={screen} solution={shown} />}
        {!isWanted && (
          <div class="empty">
            {reading && !isTapping && <Still label="The goal" grid={reading.goal} />}
            <p>{isTapping ? "Finish entering the board, and then press Solve." : hint}</p>
            <p class="note">
              {isTiles ? "On an ordinary board up to 4x4" : "On nearly any board up to 6x6"}, the answer is proven
              shortest. A larger board gets a short one, and how far from the shortest it can be.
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
