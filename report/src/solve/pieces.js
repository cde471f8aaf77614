// How a piece of any shape is drawn, and how its route is told.

/** @typedef {[first: number, rows: number, width: number]} Bar */

/**
 * A piece is drawn as bars that overlap: one if it is a rectangle, and else one for each two or four cells that touch.
 * @param {number[]} cells In order.
 * @param {number} columns
 * @returns {Record<"left" | "top" | "width" | "height", string>[]} From its first cell. The bar that shows its name is last.
 */
export function barsOf(cells, columns) {
  const [start, end] = [cells[0], cells[cells.length - 1]];
  /** @type {(bar: Bar) => boolean} */
  const isFilled = ([first, rows, width]) => {
    const covered = Array.from({ length: rows * width }, (_, at) => first + Math.floor(at / width) * columns + (at % width));
    return (first % columns) + width <= columns && covered.every((cell) => cells.includes(cell));
  };
  const height = Math.floor(end / columns) - Math.floor(start / columns) + 1;
  /** @type {Bar} */
  const whole = [start, height, cells.length / height];
  /** @type {(cell: number) => Bar[]} */
  const parts = (cell) => [[cell, 1, 2], [cell, 2, 1], [cell, 2, 2]];
  const bars = cells.length % height === 0 && isFilled(whole) ? [whole] : cells.flatMap(parts).filter(isFilled);
  return bars.reverse().map(([first, rows, width]) => ({
    left: `${100 * ((first % columns) - (start % columns))}%`,
    top: `${100 * (Math.floor(first / columns) - Math.floor(start / columns))}%`,
    width: `${100 * width}%`,
    height: `${100 * rows}%`,
  }));
}

/**
 * `down 2, left` for DDL.
 * @param {string} route A letter for each cell that a piece goes.
 * @returns {string}
 */
export function routeInWords(route) {
  const ways = ["up", "down", "left", "right"];
  const runs = route.match(/(.)\1*/g) ?? [];
  return runs.map((run) => ways["UDLR".indexOf(run[0])] + (run.length > 1 ? ` ${run.length}` : "")).join(", ");
}
