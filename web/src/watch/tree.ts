// A traced search, and where its nodes stand at any step.

import { type Data, expansions, grow, type TreeNode } from "@pages/trace/nodes.js";
import { hierarchy, tree as tidyTree } from "d3-hierarchy";

/** Up to this step the tree is laid out anew at each. After it, room is made ahead. */
const EXACT_STEPS = 128;

/** Across in nodes, from 0. */
export interface Layout {
  across: Map<TreeNode, number>;
  width: number;
  levels: number;
}

/** The step that put `node` in the tree. The start is there from the first. */
export function birth(node: TreeNode): number {
  return node.parent?.step ?? (node.step === 1 ? 0 : (node.step ?? 0));
}

export class Tree {
  readonly data: Data;
  readonly nodes: TreeNode[];
  /** In the order of their steps. */
  readonly expanded: TreeNode[];
  readonly #layouts = new Map<number, Layout>();

  constructor(data: Data) {
    this.data = data;
    this.nodes = grow(data);
    this.expanded = expansions(this.nodes);
  }

  /** Has a place for every node that is there at `step`. */
  layoutAt(step: number): Layout {
    const horizon = step <= EXACT_STEPS ? step : 2 ** (Math.ceil(2 * Math.log2(step)) / 2);
    const layout = this.#layouts.get(horizon) ?? this.#layOut(horizon);
    this.#layouts.set(horizon, layout);
    return layout;
  }

  #layOut(horizon: number): Layout {
    // Searches that start again, or from both ends, have several roots. They hang from null.
    const roots = this.nodes.filter(({ parent }) => !parent);
    const children = (node: TreeNode | null): TreeNode[] =>
      (node?.children ?? roots).filter((it) => birth(it) <= horizon);
    const arrange = tidyTree<TreeNode | null>()
      .nodeSize([1, 1])
      .separation((a, b) => (a.parent === b.parent ? 1 : 1.15));
    const placed = arrange(hierarchy<TreeNode | null>(null, children)).descendants();
    const left = placed.reduce((least, { x }) => Math.min(least, x), 0);
    const right = placed.reduce((most, { x }) => Math.max(most, x), 0);
    const across = new Map(placed.flatMap(({ data, x }) => (data ? [[data, x - left] as const] : [])));
    return { across, width: right - left + 1, levels: placed[0].height };
  }
}

/** One search as it stands. */
export interface Moment {
  tree: Tree;
  /** Never past the tree's last. */
  step: number;
  /** Whether it has reached its last step, and so its solution shows. */
  hasEnded: boolean;
}

/** The node to look at: the one just expanded, and in the end the one that solved it. */
export function focusOf({ tree, step, hasEnded }: Moment): TreeNode {
  const last = hasEnded ? tree.nodes.findLast(({ onSolution }) => onSolution) : undefined;
  return last ?? tree.expanded[Math.max(step - 1, 0)];
}
