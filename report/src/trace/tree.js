// Draws a search tree twice: the boards around one node, and the whole of it as a map.

/**
 * Nodes are numbered with parents first, and each list but the last two has an entry for each.
 * @typedef {object} Data
 * @property {number} columns
 * @property {number[] | null} start The tiles, unless the board is too large to draw.
 * @property {number[] | null} goal
 * @property {string} notation
 * @property {string} rule Why the search takes the node that it does.
 * @property {number | null} fromGoal The root of the half that began at the goal.
 * @property {(number | null)[]} parents
 * @property {string} moves The blank's.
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
 * @property {number | null} step The one that expanded it.
 * @property {number} g
 * @property {number | undefined} h
 * @property {number | undefined} f
 * @property {number} descendants
 * @property {boolean} fromGoal
 * @property {boolean} onSolution
 */

/** @typedef {{ node: TreeNode, x: number, level: number }} Place */

/** A tree of up to so many nodes is shown whole. Of a larger one, so many levels either way are. */
const FEW_NODES = 120;
const REACH = 2;
const CELL = 17;
const GAP = { across: 8, down: 40 };
const OPPOSITE = new Map([..."UDLR"].map((move, index) => [move, "DURL"[index]]));

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page lacks #${id}`);
}

/** @type {Data} */
const data = JSON.parse(element("data", HTMLScriptElement).text);
const slider = element("slider", HTMLInputElement);
const numberBox = element("number", HTMLInputElement);
const playButton = element("play", HTMLButtonElement);
const overview = element("overview", HTMLCanvasElement);

const nodes = grow();
const roots = nodes.filter((node) => !node.parent);
const expanded = nodes.filter((node) => node.step).sort((a, b) => Number(a.step) - Number(b.step));
const map = layOut(roots, Infinity);
let now = 1;
let chosen = expanded[0];
let timer = 0;

