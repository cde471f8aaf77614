import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { rowsOf } from "../puzzle/grid.ts";
import { type Look, Tiles } from "../puzzle/Tiles.tsx";
import type { Grid } from "../worker/protocol.ts";
import { isSolved, type Position, push } from "./game.ts";
import { hasNumbers, picture } from "./picture.ts";

/** A pointer that travels further than this swipes, and does not tap. */
const SWIPE_PIXELS = 16;
/** A longer board may not fit a phone, and then a finger must be able to scroll it. */
const LONGEST_SWIPED = 12;

interface Props {
  position: Position;
  goal: Grid;
  /** The cells of the tiles to push next, in order. */
  hinted: number[];
  onMoves: (moves: string) => void;
}

export function GameBoard({ position, goal, hinted, onMoves }: Props): VNode {
  const { grid, origins } = position;
  const pressed = useRef<PointerEvent>(undefined);
  const hasSwiped = useRef(false);

  function release({ clientX, clientY }: PointerEvent): void {
    const start = pressed.current;
    pressed.current = undefined;
    if (!start) return;
    const [across, down] = [clientX - start.clientX, clientY - start.clientY];
    hasSwiped.current = Math.hypot(across, down) > SWIPE_PIXELS;
    if (!hasSwiped.current) return;
    // Tiles follow the finger, so the blank goes the other way.
    const move = Math.abs(across) > Math.abs(down) ? (across > 0 ? "L" : "R") : down > 0 ? "U" : "D";
    const tile = start.target instanceof Element ? start.target.closest<HTMLElement>(".tile") : null;
    const line = tile ? push(position, Number(tile.dataset.cell)) : "";
    onMoves(line.startsWith(move) ? line : move);
  }

  function look(cell: number): Look {
    const face = grid.faces[cell];
    const home = face === null ? -1 : goal.faces.indexOf(face);
    const turns = hinted.flatMap((each, turn) => (each === cell ? turn + 1 : []));
    const moves = push(position, cell);
    return {
      identity: origins[cell],
      classes: [face === goal.faces[cell] && "home", cell === hinted[0] && "moved", home >= 0 && "piece"],
      style: { "--home-row": Math.floor(home / grid.columns), "--home-column": home % grid.columns },
      badge: turns.join(", ") || undefined,
      tabIndex: moves.length === 1 ? 0 : -1,
      // A click from the keyboard has no detail, and follows no swipe.
      onClick: ({ detail }) => (detail === 0 || !hasSwiped.current) && onMoves(moves),
    };
  }

  const shown = picture.value;
  // In tiles. The picture covers the board, and what sticks out is cut from both sides.
  const width = shown && Math.max(grid.columns, rowsOf(grid) * shown.aspect);
  const isSwiped = Math.max(grid.columns, rowsOf(grid)) <= LONGEST_SWIPED;
  const classes = [
    "game",
    isSwiped && "swiped",
    isSolved(position, goal) && "solved",
    shown && "pictured",
    hasNumbers.value && "numbered",
  ];
  return (
    <Tiles
      label="The board"
      grid={grid}
      class={classes.filter(Boolean).join(" ")}
      style={
        width
          ? { "--picture": `url(${shown.url})`, "--picture-width": width, "--picture-height": width / shown.aspect }
          : {}
      }
      look={look}
      onPointerDown={(event) => {
        [pressed.current, hasSwiped.current] = [event, false];
      }}
      onPointerUp={release}
    />
  );
}
