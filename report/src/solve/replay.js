// @ts-check
import { Transport } from "../html/transport.js";
import { barsOf, routeInWords } from "./pieces.js";

/** @typedef {"U" | "D" | "L" | "R"} Letter The way the blank moves. */
/**
 * @typedef {object} Board
 * @property {string} name
 * @property {number} columns
 * @property {number[]} [tiles] A number of its own for the tile or blank on each cell.
 * @property {number[][]} [shapes] In place of that, the cells of each piece and wall.
 * @property {number[]} [pushed] With those, the piece that each step slides.
 * @property {string} [noun] What one is called.
 * @property {(string | null)[]} faces What each number shows, or null for a blank.
 * @property {(string | null)[]} goal What each cell must show.
 * @property {string} moves A letter for each step.
 * @property {number[] | null} blanks With several blanks, the cell of the one that takes each step.
 * @property {(string | null)[] | null} words Each step as it is written, if it names its cell or piece. Null if the step before has said it.
 * @property {number[] | null} numbers The move that each step is part of, if one can have several.
 * @property {number[]} [wasted] The numbers of the moves to mark.
 * @property {"blank" | "tile" | "numbers"} notation
 * @property {string} key
 * @property {string} verdict
 */

/** The move list shows one page of this many, so that a long solution stays quick. */
const PAGE = 200;
const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" };
/** Larger goals start folded away, and larger boards are not read out. */
const FEW_CELLS = 100;
/** Of a larger board only the tiles in view are made, since thousands take seconds to lay out. */
const MANY_CELLS = 1024;

/** @type {HTMLElement} */
let root;
/** @type {Transport} */
let transport;
/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (root.querySelector(`#${id}`));

/** @type {Board} */
let board;
/** The tile that each move slides. @type {number[]} */
let pushed = [];
let wasted = new Set();
/** The first cell of each tile or piece. @type {number[]} */
let cells = [];
/** The tiles that are drawn. @type {Map<number, HTMLElement>} */
const elements = new Map();
let position = 0;
let page = -1;
let turning = 0;

/** @param {number} move Counting from 0. */
const letter = (move) => /** @type {Letter} */ (board.moves[move]);
/** The number, from 1, that the metric gives it. @param {number} move */
const numberOf = (move) => board.numbers?.[move] ?? move + 1;

/** Where the transport stands after so many steps. It takes a piece a whole move at a time. @param {number} steps */
const stopAfter = (steps) => (board.shapes ? numberOf(steps - 1) : steps);

/** How far the blank goes in a step. @param {number} move */
const stride = (move) => ({ U: -board.columns, D: board.columns, L: -1, R: 1 })[letter(move)];
/** The cells that a tile or piece is on. @param {number} tile */
const cover = (tile) => board.shapes?.[tile].map((cell, _, [first]) => cell - first + cells[tile]) ?? [cells[tile]];

/** @param {Board} chosen */
function load(chosen) {
  board = chosen;
  const { columns } = board;
  const tiles = [...(board.tiles ?? board.goal)];
  let blank = tiles.indexOf(0);
  wasted = new Set(board.wasted);
  pushed = board.pushed ?? Array.from(board.moves, (_, move) => {
    blank = board.blanks?.[move] ?? blank;
    const tile = (tiles[blank] = tiles[blank + stride(move)]);
    blank += stride(move);
    return tile;
  });
  cells = board.shapes?.map(([first]) => first) ?? [];
  board.tiles?.forEach((tile, cell) => (cells[tile] = cell));
  elements.clear();
  root.style.setProperty("--columns", String(columns));
  root.style.setProperty("--rows", String(tiles.length / columns));
  root.style.setProperty("--letters", String(Math.max(3, ...board.faces.map((face) => face?.length ?? 0))));
  const isWhole = board.shapes && board.noun !== "tile";
  byId("tray").replaceChildren(...(isWhole ? places() : []));
  byId("waste").hidden = wasted.size === 0;
  byId("verdict").textContent = board.verdict;
  byId("key").textContent = board.key;
  byId("pager").hidden = pushed.length <= PAGE;
  byId("moves").hidden = pushed.length === 0;
  byId("aim").toggleAttribute("open", !isWhole && tiles.length <= Math.min(FEW_CELLS, 6 * columns));
  position = 0;
  showGoal();
  offerFit();
  page = -1;
  transport.load(0, stopAfter(pushed.length));
}

/** For a screen reader. @param {(string | null)[]} faces */
function inWords(faces) {
  if (faces.length > FEW_CELLS) return `${faces.length / board.columns} rows of ${board.columns}`;
  return faces.map((face, cell) => (face ?? "blank") + ((cell + 1) % board.columns ? "," : ".")).join(" ");
}

