import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Problem } from "../parts/Status.tsx";
import { counted } from "../parts/words.ts";
import { Still } from "../puzzle/Tiles.tsx";
import { go } from "../state/address.ts";
import { cleared, WORK } from "../state/settings.ts";
import type { Screen } from "../state/useScreen.ts";
import type { Hint, Reading } from "../worker/protocol.ts";
import { useJob } from "../worker/useJob.ts";
import { GameBoard } from "./GameBoard.tsx";
import { lastMove, movesIn, type Position, push, pushed } from "./game.ts";
import { Pace } from "./Pace.tsx";
import { Review } from "./Review.tsx";
import { useGame } from "./useGame.ts";

/** An arrow slides a tile its own way, so the blank goes the other. */
const KEYS: Record<string, string> = { ArrowUp: "D", ArrowDown: "U", ArrowLeft: "R", ArrowRight: "L" };
/** How many moves a hint shows. */
const AHEAD = 4;
/** A goal with more cells does not fit beside the clock. */
export const MOST_IN_MINI_GOAL = 25;

export function Game({ screen, reading }: { screen: Screen; reading: Reading }): VNode {
  const { settings, valid: puzzle } = screen;
  const game = useGame(screen, reading);
  const { position, taps, isOver } = game;
  const { moves, grid } = position;
  const count = movesIn(moves, puzzle?.metric).length;

  const wantsHints = settings.hints !== undefined;
  const hint = useJob("hint", puzzle && wantsHints && !isOver ? { puzzle, moves } : undefined);
  const hinted = pushed(position, movesIn(hint.result?.next ?? "", puzzle?.metric).slice(0, AHEAD));
  /** The hint that the player last went against, and the steps that the game had after that. */
  const spurned = useRef<{ hint: Hint; count: number; moves: string }>(undefined);
  function hasStrayed(from: Position, steps: string): boolean {
    const next = from.moves === moves ? hint.result?.next : undefined;
    if (!hint.result || !next || next.startsWith(steps)) return false;
    spurned.current = { hint: hint.result, count, moves: moves + steps };
    return true;
  }

  function gesture(cell: number, way?: string): boolean {
    return game.play((position) => {
      const line = push(position, cell);
      return way === undefined || line.startsWith(way) ? line : way;
    }, hasStrayed);
  }

  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
      const isTyping = target instanceof Element && target.matches("textarea, select, input[type=number]");
      const isUndo = key === "Backspace" || (key === "z" && (ctrlKey || metaKey));
      const move = altKey || ctrlKey || metaKey ? undefined : KEYS[key];
      // Once the game is over, the arrows step through its review.
      if (isOver || isTyping || defaultPrevented || !(isUndo || move)) return;
      event.preventDefault();
      if (move) game.play(() => move, hasStrayed);
      else game.undo();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  function advice({ left }: Hint): string {
    const before = spurned.current?.moves === moves ? spurned.current : undefined;
    const wasFree = before && count + left <= before.count + before.hint.left;
    const tiles = hinted.map((cell) => grid.faces[cell]).join(", then ");
    return `Push ${tiles}. This way it is ${counted(left, "move")} to the goal.${wasFree ? " Your own move cost nothing." : ""}`;
  }

  const broken = { message: `move ${moves.length + 1} in this link cannot be made, so the game stands just before it` };
  return (
    <>
      <div class="playing">
        <div class="row scoreboard">
          <div>
            <div role="status">
              <p class="spoken">{lastMove(position)}</p>
              <p class={isOver ? "score solved" : "score"}>
                {isOver ? `Solved in ${counted(count, "move")}!` : counted(count, "move")}
              </p>
            </div>
            <Pace game={game} moves={count} />
          </div>
          {grid.faces.length <= MOST_IN_MINI_GOAL && <Still label="The goal" grid={reading.goal} isNamed isMini />}
        </div>
        <GameBoard position={position} goal={reading.goal} hinted={hinted} onGesture={gesture} />
        <div class="row actions">
          <button type="button" class="button" disabled={!moves || isOver} onClick={game.undo}>
            Undo
          </button>
          <button
            type="button"
            class="button"
            disabled={!moves && settings.clock === undefined}
            onClick={() => go({ ...cleared(WORK), hints: settings.hints })}
          >
            Restart
          </button>
          <button
            type="button"
            class="button"
            aria-pressed={wantsHints}
            onClick={() => screen.progress({ hints: wantsHints ? undefined : "1", dealt: undefined })}
          >
            Hints
          </button>
        </div>
        <p class="advice" role="status">
          {hint.isRunning ? <span class="soon">Thinking…</span> : hint.result && advice(hint.result)}
        </p>
        <Problem refusal={(settings.moves ?? "") === moves ? hint.refusal : broken} />
      </div>
      {isOver && moves && <Review screen={screen} reading={reading} moves={moves} taps={taps} />}
    </>
  );
}
