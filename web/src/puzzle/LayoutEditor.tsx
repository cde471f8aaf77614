import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { drag, keepTouch } from "../parts/drag.ts";
import type { Grid } from "../worker/protocol.ts";
import { rowsOf } from "./grid.ts";
import { type DrawnPiece, PieceTray } from "./PieceTray.tsx";
import { ARROWS, areFree, type Piece, painted, piecesOf, shifted, WAYS } from "./pieces.ts";
import type { Spare } from "./spares.ts";

interface Props {
  label: string;
  grid: Grid;
  /** What a cell with no piece shows. */
  empty: "?" | null;
  spares: Spare[];
  /** The pieces that the goal names. */
  isWanted: (face: string) => boolean;
  onChange: (grid: Grid) => void;
}

/** Lays a puzzle out. Pieces are dragged onto the board, about it and off it. */
export function LayoutEditor({ label, grid, empty, spares, isWanted, onChange }: Props): VNode {
  const tray = useRef<HTMLDivElement>(null);
  /** The piece in hand, with its place in the list. Off the board it has no cells. */
  const [held, setHeld] = useState<{ index: number; face: string; cells?: number[] }>();
  const [crowded, setCrowded] = useState<Grid["faces"]>();
  const pieces = piecesOf(grid);

  /** Follows a pointer with `piece`, which `place` puts on the board with `rest` for each cell under the pointer. */
  function carry(start: PointerEvent, index: number, piece: Piece, rest: Grid, place: Placing, tap?: () => void): void {
    let cells = index < pieces.length ? piece.cells : undefined;
    drag(start, {
      move: (pointer) => {
        const [row, column] = spotOf(pointer);
        const isOn = row >= 0 && row < rowsOf(grid) && column >= 0 && column < grid.columns;
        const wanted = isOn ? place(row, column) : undefined;
        // Over other pieces, it waits at the last place that it fitted.
        cells = !isOn ? undefined : wanted && areFree(rest, wanted) ? wanted : cells;
        setHeld({ index, face: piece.face, cells });
      },
      end: (ending) => {
        setHeld(undefined);
        if (ending === "drop") onChange(painted(rest, cells ?? [], piece.face));
        if (ending === "tap") tap?.();
      },
    });
  }

  function spotOf({ clientX, clientY }: PointerEvent): [row: number, column: number] {
    const { left, top, width } = (tray.current as HTMLElement).getBoundingClientRect();
    const side = width / grid.columns;
    return [Math.floor((clientY - top) / side), Math.floor((clientX - left) / side)];
  }

  function movable(piece: Piece, index: number): DrawnPiece {
    const rest = painted(grid, piece.cells, empty);
    const isHeld = held?.index === index;
    function press(event: KeyboardEvent): void {
      const way = WAYS[ARROWS[event.key]];
      if (!way && event.key !== "Delete" && event.key !== "Backspace") return;
      event.preventDefault();
      if (!way) return void onChange(rest);
      // It hops over whatever is in the way.
      const places = grid.faces.map((_, far) => shifted(grid, piece.cells, way[0] * (far + 1), way[1] * (far + 1)));
      onChange(painted(rest, places.find((cells) => cells && areFree(rest, cells)) ?? piece.cells, piece.face));
    }
    function grab(event: PointerEvent): void {
      const [top, left] = spotOf(event);
      carry(event, index, piece, rest, (row, column) => shifted(grid, piece.cells, row - top, column - left));
    }
    return {
      ...piece,
      cells: (isHeld && held.cells) || piece.cells,
      classes: [isWanted(piece.face) && "wanted", isHeld && (held.cells ? "moved" : "leaving")],
      controls: { onPointerDown: grab, onKeyDown: press, onTouchStart: keepTouch },
    };
  }

  function spare({ name, outline }: Spare): VNode {
    const [piece] = piecesOf(outline);
    const [height, width] = [rowsOf(outline), outline.columns];
    const inCorner = piece.cells.map((cell) => Math.floor(cell / width) * grid.columns + (cell % width));
    // The pointer holds its middle, as far as the edges allow.
    const within = (at: number, own: number, room: number): number =>
      Math.max(0, Math.min(room - own, at - ((own - 1) >> 1)));
    const place: Placing = (row, column) =>
      width > grid.columns
        ? undefined
        : shifted(grid, inCorner, within(row, height, rowsOf(grid)), within(column, width, grid.columns));
    function add(): void {
      const places = grid.faces.map((_, cell) => place(Math.floor(cell / grid.columns), cell % grid.columns));
      const free = places.find((cells) => cells && areFree(grid, cells));
      if (free) onChange(painted(grid, free, piece.face));
      else setCrowded(grid.faces);
    }
    return (
      <button
        key={name}
        type="button"
        class="spare"
        aria-label={`Add ${name}`}
        title={`Add ${name}`}
        onPointerDown={(event) => carry(event, pieces.length, piece, grid, place, add)}
        onTouchStart={keepTouch}
        onClick={({ detail }) => detail === 0 && add()}
      >
        <PieceTray
          label={name}
          grid={outline}
          class="mini"
          pieces={[{ ...piece, classes: [isWanted(piece.face) && "wanted"] }]}
        />
      </button>
    );
  }

  const coming =
    held?.index === pieces.length && held.cells ? [{ ...held, cells: held.cells, classes: ["moved"] }] : [];
  return (
    <div class="editor layout">
      <PieceTray label={label} grid={grid} class="small" tray={tray} pieces={[...pieces.map(movable), ...coming]} />
      <div class="beside">
        <div class="row spares">{spares.map(spare)}</div>
        <p class="note" role="status">
          {String(crowded) === String(grid.faces)
            ? "There is no room for that piece."
            : "Drag pieces onto the board, about it, or off it."}
        </p>
      </div>
    </div>
  );
}

type Placing = (row: number, column: number) => number[] | undefined;
