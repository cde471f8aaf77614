// @ts-check
"use strict";

/** @typedef {"U" | "D" | "L" | "R"} Letter The way the blank moves. */
/**
 * @typedef {object} Board
 * @property {string} name
 * @property {number} columns
 * @property {number[]} tiles A number of its own for the tile or blank on each cell.
 * @property {(string | null)[]} faces What each number shows, or null for a blank.
 * @property {(string | null)[]} goal What each cell must show.
 * @property {string} moves A letter for each step.
 * @property {number[] | null} blanks With several blanks, the cell of the one that takes each step.
 * @property {string[] | null} words Each step as it is written, if it names its cell.
 * @property {number[] | null} numbers The move that each step is part of, if one can have several.
 * @property {number[]} [wasted] The numbers of the moves to mark.
 * @property {"blank" | "tile" | "numbers"} notation
 * @property {string} key
 * @property {string} verdict
 */

/** The move list shows one page of this many, so that a long solution stays quick. */
const PAGE = 200;
const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" };
const TILE_GOES = { U: "down", D: "up", L: "right", R: "left" };

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
/** @type {Board[]} */
const boards = JSON.parse(byId("data").textContent ?? "");

let board = boards[0];
/** The tile that each move slides. @type {number[]} */
let pushed = [];
/** The blank that each move slides it into. @type {number[]} */
let holes = [];
let wasted = new Set();
/** The cell of each tile, the blank first. @type {number[]} */
let cells = [];
/** @type {HTMLElement[]} */
let elements = [];
let position = 0;
let page = -1;
let timer = 0;

/** @param {number} move Counting from 0. */
const letter = (move) => /** @type {Letter} */ (board.moves[move]);
/** The number, from 1, that the metric gives it. @param {number} move */
const numberOf = (move) => board.numbers?.[move] ?? move + 1;

/** @param {number} index */
function load(index) {
  board = boards[index];
  const { columns } = board;
  const tiles = [...board.tiles];
  const steps = { U: -columns, D: columns, L: -1, R: 1 };
  let blank = tiles.indexOf(0);
  holes = [];
  wasted = new Set(board.wasted);
  pushed = Array.from(board.moves, (_, move) => {
    blank = board.blanks?.[move] ?? blank;
    const from = blank + steps[letter(move)];
    holes.push(tiles[blank]);
    const tile = (tiles[blank] = tiles[from]);
    tiles[from] = holes[move];
    blank = from;
    return tile;
  });
  cells = [];
  elements = [];
  board.tiles.forEach((tile, cell) => {
    cells[tile] = cell;
    elements[tile] = Object.assign(document.createElement("div"), { className: "tile", textContent: board.faces[tile] });
  });
  elements.forEach((_, tile) => place(tile));
  byId("tray").style.setProperty("--columns", String(columns));
  byId("tray").style.setProperty("--rows", String(tiles.length / columns));
  byId("tray").style.setProperty("--letters", String(Math.max(3, ...board.faces.map((face) => face?.length ?? 0))));
  byId("tray").replaceChildren(...elements.filter((_, tile) => board.faces[tile] !== null));
  byId("waste").hidden = wasted.size === 0;
  byId("verdict").textContent = board.verdict;
  byId("key").textContent = board.key;
  byId("slider").max = String(pushed.length);
  byId("play").disabled = byId("slider").disabled = pushed.length === 0;
  position = 0;
  page = -1;
  jump(0);
}

/** @param {number} tile */
function place(tile) {
  const [row, column] = [Math.floor(cells[tile] / board.columns), cells[tile] % board.columns];
  elements[tile].style.transform = `translate(${100 * column}%, ${100 * row}%)`;
  elements[tile].classList.toggle("home", board.goal[cells[tile]] === board.faces[tile]);
}

