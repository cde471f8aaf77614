import type { TreeNode } from "@pages/trace/nodes.js";
import type { VNode } from "preact";
import { birth, focusOf, type Moment } from "./tree.ts";
import { useRedraw } from "./useRedraw.ts";

const MARGIN = 10;
/** More lines than this would only blur, and take long to draw. */
const MOST_LINES = 1500;

/** The whole tree so far, as dots. */
export function Overview({ moment }: { moment: Moment }): VNode {
  const canvas = useRedraw<HTMLCanvasElement>(moment, (element) => paint(element, moment));
  return <canvas ref={canvas} class="overview" role="img" aria-label="The whole tree so far, with depth downwards" />;
}

function paint(canvas: HTMLCanvasElement, moment: Moment): void {
  const { tree, step, hasEnded } = moment;
  const { clientWidth: width, clientHeight: height } = canvas;
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);

  const layout = tree.layoutAt(step);
  const across = Math.min((width - 2 * MARGIN) / layout.width, 26);
  const down = Math.min((height - 2 * MARGIN) / Math.max(layout.levels - 1, 1), 26);
  const radius = Math.max(1, Math.min(4, across / 2.5, down / 3));
  const point = (node: TreeNode): [number, number] => [
    width / 2 + ((layout.across.get(node) ?? 0) + 0.5 - layout.width / 2) * across,
    MARGIN + node.g * down,
  ];
  const style = getComputedStyle(canvas);
  const ink = (colour: string): void => {
    pen.fillStyle = pen.strokeStyle = style.getPropertyValue(colour);
  };
  const lines = (nodes: TreeNode[], lineWidth: number): void => {
    pen.lineWidth = lineWidth;
    pen.beginPath();
    for (const node of nodes) {
      pen.moveTo(...point(node.parent ?? node));
      pen.lineTo(...point(node));
    }
    pen.stroke();
  };
  const circle = (node: TreeNode, size: number): void => {
    pen.beginPath();
    pen.arc(...point(node), size, 0, 2 * Math.PI);
  };
  const dots = (nodes: TreeNode[]): void => {
    for (const node of nodes) {
      const [x, y] = point(node);
      if (radius < 2) pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      else {
        circle(node, radius);
        pen.fill();
      }
    }
  };

  const present = tree.nodes.filter((node) => birth(node) <= step);
  const solution = present.filter(({ onSolution }) => hasEnded && onSolution);
  ink("--edge");
  if (present.length <= MOST_LINES) lines(present, 0.7);
  ink("--accent");
  dots(tree.expanded.slice(0, step));
  ink("--frontier");
  dots(present.filter((node) => (node.step ?? Infinity) > step));
  ink("--s2");
  lines(solution, 2.5);
  dots(solution);
  ink("--ink");
  pen.lineWidth = 1.5;
  circle(focusOf(moment), radius + 3.5);
  pen.stroke();
}
