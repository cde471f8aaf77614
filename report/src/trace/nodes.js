// The nodes of a traced search, and what is said of each.

/**
 * Nodes are numbered with parents first, and each list but the last two has an entry for each.
 * @typedef {object} Data
 * @property {number} columns
 * @property {number} cells Zero if the board is too large to draw.
 * @property {string[]} faces What each number shows. Zero is the blank.
 * @property {boolean} isJoined Whether cells with one name are one piece.
 * @property {string} rule Why the search takes the node that it does.
 * @property {number | null} fromGoal The root of the half that began at the goal.
 * @property {(number | null)[]} parents
 * @property {string[]} moves As they are written.
 * @property {number[][]} changes A cell and its number, for each that differs from the parent's or is no blank.
 * @property {(number | null)[]} steps
 * @property {number[]} h Empty if the search has none.
 * @property {number[]} f The same.
 * @property {number[]} frontiers After each step.
 * @property {number[]} solution Its nodes.
 */

/**
 * @typedef {object} TreeNode
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children
 * @property {string} move
 * @property {number[]} changes
 * @property {number | null} step The one that expanded it.
 * @property {number} g
 * @property {number | undefined} h
 * @property {number | undefined} f
 * @property {number} descendants
 * @property {boolean} fromGoal
 * @property {boolean} onSolution
 */

const CELL = 17;

/**
 * @param {Data} data
 * @returns {TreeNode[]}
 */
export function grow(data) {
  /** @type {TreeNode[]} */
  const grown = [];
  const solution = new Set(data.solution);
  for (const [index, from] of data.parents.entries()) {
    const parent = from === null ? null : grown[from];
    grown.push({
      parent,
      children: [],
      move: data.moves[index],
      changes: data.changes[index],
      step: data.steps[index],
      g: parent ? parent.g + 1 : 0,
      h: data.h[index],
      f: data.f[index],
      descendants: 0,
      fromGoal: parent ? parent.fromGoal : index === data.fromGoal,
      onSolution: solution.has(index),
    });
    parent?.children.push(grown[index]);
  }
  for (const { parent, descendants } of [...grown].reverse()) {
    if (parent) parent.descendants += descendants + 1;
  }
  return grown;
}

/**
 * Those of `nodes` that were expanded, in the order of their steps.
 * @param {TreeNode[]} nodes
 * @returns {TreeNode[]}
 */
export function expansions(nodes) {
  return nodes.filter(({ step }) => step).sort((a, b) => Number(a.step) - Number(b.step));
}

/**
 * What each cell shows at `node`: the latest change to it on the way there.
 * @param {Data} data
 * @param {TreeNode} node
 * @returns {string[]}
 */
function board(data, node) {
  /** @type {(string | undefined)[]} */
  const faces = Array(data.cells).fill(undefined);
  for (let at = /** @type {TreeNode | null} */ (node); at; at = at.parent) {
    for (let pair = 0; pair < at.changes.length; pair += 2) faces[at.changes[pair]] ??= data.faces[at.changes[pair + 1]];
  }
  return faces.map((face) => face ?? "");
}

/**
 * @param {TreeNode} node
 * @returns {string[]}
 */
function figures({ g, h, f }) {
  return Object.entries({ g, h, f }).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
}

/**
 * What `node` is at step `now`, as class names.
 * @param {TreeNode} node
 * @param {number} now
 * @returns {string}
 */
export function standing(node, now) {
  const born = node.parent?.step ?? node.step ?? 0;
  const state = born > now ? "later" : (node.step ?? Infinity) > now ? "waiting" : "expanded";
  return node.onSolution ? `${state} solution` : state;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} content
 * @returns {HTMLElement}
 */
function make(tag, className, ...content) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...content);
  return made;
}

/**
 * The size of a card that has room for any of `nodes`.
 * @param {Data} data
 * @param {TreeNode[]} nodes
 * @returns {{ width: number, height: number }}
 */
export function cardSize(data, nodes) {
  const rows = data.cells / data.columns;
  const letters = nodes.reduce((most, node) => Math.max(most, figures(node).slice(0, 2).join(" ").length), 9);
  return { width: Math.max(data.cells ? data.columns * CELL : 0, letters * 7) + 12, height: rows * CELL + 50 };
}

/**
 * A button with the board and figures of `node`, as it stands at step `now`.
 * @param {Data} data
 * @param {TreeNode} node
 * @param {string} name
 * @param {number} now
 * @returns {HTMLElement}
 */
export function card(data, node, name, now) {
  const faces = board(data, node).map((face, cell, all) => {
    const joins = (/** @type {number} */ other) => data.isJoined && face !== "" && all[other] === face;
    const [left, up] = [cell % data.columns > 0 && joins(cell - 1), joins(cell - data.columns)];
    const classes = [data.isJoined ? "part" : "", left ? "left" : "", up ? "up" : ""];
    return make("span", classes.join(" "), face && (left || up) ? " " : face);
  });
  const tiles = make("span", "tiles", ...faces);
  tiles.style.gridTemplateColumns = `repeat(${data.columns}, ${CELL - 1}px)`;
  const [g, h = "", f = " "] = figures(node);
  const content = [make("b", "", name), tiles, `${g} ${h}`.trim(), make("b", "", f)];
  return make("button", `node ${standing(node, now)}`, ...content);
}

/**
 * What the node on which a search ends is called.
 * @param {Data} data
 * @returns {string}
 */
export function ending(data) {
  return data.fromGoal === null ? "goal" : "meeting";
}

/**
 * Where `node` came from, and why its turn came.
 * @param {Data} data
 * @param {TreeNode} node
 * @returns {string}
 */
export function describe(data, node) {
  const { parent, step, fromGoal } = node;
  const root = fromGoal ? "the goal" : step === 1 ? "the start" : "the start again, for a new round";
  const what = `${parent ? `move ${node.move} from step ${parent.step}` : root}, ${figures(node).join(" ")}.`;
  return step && parent ? `${what} Its turn came because ${data.rule}.` : what;
}
