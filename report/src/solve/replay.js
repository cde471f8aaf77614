// @ts-check
"use strict";

/** @typedef {"U" | "D" | "L" | "R"} Letter The way the blank moves. */
/** @typedef {{columns: number, tiles: number[], goal: number[], moves: string, notation: "blank" | "tile" | "numbers", verdict: string}} Board */

/** The move list shows one page of this many, so that a long solution stays quick. */
const PAGE = 200;
const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" };
const TILE_GOES = { U: "down", D: "up", L: "right", R: "left" };
const KEYS = {
  blank: "Each letter is the way the blank moves.",
  tile: "Each letter is the way a tile slides.",
  numbers: "Each number is the tile to push.",
};

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
/** @type {Board[]} */
const boards = JSON.parse(byId("data").textContent ?? "");

let board = boards[0];
/** The tile that each move slides. @type {number[]} */
let pushed = [];
/** The cell of each tile, the blank first. @type {number[]} */
let cells = [];
/** @type {HTMLElement[]} */
let elements = [];
let position = 0;
let page = -1;
let timer = 0;

/** @param {number} move Counting from 0. */
const letter = (move) => /** @type {Letter} */ (board.moves[move]);

/** @param {number} index */
function load(index) {
  board = boards[index];
  const { columns } = board;
  const tiles = [...board.tiles];
  const steps = { U: -columns, D: columns, L: -1, R: 1 };
  let blank = tiles.indexOf(0);
  pushed = Array.from(board.moves, (_, move) => {
    const from = blank + steps[letter(move)];
    const tile = (tiles[blank] = tiles[from]);
    blank = from;
    return tile;
  });
  cells = [];
  elements = [];
  board.tiles.forEach((tile, cell) => {
    cells[tile] = cell;
    elements[tile] = Object.assign(document.createElement("div"), { className: "tile", textContent: tile });
  });
  elements.forEach((_, tile) => place(tile));
  byId("tray").style.setProperty("--columns", String(columns));
  byId("tray").style.setProperty("--rows", String(tiles.length / columns));
  byId("tray").replaceChildren(...elements.slice(1));
  byId("verdict").textContent = board.verdict;
  byId("key").textContent = KEYS[board.notation];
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
  elements[tile].classList.toggle("home", board.goal[cells[tile]] === tile);
}

/** Shows the board after `target` moves. @param {number} target */
function seek(target) {
  target = Math.max(0, Math.min(pushed.length, target));
  elements[pushed[position - 1]]?.classList.remove("moved");
  /** @type {Set<number>} */
  const changed = new Set();
  while (position !== target) {
    const tile = pushed[position < target ? position++ : --position];
    [cells[0], cells[tile]] = [cells[tile], cells[0]];
    changed.add(tile);
  }
  changed.forEach(place);
  elements[pushed[position - 1]]?.classList.add("moved");

  const move = position ? `: tile ${pushed[position - 1]} ${TILE_GOES[letter(position - 1)]}` : "";
  byId("status").textContent = byId("tray").ariaLabel = `Move ${position} of ${pushed.length}${move}`;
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
      const textContent = { blank: letter(move), tile: OPPOSITE[letter(move)], numbers: tile }[board.notation];
      const onclick = () => jump(move + 1);
      return Object.assign(document.createElement("button"), { textContent, onclick, title: `Move ${move + 1}`, tabIndex: -1 });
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

const actions = {
  first: () => jump(0),
  back: () => jump(position - 1),
  play: () => setPlaying(!timer),
  next: () => jump(position + 1),
  last: () => jump(pushed.length),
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

byId("boards").append(...boards.map((_, index) => new Option(String(index + 1), String(index))));
byId("choose").hidden = boards.length < 2;
load(0);
