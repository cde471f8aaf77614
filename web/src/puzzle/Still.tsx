import type { VNode } from "preact";
import type { Grid } from "../worker/protocol.ts";
import { MOST_TILES } from "./grid.ts";
import { PieceTray } from "./PieceTray.tsx";
import { piecesOf } from "./pieces.ts";
import { Tiles } from "./Tiles.tsx";

interface Props {
  label: string;
  grid: Grid;
  /** Whether the label is shown. */
  isNamed?: boolean;
  isMini?: boolean;
}

/** A tray to look at. */
export function Still({ label, grid, isNamed, isMini }: Props): VNode | null {
  if (grid.faces.length > MOST_TILES) return null;
  const size = isMini ? "mini" : "small";
  return (
    <div class="still" role="img" aria-label={`${label}: ${grid.faces.map((face) => face ?? "blank").join(", ")}`}>
      {isNamed && <span class="note">{label}</span>}
      {grid.isJoined ? (
        <PieceTray label={label} grid={grid} class={size} pieces={piecesOf(grid)} />
      ) : (
        <Tiles label={label} grid={grid} class={size} look={() => ({ disabled: true })} />
      )}
    </div>
  );
}