function showGoal() {
  const faces = byId("aim").hasAttribute("open") ? board.goal : [];
  byId("goal").replaceChildren(...faces.map((textContent) => Object.assign(document.createElement("span"), { textContent })));
  byId("goal").ariaLabel = `The goal: ${inWords(board.goal)}`;
}

/** A board whose numbers do not fit scrolls, and can be shown whole without them. */
function offerFit() {
  const view = byId("view");
  view.classList.remove("whole");
  byId("fit").hidden = view.scrollWidth <= view.clientWidth + 1 && view.scrollHeight <= view.clientHeight + 1;
  view.classList.toggle("whole", byId("whole").checked && !byId("fit").hidden);
  draw();
}

/** Scrolls a large board to `cell`, if that is near an edge of the view or beyond. @param {number} cell */
function follow(cell) {
  const view = byId("view");
  const side = view.scrollWidth / board.columns;
  const [x, y] = [((cell % board.columns) + 0.5) * side, (Math.floor(cell / board.columns) + 0.5) * side];
  const [left, top] = [x - view.clientWidth / 2, y - view.clientHeight / 2];
  if (Math.abs(left - view.scrollLeft) > view.clientWidth / 2 - side) view.scrollLeft = left;
  if (Math.abs(top - view.scrollTop) > view.clientHeight / 2 - side) view.scrollTop = top;
}

/** @param {number} tile */
const isHome = (tile) => board.goal[cells[tile]] === board.faces[tile] && cover(tile).every((cell) => board.goal[cell] === board.faces[tile]);
/** @param {number} tile */
const spot = (tile) => [cells[tile] % board.columns, Math.floor(cells[tile] / board.columns)];

/** @param {string} face @param {number[]} cells */
function makePiece(face, cells) {
  const piece = Object.assign(document.createElement("div"), { className: `piece${face === "#" ? " wall" : board.goal.includes(face) && board.noun !== "tile" ? " wanted" : ""}` });
  for (const bar of barsOf(cells, board.columns)) Object.assign(piece.appendChild(document.createElement("div")).style, bar);
  piece.lastChild.textContent = face === "#" ? "" : face;
  return piece;
}

/** Marks where the goal wants each piece. */
function places() {
  return [...new Set(board.goal)].filter((face) => ![null, "?", "#"].includes(face)).map((face) => {
    const home = [...board.goal.keys()].filter((cell) => board.goal[cell] === face);
    const place = Object.assign(makePiece(face, home), { className: "piece place" });
    place.style.transform = `translate(${100 * (home[0] % board.columns)}%, ${100 * Math.floor(home[0] / board.columns)}%)`;
    return place;
  });
}

/** Brings the tiles that can be seen up to date. */
function draw() {
  const view = byId("view");
  if (view.classList.contains("whole")) return drawWhole();
  const { scrollLeft, scrollTop, scrollWidth, clientWidth, clientHeight } = cells.length > MANY_CELLS ? view : {};
  const side = scrollWidth / board.columns;
  const isNear = (place, from, length) => !side || (place + 3 > from / side && place - 2 < (from + length) / side);
  cells.forEach((_, tile) => {
    const [column, row] = spot(tile);
    let element = elements.get(tile);
    if (board.faces[tile] === null || !isNear(row, scrollTop, clientHeight) || !isNear(column, scrollLeft, clientWidth)) {
      element?.remove();
      return elements.delete(tile);
    }
    element ??= byId("tray").appendChild(board.shapes ? makePiece(board.faces[tile], cover(tile)) : Object.assign(document.createElement("div"), { className: "tile", textContent: board.faces[tile] }));
    if (!elements.has(tile) && board.tiles && cells.length <= FEW_CELLS) {
      element.style.setProperty("--from-column", String(board.tiles.indexOf(tile) % board.columns));
      element.style.setProperty("--from-row", String(Math.floor(board.tiles.indexOf(tile) / board.columns)));
    }
    elements.set(tile, element);
    element.style.transform = `translate(${100 * column}%, ${100 * row}%)`;
    element.classList.toggle("home", isHome(tile));
    element.classList.toggle("moved", tile === pushed[position - 1]);
  });
}

/** A dot for each tile. */
function drawWhole() {
  const canvas = Object.assign(byId("dots"), { width: board.columns, height: board.goal.length / board.columns });
  const [pen, style] = [canvas.getContext("2d"), getComputedStyle(canvas)];
  const [plain, home, moved] = ["--tile", "--solved", "--moved"].map((name) => style.getPropertyValue(name));
  cells.forEach((_, tile) => {
    pen.fillStyle = tile === pushed[position - 1] ? moved : isHome(tile) ? home : plain;
    if (board.faces[tile] !== null) for (const cell of cover(tile)) pen.fillRect(cell % board.columns, Math.floor(cell / board.columns), 1, 1);
  });
}

