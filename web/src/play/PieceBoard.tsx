import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { drag, keepTouch } from "../parts/drag.ts";
import { type DrawnPiece, PieceTray } from "../puzzle/PieceTray.tsx";
import { ARROWS, type Piece, piecesOf, WALL, WAYS } from "../puzzle/pieces.ts";
import type { Grid, Kind } from "../worker/protocol.ts";
import { cellsOf, offsetOf, partsOf, slid, withoutLoops } from "./pieceRules.ts";
import { type BoardProps, isSolved } from "./rules.ts";

/** A piece follows the pointer as far as it can, and the whole drag is one step. */
export function PieceBoard({ kind, position, goal, next, play }: BoardProps & { kind: Kind }): VNode {
  const tray = useRef<HTMLDivElement>(null);
  const [held, setHeld] = useState<{ face: string; route: string }>();
  const release = useRef<() => void>(undefined);
  /** The board of this instant, since one drag can begin before the last is drawn. */
  const latest = useRef(position.grid);
  latest.current = position.grid;
  const isOver = isSolved(position.grid, goal);

  function move(face: string, choose: (grid: Grid) => string): void {
    const route = choose(latest.current);
    if (play(() => `${face}:${route}`)) latest.current = slid(latest.current, kind, face, route) ?? latest.current;
  }

  /** A tap moves a piece that has only one way to go. */
  const nudge = (face: string): void =>
    move(face, (grid) => {
      const ways = Object.keys(WAYS).filter((way) => slid(grid, kind, face, way));
      return ways.length === 1 ? ways[0] : "";
    });

  function grab(event: PointerEvent, face: string): void {
    if (event.button !== 0 || isOver) return;
    release.current?.();
    const side = (tray.current?.clientWidth ?? 1) / position.grid.columns;
    let [route, flick] = ["", ""];
    release.current = drag(event, {
      move: (_, down, across) => {
        route = towards(latest.current, kind, face, route, [down / side, across / side]);
        // A short flick counts for one cell. A drag that has gone further and come back does not.
        const isShort = Math.hypot(down, across) < side / 2;
        if (flick !== "none") flick = isShort && !route ? waysTo([down, across])[0] : "none";
        setHeld({ face, route });
      },
      end: (ending) => {
        setHeld(undefined);
        if (ending === "tap") nudge(face);
        if (ending === "drop") move(face, () => route || (flick in WAYS ? flick : ""));
      },
    });
  }

  const grid = (held && slid(position.grid, kind, held.face, held.route)) ?? position.grid;
  const [hinted, route] = partsOf(next[0] ?? "");
  const end = !held && slid(grid, kind, hinted, route);
  function playable(piece: Piece): DrawnPiece {
    const { face, cells } = piece;
    if (face === WALL) return piece;
    function press(event: KeyboardEvent): void {
      if (!ARROWS[event.key] || event.altKey || isOver) return;
      event.preventDefault();
      move(face, () => ARROWS[event.key]);
    }
    const isHome = cells.every((cell) => goal.faces[cell] === face);
    return {
      ...piece,
      classes: [goal.faces.includes(face) && "wanted", isHome && "home", face === hinted && "hinted"],
      controls: {
        onPointerDown: (event) => grab(event, face),
        onTouchStart: keepTouch,
        onKeyDown: press,
        onClick: ({ detail }) => detail === 0 && nudge(face),
      },
    };
  }

  const homes = piecesOf(goal).filter(({ face }) => face !== WALL);
  const pieces: DrawnPiece[] = [
    ...homes.map((piece) => ({ ...piece, classes: ["place"] })),
    ...piecesOf(grid).map(playable),
    ...(end ? [{ face: hinted, cells: cellsOf(end, hinted), classes: ["place", "next"] }] : []),
  ];
  return (
    <PieceTray label="The board" grid={grid} class={`game ${isOver ? "solved" : ""}`} tray={tray} pieces={pieces} />
  );
}

/** The ways that lead by so much down and across, the longer first. */
function waysTo([down, across]: number[]): string[] {
  const ways = [down > 0 ? "D" : "U", across > 0 ? "R" : "L"];
  return Math.abs(down) > Math.abs(across) ? ways : ways.reverse();
}

/** Lengthens a piece's `route` towards an offset in cells, for as long as a step brings it nearer. */
function towards(grid: Grid, kind: Kind, face: string, route: string, aim: number[]): string {
  const [down, across] = offsetOf(route);
  const left = [aim[0] - down, aim[1] - across];
  const isNearer = (way: string): boolean => Math.abs(left["UD".includes(way) ? 0 : 1]) > 0.5;
  const way = waysTo(left).find((way) => isNearer(way) && slid(grid, kind, face, route + way));
  return way ? towards(grid, kind, face, withoutLoops(route + way), aim) : route;
}
