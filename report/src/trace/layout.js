// Places the nodes of a tree. A page that stands alone can load no library for it.

/** @import { TreeNode } from "./nodes.js" */
/** @typedef {{ node: TreeNode, x: number, level: number }} Place */

/**
 * The nearest places to those `wanted` that keep their order and are at least one apart.
 * Neighbours that would collide move as one block, to the mean of their wishes.
 * @param {number[]} wanted
 * @returns {number[]}
 */
function spread(wanted) {
  /** @type {{ left: number, size: number }[]} */
  const blocks = [];
  for (const left of wanted) {
    let block = { left, size: 1 };
    for (let last = blocks.at(-1); last && last.left + last.size > block.left; last = blocks.at(-1)) {
      const size = last.size + block.size;
      block = { left: (last.left * last.size + (block.left - last.size) * block.size) / size, size };
      blocks.pop();
    }
    blocks.push(block);
  }
  return blocks.flatMap(({ left, size }) => Array.from({ length: size }, (_, index) => left + index));
}

/**
 * Places the trees under `tops` side by side, a level at a time, each node near its parent.
 * @param {TreeNode[]} tops
 * @param {number} lastLevel
 * @returns {{ places: Map<TreeNode, Place>, width: number, levels: number }}
 */
export function layOut(tops, lastLevel) {
  /** @type {Map<TreeNode, Place>} */
  const places = new Map();
  let [width, levels] = [0, 0];
  for (const top of tops) {
    const rows = [[{ node: top, x: 0, level: 0 }]];
    for (let level = 1; level <= lastLevel; level++) {
      const row = rows[level - 1].flatMap(({ node: { children }, x }) =>
        children.map((node, index) => ({ node, x: x + index - (children.length - 1) / 2, level })),
      );
      if (row.length === 0) break;
      const apart = spread(row.map(({ x }) => x));
      rows.push(row.map((place, index) => ({ ...place, x: apart[index] })));
    }
    const shift = width - rows.reduce((least, row) => Math.min(least, row[0].x), 0);
    for (const { node, x, level } of rows.flat()) {
      places.set(node, { node, x: x + shift, level });
      width = Math.max(width, x + shift + 1);
    }
    levels = Math.max(levels, rows.length);
  }
  return { places, width, levels };
}