/** Shows a stop of the transport. A piece goes round a corner, not across it. @param {number} stop @param {number} speed */
function travel(stop, speed) {
  clearTimeout(turning);
  const target = board.shapes ? board.numbers.lastIndexOf(stop) + 1 : stop;
  const isWatched = board.shapes && Math.abs(stopAfter(position) - stop) <= 1 && speed <= 3 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const route = isWatched ? [...board.moves.slice(Math.min(position, target), Math.max(position, target))] : [];
  if (target < position) route.reverse();
  const corner = route.findIndex((way) => way !== route[0]);
  seek(corner < 0 ? target : position + Math.sign(target - position) * corner, speed);
  if (corner > 0) turning = setTimeout(travel, 150, stop, speed);
}

/** Shows the board after `target` moves. @param {number} target @param {number} speed */
function seek(target, speed) {
  // A screen reader should not read out every move of a running replay.
  byId("status").ariaLive = speed ? "off" : "polite";
  byId("tray").style.setProperty("--slide", `${speed > 50 || Math.abs(target - position) > PAGE ? 0 : Math.min(150, 800 / speed)}ms`);
  while (position !== target) {
    if (position < target) cells[pushed[position]] -= stride(position++);
    else cells[pushed[--position]] += stride(position);
  }

  const route = board.moves.slice(board.shapes ? board.numbers.indexOf(numberOf(position - 1)) : position - 1, position);
  const move = position ? `: ${board.noun ?? "tile"} ${board.faces[pushed[position - 1]]} ${routeInWords(route.replace(/./g, (way) => OPPOSITE[way]))}` : "";
  const mark = wasted.has(numberOf(position - 1)) ? ", wasted" : "";
  /** @type {(string | null)[]} */
  const faces = board.goal.map(() => null);
  board.faces.forEach((face, tile) => face === null || cover(tile).forEach((cell) => (faces[cell] = face)));
  const isSolved = position === pushed.length && board.goal.every((face, cell) => face === "?" || face === faces[cell]);
  byId("status").textContent = `Move ${numberOf(position - 1)} of ${numberOf(pushed.length - 1)}${move}${mark}${isSolved ? ". Solved!" : ""}`;
  for (const id of ["tray", "status"]) byId(id).classList.toggle("solved", isSolved);
  byId("view").ariaLabel = `The board: ${inWords(faces)}`;
  if (!byId("fit").hidden) follow(cells[pushed[position - 1] ?? pushed[0] ?? 0]);
  draw();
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
      const onclick = () => transport.jump(stopAfter(move + 1));
      const button = Object.assign(document.createElement("button"), { textContent, onclick, title: `Move ${numberOf(move)}`, tabIndex: -1 });
      button.hidden = board.words?.[move] === null;
      button.classList.toggle("wasted", wasted.has(numberOf(move)));
      button.classList.toggle("joined", numberOf(move) === numberOf(move - 1));
      return button;
    });
    list.replaceChildren(...buttons);
    const [from, to, all] = [first, first + buttons.length - 1, pushed.length - 1].map((move) => numberOf(move).toLocaleString("en"));
    byId("listed").textContent = `Moves ${from} to ${to} of ${all}`;
    byId("earlier").disabled = first === 0;
    byId("later").disabled = first + PAGE >= pushed.length;
  }
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = /** @type {HTMLElement | undefined} */ ([...list.children].findLast((button, at) => at < position - first && !button.hidden));
  current?.setAttribute("aria-current", "step");
  list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
}

/** Goes to the start of the next stretch of wasted moves, or round to the first. */
function nextWaste() {
  const isWasted = (/** @type {number} */ move) => wasted.has(numberOf(move));
  const starts = [...pushed.keys()].filter((move) => isWasted(move) && !isWasted(move - 1));
  transport.jump(stopAfter((starts.find((move) => move >= position) ?? starts[0]) + 1));
}

/**
 * Plays `boards`. A document has one replay at a time.
 * @param {HTMLElement} holder Has the markup of replay.html.
 * @param {Board[]} boards
 * @returns {[Transport, () => void]} What steers it, and what stops it.
 */
export function showReplay(holder, boards) {
  root = holder;
  const own = (transport = new Transport(byId("transport"), "move", travel));
  byId("waste").onclick = nextWaste;
  byId("earlier").onclick = () => transport.jump(stopAfter(page - PAGE + 1));
  byId("later").onclick = () => transport.jump(stopAfter(page + PAGE + 1));
  byId("aim").ontoggle = showGoal;
  byId("whole").onchange = offerFit;
  byId("view").onscroll = draw;
  byId("boards").onchange = () => load(boards[Number(byId("boards").value)]);
  byId("boards").append(...boards.map(({ name }, index) => new Option(name, String(index))));
  byId("choose").hidden = boards.length < 2;
  addEventListener("resize", offerFit);
  load(boards[0]);
  return [own, () => {
    own.dispose();
    clearTimeout(turning);
    removeEventListener("resize", offerFit);
  }];
}
