import type { VNode } from "preact";
import { Choice } from "../parts/Choice.tsx";
import { go } from "../state/address.ts";
import { cleared, kindNamed, WORK } from "../state/settings.ts";
import type { Screen } from "../state/useScreen.ts";
import type { Grid } from "../worker/protocol.ts";
import { written } from "./grid.ts";
import { KINDS, kindOf, switching } from "./kinds.ts";
import { LayoutEditor } from "./LayoutEditor.tsx";
import { made, withGoal } from "./layouts.ts";
import { MOST_CELLS, plainLayout } from "./pieces.ts";
import { sparesForBoard, sparesForGoal } from "./spares.ts";
import { wantedSize } from "./tapping.ts";

/** Chooses between tiles, blocks and cars, and among their classics. */
export function KindChoice({ screen, onChosen }: { screen: Screen; onChosen?: () => void }): VNode {
  const [kind, { puzzle }] = [kindOf(screen), screen];
  const { classics } = KINDS[kind];
  const classic = classics.find(({ board, goal }) => board === puzzle.board && goal === puzzle.goal);
  function pick(name: string): void {
    const chosen = classics.find((it) => it.name === name);
    if (chosen) go({ ...cleared(WORK), ...made(chosen.board, screen), ...withGoal(chosen.goal, screen.settings) });
    onChosen?.();
  }
  return (
    <div class="row">
      <Choice
        label="Puzzle"
        value={kind}
        options={Object.entries(KINDS).map(([name, offers]) => [name, offers.name])}
        onChange={(name) => {
          go(switching(screen, kindNamed(name)));
          onChosen?.();
        }}
      />
      {classics.length > 0 && (
        <Choice
          label="Classic"
          value={classic?.name ?? ""}
          options={[
            ...(classic ? [] : [["", "Pick one"] as const]),
            ...classics.map(({ name }) => [name, name] as const),
          ]}
          onChange={pick}
        />
      )}
    </div>
  );
}

/** The board as far as it is made. */
export function layoutOf({ puzzle, reading }: Screen): Grid | undefined {
  return (reading?.count ?? 1) > 1 ? undefined : (plainLayout(puzzle.board) ?? reading?.board);
}

export function BoardLayout({ screen }: { screen: Screen }): VNode {
  const { puzzle, reading } = screen;
  const [grid, kind] = [layoutOf(screen), kindOf(screen)];
  // Any other text may have stated the goal, and the new one will not.
  const stated = reading && puzzle.goal === undefined && !plainLayout(puzzle.board) ? written(reading.goal) : undefined;
  const change = (grid: Grid): void => screen.rewrite({ ...made(written(grid), screen), goal: puzzle.goal ?? stated });

  const size = wantedSize(screen);
  const [rows, columns] = size.split("x").map(Number);
  const canStart = rows > 1 && columns > 0 && rows * columns <= MOST_CELLS && Number.isInteger(rows + columns);
  const clear = (): void =>
    go({
      ...cleared(WORK),
      ...made(written({ columns, faces: Array(rows * columns).fill(null), isJoined: true }), screen),
      ...withGoal(undefined, screen.settings),
    });
  const usual = kind === "cars" ? "X" : "A";
  return (
    <>
      {grid && (
        <LayoutEditor
          label="The board"
          grid={grid}
          empty={null}
          spares={sparesForBoard(kind, grid)}
          isWanted={(face) => reading?.goal.faces.includes(face) ?? face === usual}
          onChange={change}
        />
      )}
      <button type="button" class="button" disabled={!canStart} onClick={clear}>
        Start an empty {canStart ? size : "board"}
      </button>
    </>
  );
}

export function GoalLayout({ screen, onChange }: { screen: Screen; onChange: (goal: string) => void }): VNode | null {
  const [board, grid] = [layoutOf(screen), plainLayout(screen.puzzle.goal ?? "") ?? screen.reading?.goal];
  if (!board || !grid) return null;
  return (
    <LayoutEditor
      label="The goal"
      grid={grid}
      empty="?"
      spares={sparesForGoal(board, grid)}
      isWanted={() => true}
      onChange={(grid) => onChange(written(grid))}
    />
  );
}