/** @returns {TreeNode[]} */
function grow() {
  /** @type {TreeNode[]} */
  const grown = [];
  const solution = new Set(data.solution);
  for (const [index, from] of data.parents.entries()) {
    const parent = from === null ? null : grown[from];
    grown.push({
      parent,
      children: [],
      move: data.moves[index],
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
function layOut(tops, lastLevel) {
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

/**
 * The board at `node`, found by making the moves to it, and the last tile moved.
 * @param {TreeNode} node
 * @returns {{ tiles: number[], moved: number }}
 */
function replay(node) {
  const moves = [];
  for (let at = node; at.parent; at = at.parent) moves.push("UDLR".indexOf(at.move));
  const tiles = [...((node.fromGoal ? data.goal : data.start) ?? [])];
  const offsets = [-data.columns, data.columns, -1, 1];
  let [blank, moved] = [tiles.indexOf(0), 0];
  for (const move of tiles.length > 0 ? moves.reverse() : []) {
    moved = tiles[blank] = tiles[blank + offsets[move]];
    blank += offsets[move];
    tiles[blank] = 0;
  }
  return { tiles, moved };
}

/**
 * @param {TreeNode} node
 * @returns {string}
 */
function moveName(node) {
  if (data.notation === "numbers" && data.start) return String(replay(node).moved);
  return data.notation === "tile" ? String(OPPOSITE.get(node.move)) : node.move;
}

/**
 * @param {TreeNode} node
 * @returns {string[]}
 */
function figures({ g, h, f }) {
  return Object.entries({ g, h, f }).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
}

/**
 * What `node` is at the present step, as class names.
 * @param {TreeNode} node
 * @returns {string}
 */
function standing(node) {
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
 * @param {TreeNode} node
 * @returns {HTMLElement}
 */
function card(node) {
  const tiles = make("span", "tiles", ...replay(node).tiles.map((tile) => make("span", "", tile ? `${tile}` : "")));
  tiles.style.gridTemplateColumns = `repeat(${data.columns}, ${CELL - 1}px)`;
  const ending = data.fromGoal === null ? "goal" : "meeting";
  const name = node.step ? `#${node.step}` : node.onSolution ? ending : " ";
  const [g, h = "", f = " "] = figures(node);
  const button = make("button", `node ${standing(node)}`, make("b", "", name), tiles, `${g} ${h}`.trim(), make("b", "", f));
  button.onclick = () => {
    pause();
    choose(node);
    document.querySelector(".node[aria-current]")?.closest("button")?.focus({ preventScroll: true });
  };
  if (node === chosen) button.setAttribute("aria-current", "true");
  return button;
}

/** @returns {void} */
function drawDetail() {
  let top = chosen;
  while (top.parent && top.g > chosen.g - REACH) top = top.parent;
  const { places, width, levels } = nodes.length <= FEW_NODES ? map : layOut([top], chosen.g - top.g + REACH);
  const rows = (data.start?.length ?? 0) / data.columns;
  const letters = Math.max(...[...places.keys()].map((node) => figures(node).slice(0, 2).join(" ").length), 10);
  const box = { width: Math.max(data.start ? data.columns * CELL : 0, letters * 7) + 12, height: rows * CELL + 50 };
  const [across, down] = [box.width + GAP.across, box.height + GAP.down];
  /** @type {(place: Place) => [number, number]} The middle of its top edge. */
  const anchor = ({ x, level }) => [(x + 0.5) * across, level * down + GAP.down];

  const cards = [];
  const [lines, labels] = [[""], [""]];
  for (const place of places.values()) {
    const [{ node }, [x, y]] = [place, anchor(place)];
    const above = node.parent && places.get(node.parent);
    if (above) {
      const [fromX, fromY] = [anchor(above)[0], y - GAP.down];
      lines.push(`<path class="${standing(node)}" d="M${fromX} ${fromY}L${x} ${y - 18}V${y}"/>`);
      labels.push(`<text x="${x + 9}" y="${y - 6}">${moveName(node)}</text>`);
    } else if (node.parent) {
      labels.push(`<text x="${x}" y="${y - 8}">↑ ${node.g.toLocaleString("en")}</text>`);
    }
    if (node.children.length > 0 && !places.has(node.children[0])) {
      labels.push(`<text x="${x}" y="${y + box.height + 16}">+${node.descendants.toLocaleString("en")}</text>`);
    }
    const button = card(node);
    button.style.cssText = `left:${x - box.width / 2}px;top:${y}px;width:${box.width}px;height:${box.height}px`;
    cards.push(button);
  }
  const detail = element("detail", HTMLElement);
  detail.style.cssText = `width:${width * across}px;height:${levels * down + GAP.down}px`;
  detail.innerHTML = `<svg aria-hidden="true">${lines.join("")}${labels.join("")}</svg>`;
  detail.append(...cards);

  const view = element("window", HTMLElement);
  const [x, y] = anchor(places.get(chosen) ?? { node: chosen, x: 0, level: 0 });
  view.scrollTo(x - view.clientWidth / 2, y + box.height / 2 - view.clientHeight / 2);
}

/**
 * Where `node` is on the overview.
 * @param {TreeNode} node
 * @param {{ width: number, height: number }} room
 * @returns {[number, number]}
 */
function point(node, room) {
  const { x, level } = map.places.get(node) ?? { x: 0, level: 0 };
  const across = Math.min((room.width - 20) / map.width, 40);
  const down = (room.height - 20) / Math.max(map.levels - 1, 1);
  return [room.width / 2 + (x + 0.5 - map.width / 2) * across, 10 + level * down];
}

/** @returns {void} */
function drawOverview() {
  const room = overview.getBoundingClientRect();
  [overview.width, overview.height] = [room.width * devicePixelRatio, room.height * devicePixelRatio];
  const pen = overview.getContext("2d");
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const style = getComputedStyle(overview);
  const radius = nodes.length <= 8 * FEW_NODES ? 2.5 : 1;
  /** @type {(colour: string, isIn: (node: TreeNode) => boolean, lineWidth: number) => void} */
  const layer = (colour, isIn, lineWidth) => {
    pen.strokeStyle = pen.fillStyle = style.getPropertyValue(colour);
    pen.lineWidth = lineWidth;
    for (const node of nodes.filter(isIn)) {
      const [x, y] = point(node, room);
      pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      if (!node.parent || lineWidth === 0) continue;
      pen.beginPath();
      pen.moveTo(x, y);
      pen.lineTo(...point(node.parent, room));
      pen.stroke();
    }
  };
  // Thousands of lines would only blur, and take long to draw.
  const thin = radius > 1 ? 0.6 : 0;
  layer("--unexpanded", (node) => (node.step ?? Infinity) > now, thin);
  layer("--accent", (node) => (node.step ?? Infinity) <= now, thin);
  layer("--s2", (node) => node.onSolution, 2);
  pen.strokeStyle = style.getPropertyValue("--s0");
  pen.beginPath();
  pen.arc(...point(chosen, room), 7, 0, 2 * Math.PI);
  pen.stroke();
}

/** @returns {string} */
function describe() {
  const { parent, step, fromGoal } = chosen;
  const root = fromGoal ? "the goal" : step === 1 ? "the start" : "the start again, for a new round";
  const what = `${parent ? `move ${moveName(chosen)} from step ${parent.step}` : root}, ${figures(chosen).join(" ")}.`;
  if (!step) return `${chosen.onSolution ? "Where the search ends" : "Generated, and never expanded"}: ${what}`;
  const why = parent ? ` Its turn came because ${data.rule}.` : "";
  return `Step ${step} of ${expanded.length}: ${what}${why} After it, the frontier holds ${data.frontiers[step - 1]}.`;
}

/**
 * @param {TreeNode} node
 * @returns {void}
 */
function choose(node) {
  chosen = node;
  now = node.step ?? Math.max(now, node.parent?.step ?? 1);
  slider.value = numberBox.value = String(now);
  element("status", HTMLElement).textContent = describe();
  drawDetail();
  drawOverview();
}

/**
 * @param {number} step
 * @returns {void}
 */
function goTo(step) {
  choose(expanded[Math.min(Math.max(Math.round(step) || 1, 1), expanded.length) - 1]);
}

/** @returns {void} */
function pause() {
  clearInterval(timer);
  timer = 0;
  playButton.textContent = "Play";
}

/**
 * Plays any search in about half a minute at most.
 * @returns {void}
 */
function play() {
  const stride = Math.ceil(expanded.length / 75);
  if (now === expanded.length) goTo(1);
  playButton.textContent = "Pause";
  timer = window.setInterval(() => {
    goTo(now + stride);
    if (now === expanded.length) pause();
  }, 400);
}

/**
 * @param {number} step
 * @returns {void}
 */
function jump(step) {
  pause();
  goTo(step);
}

/** @type {[string, string, () => number][]} Each button, its key, and the step that it goes to. */
const controls = [
  ["first", "Home", () => 1],
  ["back", "ArrowLeft", () => now - 1],
  ["next", "ArrowRight", () => now + 1],
  ["last", "End", () => expanded.length],
];
for (const [id, key, step] of controls) {
  element(id, HTMLButtonElement).onclick = () => jump(step());
  addEventListener("keydown", (event) => {
    const isTaken = event.target instanceof HTMLInputElement || event.altKey || event.ctrlKey || event.metaKey;
    if (event.key !== key || isTaken) return;
    event.preventDefault();
    jump(step());
  });
}
playButton.onclick = () => (timer ? pause() : play());
slider.max = numberBox.max = String(expanded.length);
slider.oninput = () => jump(slider.valueAsNumber);
numberBox.onchange = () => jump(numberBox.valueAsNumber);
overview.onclick = ({ offsetX, offsetY }) => {
  const room = overview.getBoundingClientRect();
  /** @type {(node: TreeNode) => number} */
  const distance = (node) => {
    const [x, y] = point(node, room);
    return Math.hypot(x - offsetX, y - offsetY);
  };
  pause();
  choose(nodes.reduce((nearest, node) => (distance(node) < distance(nearest) ? node : nearest)));
};
addEventListener("resize", drawOverview);
matchMedia("(prefers-color-scheme: dark)").onchange = drawOverview;
goTo(1);
