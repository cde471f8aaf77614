// Draws a search tree twice: the boards around one node, and the whole of it as a map.

import { Transport } from "../html/transport.js";
import { layOut } from "./layout.js";
import { card, cardSize, describe, ending, expansions, grow, standing } from "./nodes.js";

/** @import { Place } from "./layout.js" */
/** @import { Data, TreeNode } from "./nodes.js" */

/** A tree of up to so many nodes is shown whole. Of a larger one, so many levels either way are. */
const FEW_NODES = 120;
const REACH = 2;
const GAP = { across: 8, down: 40 };

/**
 * @param {HTMLElement} root Has the markup of tree.html.
 * @param {Data} data
 * @returns {void}
 */
export function showTree(root, data) {
  const numberBox = element("number", HTMLInputElement);
  const overview = element("overview", HTMLCanvasElement);
  const nodes = grow(data);
  const roots = nodes.filter((node) => !node.parent);
  const expanded = expansions(nodes);
  const map = layOut(roots, Infinity);
  let now = 1;
  let chosen = expanded[0];
  const transport = new Transport(element("transport", HTMLElement), "step", (step, speed) => {
    element("status", HTMLElement).ariaLive = speed ? "off" : "polite";
    now = step;
    show(expanded[step - 1]);
  });

  /**
   * @template {Element} T
   * @param {string} id
   * @param {new () => T} kind
   * @returns {T}
   */
  function element(id, kind) {
    const found = root.querySelector(`#${id}`);
    if (found instanceof kind) return found;
    throw new Error(`the page lacks #${id}`);
  }

  /**
   * @param {TreeNode} node
   * @returns {HTMLElement}
   */
  function choosable(node) {
    const button = card(data, node, node.step ? `#${node.step}` : node.onSolution ? ending(data) : " ", now);
    button.onclick = () => {
      choose(node);
      root.querySelector(".node[aria-current]")?.closest("button")?.focus({ preventScroll: true });
    };
    if (node === chosen) button.setAttribute("aria-current", "true");
    return button;
  }

  /** @returns {void} */
  function drawDetail() {
    let top = chosen;
    while (top.parent && top.g > chosen.g - REACH) top = top.parent;
    const { places, width, levels } = nodes.length <= FEW_NODES ? map : layOut([top], chosen.g - top.g + REACH);
    const box = cardSize(data, [...places.keys()]);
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
        lines.push(`<path class="${standing(node, now)}" d="M${fromX} ${fromY}L${x} ${y - 18}V${y}"/>`);
        labels.push(`<text x="${x + 9}" y="${y - 6}">${node.move}</text>`);
      } else if (node.parent) {
        labels.push(`<text x="${x}" y="${y - 8}">↑ ${node.g.toLocaleString("en")}</text>`);
      }
      if (node.children.length > 0 && !places.has(node.children[0])) {
        labels.push(`<text x="${x}" y="${y + box.height + 16}">+${node.descendants.toLocaleString("en")}</text>`);
      }
      const button = choosable(node);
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

  /**
   * @param {TreeNode} node
   * @returns {void}
   */
  function show(node) {
    chosen = node;
    numberBox.value = String(now);
    const { step, onSolution } = node;
    element("status", HTMLElement).textContent = step
      ? `Step ${step} of ${expanded.length}: ${describe(data, node)} After it, the frontier holds ${data.frontiers[step - 1]}.`
      : `${onSolution ? "Where the search ends" : "Generated, and never expanded"}: ${describe(data, node)}`;
    drawDetail();
    drawOverview();
  }

  /**
   * @param {TreeNode} node
   * @returns {void}
   */
  function choose(node) {
    transport.jump(node.step ?? Math.max(now, node.parent?.step ?? 1));
    if (!node.step) show(node);
  }

  numberBox.max = String(expanded.length);
  numberBox.onchange = () => transport.jump(numberBox.valueAsNumber);
  overview.onclick = ({ offsetX, offsetY }) => {
    const room = overview.getBoundingClientRect();
    /** @type {(node: TreeNode) => number} */
    const distance = (node) => {
      const [x, y] = point(node, room);
      return Math.hypot(x - offsetX, y - offsetY);
    };
    choose(nodes.reduce((nearest, node) => (distance(node) < distance(nearest) ? node : nearest)));
  };
  addEventListener("resize", drawOverview);
  matchMedia("(prefers-color-scheme: dark)").onchange = drawOverview;
  transport.load(1, expanded.length);
  transport.fitSpeed();
}
