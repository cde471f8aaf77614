import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Choice, type Options } from "../parts/Choice.tsx";
import { counted, sentence } from "../parts/words.ts";
import type { Settings } from "../state/settings.ts";
import type { Screen } from "../state/useScreen.ts";
import { written } from "./grid.ts";
import { choosing, isOwnGoal, LAYOUTS, typed } from "./layouts.ts";
import { TextBox } from "./TextBox.tsx";
import { TileEditor } from "./TileEditor.tsx";
import { isStated } from "./tapping.ts";
import "./puzzle.css";

/** A longer menu would be slow to draw, and no use. */
const MOST_PICKS = 200;

interface Props {
  screen: Screen;
  /** Whether the screen takes all the boards in the text, unless one is picked. */
  takesAll?: boolean;
  /** Stands between the board's text and its tiles. */
  children?: ComponentChildren;
}

/** The board and the goal, each as text and as tiles. The text comes first, so that it stays put while it is typed. */
export function PuzzleForm({ screen, takesAll, children }: Props): VNode {
  const { puzzle, settings, reading, refusal, rewrite } = screen;
  const { board, goal } = puzzle;
  const isOwn = isOwnGoal(goal);

  // A board that was good until its goal was changed is not at fault.
  const blamesGoal = useRef(false);
  const isOfGoal = isOwn && (refusal?.field === "goal" || (refusal?.field === "board" && blamesGoal.current));
  const misfit = refusal && { message: `the board does not fit this goal: ${refusal.message}` };
  const goalFault = !isOfGoal ? undefined : refusal?.field === "goal" ? refusal : misfit;
  const boardFault = isOfGoal || refusal?.field === "metric" ? undefined : refusal;
  function changeGoal(changes: Settings): void {
    blamesGoal.current ||= reading !== undefined;
    rewrite({ tapping: undefined, ...changes });
  }
  function chooseGoal(name: string): void {
    if (name !== "own") changeGoal(choosing(name, screen.latest()));
    else changeGoal({ goal: settings.ownGoal ?? (reading ? written(reading.goal) : ""), ownGoal: undefined });
  }

  const stated: Options = isStated(screen) ? [["stated", "As the text says"]] : [];
  const count = reading?.count ?? 0;
  const picks: Options = Array.from({ length: Math.min(count, MOST_PICKS) }, (_, index) => [
    `${index + 1}`,
    `Use board ${index + 1}`,
  ]);
  const mend = (label: string, act: () => void): VNode => (
    <button type="button" class="button" onClick={act}>
      {label}
    </button>
  );

  return (
    <div class="stack">
      <TextBox
        label="Type or paste a board, with 0 for the blank"
        text={board}
        refusal={boardFault}
        onChange={(board) => {
          blamesGoal.current = false;
          rewrite(typed(board));
        }}
      />
      {refusal?.size && mend(`Read it as ${refusal.size}`, () => rewrite({ size: refusal.size ?? undefined }))}
      {refusal?.tiles && mend("They are loose tiles", () => rewrite({ puzzle: "tiles" }))}
      {refusal?.needsGoal && !isOwn && mend("Type its goal", () => chooseGoal("own"))}
      {reading?.doubts.map((doubt) => (
        <p key={doubt} class="doubt">
          {sentence(doubt)}
        </p>
      ))}
      {count > 1 && (
        <Choice
          label={`The text holds ${counted(count, "board")}${count > MOST_PICKS ? `; here are the first ${MOST_PICKS}` : ""}`}
          value={puzzle.pick ?? (takesAll ? "" : "1")}
          options={takesAll ? [["", "Use all"], ...picks] : picks}
          onChange={(pick) => rewrite({ pick: pick || undefined })}
        />
      )}
      {children}
      <TileEditor screen={screen} side="board" />
      <Choice
        label="Goal"
        value={isOwn ? "own" : (stated[0]?.[0] ?? goal ?? "blank-last")}
        options={[...stated, ...LAYOUTS, ["own", "My own"]]}
        onChange={chooseGoal}
      />
      {isOwn && (
        <TextBox
          label="Type the goal, with ? where any tile will do"
          text={goal}
          refusal={goal.trim() === "" ? { message: "type the tiles as they should end up" } : goalFault}
          onChange={(goal) => changeGoal({ goal })}
        />
      )}
      {isOwn && <TileEditor screen={screen} side="goal" />}
    </div>
  );
}