/** Shows the board after `target` moves. @param {number} target */
function seek(target) {
  target = Math.max(0, Math.min(pushed.length, target));
  elements[pushed[position - 1]]?.classList.remove("moved");
  /** @type {Set<number>} */
  const changed = new Set();
  while (position !== target) {
    const step = position < target ? position++ : --position;
    const [tile, hole] = [pushed[step], holes[step]];
    [cells[hole], cells[tile]] = [cells[tile], cells[hole]];
    changed.add(tile);
  }
  changed.forEach(place);
  elements[pushed[position - 1]]?.classList.add("moved");

  const move = position ? `: tile ${board.faces[pushed[position - 1]]} ${TILE_GOES[letter(position - 1)]}` : "";
  const mark = wasted.has(numberOf(position - 1)) ? ", wasted" : "";
  byId("status").textContent = byId("tray").ariaLabel = `Move ${numberOf(position - 1)} of ${numberOf(pushed.length - 1)}${move}${mark}`;
  byId("slider").value = String(position);
  listMoves();
}

function listMoves() {
  const list = byId("moves");
  const first = Math.floor(Math.max(position - 1, 0) / PAGE) * PAGE;
  if (first !== page) {
    page = first;
    const buttons = pushed.slice(first, first + PAGE).map((tile, offset) => {
      const move = first + offset;
      const textContent = board.words?.[move] ?? { blank: letter(move), tile: OPPOSITE[letter(move)], numbers: board.faces[tile] }[board.notation];
      const onclick = () => jump(move + 1);
      const button = Object.assign(document.createElement("button"), { textContent, onclick, title: `Move ${numberOf(move)}`, tabIndex: -1 });
      button.classList.toggle("wasted", wasted.has(numberOf(move)));
      button.classList.toggle("joined", numberOf(move) === numberOf(move - 1));
      return button;
    });
    list.replaceChildren(...buttons);
  }
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = /** @type {HTMLElement | undefined} */ (list.children[position - 1 - first]);
  current?.setAttribute("aria-current", "step");
  list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
}

/** @param {boolean} playing */
function setPlaying(playing) {
  const speed = Number(byId("speed").value);
  const stride = Math.ceil(speed / 50);
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = playing ? "Pause" : "Play";
  // A screen reader should not read out every move of a running replay.
  byId("status").ariaLive = playing ? "off" : "polite";
  byId("tray").style.setProperty("--slide", `${playing ? Math.min(200, 800 / speed) : 150}ms`);
  if (!playing) return;
  if (position === pushed.length) seek(0);
  timer = window.setInterval(() => {
    seek(position + stride);
    if (position === pushed.length) setPlaying(false);
  }, (1000 * stride) / speed);
}

/** Pauses, and shows the board after `target` moves. @param {number} target */
function jump(target) {
  setPlaying(false);
  seek(target);
}

/** Goes to the start of the next stretch of wasted moves, or round to the first. */
function nextWaste() {
  const isWasted = (/** @type {number} */ move) => wasted.has(numberOf(move));
  const starts = [...pushed.keys()].filter((move) => isWasted(move) && !isWasted(move - 1));
  jump((starts.find((move) => move >= position) ?? starts[0]) + 1);
}

const actions = {
  first: () => jump(0),
  back: () => jump(position - 1),
  play: () => setPlaying(!timer),
  next: () => jump(position + 1),
  last: () => jump(pushed.length),
  waste: nextWaste,
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
byId("slider").oninput = () => jump(Number(byId("slider").value));
byId("speed").onchange = () => setPlaying(timer !== 0);
byId("boards").onchange = () => load(Number(byId("boards").value));

/** @type {Record<string, (() => void) | undefined>} */
const shortcuts = { Home: actions.first, ArrowLeft: actions.back, " ": actions.play, ArrowRight: actions.next, End: actions.last };
document.onkeydown = (event) => {
  const isTaken = event.target instanceof HTMLSelectElement || (event.key === " " && event.target instanceof HTMLButtonElement);
  const action = shortcuts[event.key];
  if (!action || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
};

byId("boards").append(...boards.map(({ name }, index) => new Option(name, String(index))));
byId("choose").hidden = boards.length < 2;
load(0);
