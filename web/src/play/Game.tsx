import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Problem } from "../parts/Status.tsx";
import { counted } from "../parts/words.ts";
import { metricOf } from "../puzzle/kinds.ts";
import { Still } from "../puzzle/Still.tsx";
import { go } from "../state/address.ts";
import { cleared, WORK } from "../state/settings.ts";
import type { Screen } from "../state/useScreen.ts";
import type { Hint, Reading } from "../worker/protocol.ts";
import { useJob } from "../worker/useJob.ts";
import { Pace } from "./Pace.tsx";
import { PieceBoard } from "./PieceBoard.tsx";
import { pieceRules } from "./pieceRules.ts";
import { Review } from "./Review.tsx";
import { type BoardProps, type Position, stepsIn } from "./rules.ts";
import { TileBoard } from "./TileBoard.tsx";
import { tileRules } from "./tileRules.ts";
import { useGame } from "./useGame.ts";
import { useKeys } from "./useKeys.ts";

/** A goal with more cells does not fit beside the clock. */
export const MOST_IN_MINI_GOAL = 25;

export function Game({ screen, reading }: { screen: Screen; reading: Reading }): VNode {
  const { settings, valid: puzzle } = screen;
  const { kind, board, goal } = reading;
  const rules = kind === "tiles" ? tileRules(metricOf(screen)) : pieceRules(kind, metricOf(screen));
  const game = useGame(screen, reading, rules);
  const { position, taps, isOver } = game;
  const { moves, grid } = position;
  const count = rules.movesIn(moves).length;

  const wantsHints = settings.hints !== undefined;
  const hint = useJob("hint", puzzle && wantsHints && !isOver ? { puzzle, moves: rules.told(moves) } : undefined);
  const next = hint.result?.next ?? "";
  /** The length in all that the last hint promised, if the player went against it; and the steps since. */
  const spurned = useRef<{ length: number; moves: string }>(undefined);
  function hasStrayed(from: Position, steps: string): boolean {
    if (!hint.result || !next || from.moves !== moves || rules.follows(grid, next, steps)) return false;
    spurned.current = { length: count + hint.result.left, moves: `${moves}${rules.gap}${steps}`.trim() };
    return true;
  }
  function advice({ left }: Hint): string {
    const wasFree = spurned.current?.moves === moves && count + left <= spurned.current.length;
    const way = `This way it is ${counted(left, "move")} to the goal.`;
    return `${rules.advice(grid, next)} ${way}${wasFree ? " Your own move cost nothing." : ""}`;
  }

  useKeys(({ key, ctrlKey, metaKey }) => {
    const isUndo = key === "Backspace" || (key === "z" && (ctrlKey || metaKey));
    if (isUndo) game.undo();
    return isUndo;
  });

  const shown: BoardProps = {
    start: board,
    position,
    goal,
    next: rules.movesIn(next),
    play: (choose) => game.play(choose, hasStrayed),
  };
  const made = stepsIn(rules, moves).length;
  const broken = { message: `move ${made + 1} in this link cannot be made, so the game stands just before it` };
  return (
    <>
      <div class="playing">
        <div class="row scoreboard">
          <div>
            <div role="status">
              <p class="spoken">{rules.lastStep(position)}</p>
              <p class={isOver ? "score solved" : "score"}>
                {isOver ? `Solved in ${counted(count, "move")}!` : counted(count, "move")}
              </p>
            </div>
            <Pace game={game} moves={count} />
          </div>
          {kind === "tiles" && grid.faces.length <= MOST_IN_MINI_GOAL && (
            <Still label="The goal" grid={reading.goal} isNamed isMini />
          )}
        </div>
        {kind === "tiles" ? <TileBoard {...shown} /> : <PieceBoard kind={kind} {...shown} />}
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
        <Problem refusal={stepsIn(rules, settings.moves ?? "").length === made ? hint.refusal : broken} />
      </div>
      {isOver && moves && <Review screen={screen} reading={reading} rules={rules} moves={moves} taps={taps} />}
    </>
  );
}
