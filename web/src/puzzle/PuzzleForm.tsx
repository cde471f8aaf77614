import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Choice, type Options } from "../parts/Choice.tsx";
import { counted, sentence } from "../parts/words.ts";
import { cleared, OF_ONE_KIND, type Settings } from "../state/settings.ts";
import type { Screen } from "../state/useScreen.ts";
import type { Kind } from "../worker/protocol.ts";
import { written } from "./grid.ts";
import { kindOf } from "./kinds.ts";
import { BoardLayout, GoalLayout, layoutOf } from "./LayoutForm.tsx";
import { isOwnGoal, LAYOUTS, typed, withGoal } from "./layouts.ts";
import { plainLayout } from "./pieces.ts";
import { TextBox } from "./TextBox.tsx";
import { TileEditor } from "./TileEditor.tsx";
import { isStated } from "./tapping.ts";
import "./puzzle.css";

/** A longer menu would be slow to draw, and no use. */
const MOST_PICKS = 200;
const SAID: Record<Kind, string> = { tiles: "loose tiles", blocks: "Klotski blocks", cars: "Rush Hour cars" };
const USUAL_GOAL: Record<Kind, Options> = {
  tiles: LAYOUTS,
  blocks: [["", "The large square at the bottom"]],
  cars: [["", "The red car at the right"]],
};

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
  const kind = kindOf(screen);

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
    if (name !== "own") return void changeGoal(withGoal(name || undefined, screen.latest()));
    const layout = kind === "tiles" ? undefined : layoutOf(screen);
    const first = reading?.goal ?? (layout && { ...layout, faces: layout.faces.map(() => "?") });
    changeGoal({ goal: settings.ownGoal ?? (first ? written(first) : ""), ownGoal: undefined });
  }

  const stated: Options = isStated(screen) ? [["stated", "As the text says"]] : [];
  const mayState = kind !== "tiles" && !plainLayout(board);
  const usual: Options = mayState ? [["", "As the text says, or the usual"]] : USUAL_GOAL[kind];
  const count = reading?.count ?? 0;
  const picks: Options = Array.from({ length: Math.min(count, MOST_PICKS) }, (_, index) => [
    `${index + 1}`,
    `Use board ${index + 1}`,
  ]);
  const mend = (label: string, act: () => void): VNode => (
    <button key={label} type="button" class="button" onClick={act}>
      {label}
    </button>
  );

  return (
    <div class="stack">
      <TextBox
        label={`Type or paste a board, with ${kind === "tiles" ? "0 for the blank" : ". for an empty cell"}`}
        text={board}
        refusal={boardFault}
        onChange={(board) => {
          blamesGoal.current = false;
          rewrite(typed(board, screen));
        }}
      />
      {refusal?.size && mend(`Read it as ${refusal.size}`, () => rewrite({ size: refusal.size ?? undefined }))}
      {refusal?.kinds?.map((puzzle) =>
        mend(`They are ${SAID[puzzle]}`, () => rewrite({ ...(puzzle !== "tiles" && cleared(OF_ONE_KIND)), puzzle })),
      )}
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
      {kind === "tiles" ? <TileEditor screen={screen} side="board" /> : <BoardLayout screen={screen} />}
      <Choice
        label="Goal"
        value={isOwn ? "own" : (stated[0]?.[0] ?? goal ?? usual[0][0])}
        options={[...stated, ...usual, ["own", "My own"]]}
        onChange={chooseGoal}
      />
      {isOwn && (
        <TextBox
          label="Type the goal, with ? where anything will do"
          text={goal}
          refusal={goal.trim() === "" ? { message: "type the tiles as they should end up" } : goalFault}
          onChange={(goal) => changeGoal({ goal })}
        />
      )}
      {isOwn && kind === "tiles" && <TileEditor screen={screen} side="goal" />}
      {isOwn && kind !== "tiles" && <GoalLayout screen={screen} onChange={(goal) => changeGoal({ goal })} />}
    </div>
  );
}
