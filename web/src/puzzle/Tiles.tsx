import type { ButtonHTMLAttributes, HTMLAttributes, Ref, VNode } from "preact";
import type { Grid } from "../worker/protocol.ts";
import { sizes } from "./grid.ts";
import { WALL } from "./pieces.ts";

export interface Look extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "style" | "key"> {
  classes?: (string | false)[];
  style?: Record<string, number>;
  /** Stays with a tile as it moves, so that it slides. The default is the cell. */
  identity?: number;
  badge?: string;
}

interface Props extends Pick<HTMLAttributes<HTMLFieldSetElement>, "onKeyDown" | "tabIndex"> {
  label: string;
  grid: Grid;
  view?: Ref<HTMLFieldSetElement>;
  class: string;
  style?: Record<string, string | number>;
  look: (cell: number) => Look;
}

/** A tray with a button on each cell. */
export function Tiles({ label, grid, look, class: classes, style, view, ...rest }: Props): VNode {
  const { columns, faces } = grid;
  const looks = faces.map((_, cell) => ({ cell, identity: cell, ...look(cell) }));
  const tiles = looks
    .sort((first, second) => first.identity - second.identity)
    .map(({ cell, identity, classes = [], style, badge, ...rest }) => {
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      return (
        <button
          key={identity}
          type="button"
          class={["tile", faces[cell] === null && "blank", faces[cell] === WALL && "wall", ...classes]
            .filter(Boolean)
            .join(" ")}
          style={{ ...style, transform: `translate(${100 * column}%, ${100 * row}%)` }}
          aria-label={`${faces[cell] ?? "Blank"}, row ${row + 1}, column ${column + 1}`}
          data-cell={cell}
          data-badge={badge}
          {...rest}
        >
          <span>{faces[cell]}</span>
        </button>
      );
    });
  return (
    <fieldset
      class={`tray-view ${classes}`}
      style={{ ...sizes(grid), ...style }}
      aria-label={label}
      ref={view}
      {...rest}
    >
      <div class="tray">{tiles}</div>
    </fieldset>
  );
}
