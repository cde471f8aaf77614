import { card, cardSize, ending, type TreeNode } from "@pages/trace/nodes.js";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { birth, focusOf, type Moment } from "./tree.ts";
import { useRedraw } from "./useRedraw.ts";

const GAP = { across: 8, down: 30 };

interface Props {
  label: string;
  moment: Moment;
  /** Goes to a step. */
  onChoose: (step: number) => void;
}

/** The tree as boards with their g, h and f. Only those in view are made, so a large tree scrolls smoothly. */
export function CloseUp({ label, moment, onChoose }: Props): VNode {
  const { tree, step, hasEnded } = moment;
  const box = useMemo(() => cardSize(tree.data, tree.nodes), [tree]);
  const [layout, focus] = [tree.layoutAt(step), focusOf(moment)];
  const [across, down] = [box.width + GAP.across, box.height + GAP.down];
  /** The middle of its top edge. */
  const anchor = (node: TreeNode): [number, number] => [
    ((layout.across.get(node) ?? 0) + 0.5) * across,
    node.g * down + GAP.across,
  ];

  function choosable(node: TreeNode): HTMLElement {
    const [x, y] = anchor(node);
    const isExpanded = node.step !== null && node.step <= step;
    const name = isExpanded ? `#${node.step}` : hasEnded && node.onSolution ? ending(tree.data) : "waiting";
    const button = card(tree.data, node, name, step);
    button.style.cssText = `left:${x - box.width / 2}px;top:${y}px;width:${box.width}px;height:${box.height}px`;
    button.tabIndex = -1;
    button.onclick = () => node.step && onChoose(node.step);
    button.classList.toggle("solution", hasEnded && node.onSolution);
    if (node === focus) button.ariaCurrent = "true";
    return button;
  }

  function fill(view: HTMLElement): void {
    const [left, top] = [view.scrollLeft - across, view.scrollTop - down];
    const [right, bottom] = [left + view.clientWidth + 2 * across, top + view.clientHeight + 2 * down];
    const [cards, strokes]: [HTMLElement[], string[]] = [[], []];
    for (const node of tree.nodes) {
      if (node.g * down < top || node.g * down > bottom || birth(node) > step) continue;
      const [[x, y], [fromX]] = [anchor(node), anchor(node.parent ?? node)];
      if (x > left && x < right) cards.push(choosable(node));
      if (!node.parent || Math.max(x, fromX) < left || Math.min(x, fromX) > right) continue;
      const kind = hasEnded && node.onSolution ? "solution" : "";
      strokes.push(`<path class="${kind}" d="M${fromX} ${y - GAP.down}v9H${x}V${y}"/>`);
      strokes.push(`<text x="${x + 4}" y="${y - 5}">${node.move}</text>`);
    }
    const [sheet] = view.children;
    sheet.innerHTML = `<svg aria-hidden="true">${strokes.join("")}</svg>`;
    sheet.append(...cards);
  }

  const view = useRedraw<HTMLElement>(moment, (element) => {
    const [x, y] = anchor(focus);
    // Its children come below it, so they are brought into view too.
    element.scrollTo(x - element.clientWidth / 2, y + box.height + GAP.down / 2 - element.clientHeight * 0.6);
    fill(element);
  });
  return (
    <section
      ref={view}
      class="close-up"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
      tabIndex={0}
      aria-label={label}
      onScroll={(event) => fill(event.currentTarget)}
    >
      <div style={{ width: `${layout.width * across}px`, height: `${layout.levels * down}px` }} />
    </section>
  );
}
