import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { address, go, note } from "../address.ts";
import { Replay } from "../parts/Replay.tsx";
import { Problem, Status } from "../parts/Status.tsx";
import { counted } from "../parts/words.ts";
import type { Puzzle, Reading } from "../worker/protocol.ts";
import { useJob } from "../worker/useJob.ts";
import { GameBoard } from "./GameBoard.tsx";
import { after, isSolved, lastMove, type Position, pushed } from "./game.ts";

/** An arrow slides a tile its own way, so the blank goes the other. */
const KEYS: Record<string, string> = { ArrowUp: "D", ArrowDown: "U", ArrowLeft: "R", ArrowRight: "L" };

interface Props {
  /** Absent for the moment that a new one takes to read. */
  puzzle?: Puzzle;
  reading: Reading;
}

export function Game({ puzzle, reading }: Props): VNode {
  const { moves: linked = "" } = address.value.settings;
  const [wantsHints, setWantsHints] = useState(false);
  const position = after(reading.board, linked);
  const { moves, grid } = position;
  const isOver = isSolved(position, reading.goal);
  const hint = useJob("hint", puzzle && wantsHints && !isOver ? { puzzle, moves } : undefined);
  const review = useJob("review", puzzle && isOver && moves ? { puzzle, moves } : undefined);
  const hinted = pushed(position, hint.result?.next ?? "");

  const set = (moves: string): void => puzzle && note({ board: puzzle.board, moves: moves || undefined });
  /** As the address has it now, since keys can come faster than the page is drawn. */
  const latest = (): Position => after(reading.board, address.value.settings.moves ?? "");
  const undo = (): void => set(latest().moves.slice(0, -1));
  function play(more: string): void {
    if (!isSolved(latest(), reading.goal)) set(after(reading.board, latest().moves + more).moves);
  }

  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
      const isTyping = target instanceof Element && target.matches("textarea, select, input[type=number]");
      const isUndo = key === "Backspace" || (key === "z" && (ctrlKey || metaKey));
      // Once the game is over, the arrows step through its review.
      const move = altKey || ctrlKey || metaKey || isOver ? undefined : KEYS[key];
      if (isTyping || defaultPrevented || !(isUndo || move)) return;
      event.preventDefault();
      if (move) play(move);
      else undo();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const advice =
    hint.result &&
    `Push ${hinted.map((cell) => grid.faces[cell]).join(", then ")}. This way it is ${counted(hint.result.left, "move")} to the goal.`;
  const broken = { message: `move ${moves.length + 1} in this link cannot be made, so the game stands just before it` };
  return (
    <>
      <div class="playing">
        <GameBoard position={position} goal={reading.goal} hinted={hinted} onMoves={play} />
        <div class="row actions">
          <button type="button" class="button" disabled={!moves} onClick={undo}>
            Undo
          </button>
          <button type="button" class="button" disabled={!moves} onClick={() => go({ moves: undefined })}>
            Restart
          </button>
          <button type="button" class="button" aria-pressed={wantsHints} onClick={() => setWantsHints(!wantsHints)}>
            Hints
          </button>
        </div>
        <div role="status">
          <p class="spoken">{lastMove(position)}</p>
          <p class={isOver ? "score solved" : "score"}>
            {isOver ? `Solved in ${counted(moves.length, "move")}!` : counted(moves.length, "move")}
          </p>
          <p class="advice">{hint.isRunning ? <span class="soon">Thinking…</span> : advice}</p>
        </div>
        <Problem refusal={linked === moves || !puzzle ? hint.refusal : broken} />
      </div>
      <section class="card result review" aria-label="The review" hidden={!(isOver && moves)}>
        <h2 class="headline">How you did</h2>
        <Status work={review} />
        {review.result && <Replay boards={review.result.replay} />}
      </section>
    </>
  );
}
