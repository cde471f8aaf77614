import type { ComponentChildren, VNode } from "preact";
import { edit, go, type Settings } from "../address.ts";
import { Choice, type Options } from "../parts/Choice.tsx";
import { Problem } from "../parts/Status.tsx";
import { counted, sentence } from "../parts/words.ts";
import type { Grid, Refusal } from "../worker/protocol.ts";
import { sizeOf, written } from "./grid.ts";
import { type Entered, FRESH, LAYOUTS, made, NEW_TEXT } from "./puzzle.ts";
import { TextBox } from "./TextBox.tsx";
import { TileEditor } from "./TileEditor.tsx";
import { MOST_TILES } from "./Tiles.tsx";
import "./puzzle.css";

/** A longer menu would be slow to draw, and no use. */
const MOST_PICKS = 200;

interface Props {
  entered: Entered;
  /** Stands between the board and the goal. */
  children?: ComponentChildren;
}

/** The board and the goal, each as text and as tiles. The text comes first, so that it stays put while it is typed. */
export function PuzzleForm({ entered, children }: Props): VNode {
  const { puzzle, reading, refusal } = entered;
  const { board, goal } = puzzle;
  const faultIn = (field?: string): Refusal | undefined =>
    (refusal?.field ?? undefined) === field ? refusal : undefined;
  // An example enters the address with the first change to it.
  const change = (changes: Settings): void => edit({ ...FRESH, board, ...changes });

  const isOwn = goal !== undefined && !LAYOUTS.some(([name]) => name === goal);
  const isStated = goal === undefined && reading !== undefined && reading.layout !== "blank-last";
  const goals: Options = [
    ...(isStated ? [["stated", "As the text says"] as const] : []),
    ...LAYOUTS,
    ["own", "My own"],
  ];
  const ownGoal = reading ? written(reading.goal) : "";
  // Tapping writes the text anew, which would lose whatever else it holds.
  const canTap = reading?.count === 1 && !isStated;

  return (
    <div class="stack">
      <TextBox
        label="Type or paste a board, with 0 for the blank"
        text={board}
        refusal={faultIn("board")}
        onChange={(board) => change({ ...NEW_TEXT, board })}
      />
      {refusal?.size && (
        <button type="button" class="button" onClick={() => change({ size: refusal.size ?? undefined })}>
          Read it as {refusal.size}
        </button>
      )}
      {refusal?.tiles && (
        <button type="button" class="button" onClick={() => change({ puzzle: "tiles" })}>
          They are loose tiles
        </button>
      )}
      {reading?.doubts.map((doubt) => (
        <p key={doubt} class="doubt">
          {sentence(doubt)}
        </p>
      ))}
      {reading && reading.count > 1 && (
        <Choice
          label={`The text holds ${counted(reading.count, "board")}${reading.count > MOST_PICKS ? `; here are the first ${MOST_PICKS}` : ""}`}
          value={puzzle.pick ?? "1"}
          options={Array.from({ length: Math.min(reading.count, MOST_PICKS) }, (_, index) => [
            `${index + 1}`,
            `Use board ${index + 1}`,
          ])}
          onChange={(pick) => change({ pick })}
        />
      )}
      {canTap && <Tappable label="The board" grid={reading.board} onChange={(board) => change(made(board))} />}
      {children}
      <Choice
        label="Goal"
        value={isOwn ? "own" : isStated ? "stated" : (goal ?? "blank-last")}
        options={goals}
        onChange={(name) => go({ ...FRESH, board, goal: name === "own" ? ownGoal : name })}
      />
      {isOwn && (
        <TextBox
          label="Type the goal, with ? where any tile will do"
          text={goal}
          refusal={faultIn("goal")}
          onChange={(goal) => change({ goal })}
        />
      )}
      {isOwn && reading && <Tappable label="The goal" grid={reading.goal} onChange={(goal) => change({ goal })} />}
      <Problem refusal={faultIn()} />
    </div>
  );
}

function Tappable({ label, grid, onChange }: { label: string; grid: Grid; onChange: (text: string) => void }): VNode {
  const size = sizeOf(grid);
  if (grid.faces.length > MOST_TILES) return <p class="note">{`${label} is ${size}, too large to tap.`}</p>;
  // Any half-made change is dropped when the size changes.
  return <TileEditor key={size} label={label} grid={grid} onChange={(changed) => onChange(written(changed))} />;
}
