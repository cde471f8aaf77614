import { barsOf } from "@pages/solve/pieces.js";
import type { ButtonHTMLAttributes, Ref, VNode } from "preact";
import type { Grid } from "../worker/protocol.ts";
import { sizes } from "./grid.ts";
import { type Piece, WALL } from "./pieces.ts";
import "./pieces.css";

export interface DrawnPiece extends Piece {
  classes?: (string | false | undefined)[];
  /** With these, it is a button. */
  controls?: Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "style" | "key">;
}

interface Props {
  label: string;
  /** Gives the size. */
  grid: Grid;
  pieces: DrawnPiece[];
  class: string;
  tray?: Ref<HTMLDivElement>;
}

/** A tray of whole pieces, as a replay draws them. */
export function PieceTray({ label, grid, pieces, class: classes, tray }: Props): VNode {
  const { columns } = grid;
  function drawn({ face, cells, classes = [], controls }: DrawnPiece, index: number): VNode {
    const [row, column] = [Math.floor(cells[0] / columns), cells[0] % columns];
    const own = {
      class: ["piece", face === WALL && "wall", ...classes].filter(Boolean).join(" "),
      style: { transform: `translate(${100 * column}%, ${100 * row}%)` },
      children: barsOf(cells, columns).map((bar, at, all) => (
        <span key={at} style={bar}>
          {at === all.length - 1 && face !== WALL && !classes.includes("place") && face}
        </span>
      )),
    };
    const name = `${face === WALL ? "Wall" : face}, row ${row + 1}, column ${column + 1}`;
    return controls ? (
      <button key={index} type="button" aria-label={name} {...own} {...controls} />
    ) : (
      <div key={index} {...own} />
    );
  }
  return (
    <fieldset class={`tray-view ${classes}`} style={sizes(grid)} aria-label={label} tabIndex={tray ? -1 : undefined}>
      <div class="tray ruled" ref={tray}>
        {pieces.map(drawn)}
      </div>
    </fieldset>
  );
}
