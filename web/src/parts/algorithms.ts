import type { Kind } from "../worker/protocol.ts";
import type { Options } from "./Choice.tsx";

interface Searches {
  /** As the command's --algorithm spells them. A link may name any other that it takes. */
  all: Options;
  /** Those that are compared at first. */
  usual: string[];
  /** The one that races BFS at first. */
  racing: string;
}

const BLIND: Options = [
  ["bfs", "BFS, breadth first"],
  ["bidirectional", "Bidirectional BFS"],
  ["dfs", "DFS, depth first"],
  ["iddfs", "Iterative deepening"],
  ["ucs", "Uniform cost"],
];

const FOR_TILES: Searches = {
  all: [
    ...BLIND,
    ["greedy:manhattan", "Greedy, Manhattan"],
    ["astar:misplaced", "A*, misplaced tiles"],
    ["astar:manhattan", "A*, Manhattan"],
    ["astar:linear-conflict", "A*, linear conflict"],
    ["astar:patterns", "A*, pattern tables"],
    ["astar:manhattan:2", "A*, 2 × Manhattan"],
    ["idastar:manhattan", "IDA*, Manhattan"],
  ],
  usual: ["bfs", "astar:misplaced", "astar:manhattan"],
  racing: "astar:manhattan",
};

const FOR_PIECES: Searches = {
  all: [
    // Their goals seldom place every piece, and so are no state to search from.
    ...BLIND.filter(([name]) => name !== "bidirectional"),
    ["greedy:blocking", "Greedy, blocking"],
    ["astar:manhattan", "A*, Manhattan"],
    ["astar:blocking", "A*, blocking pieces"],
    ["astar:patterns", "A*, pattern tables"],
    ["astar:blocking:2", "A*, 2 × blocking"],
    ["idastar:blocking", "IDA*, blocking"],
  ],
  usual: ["bfs", "astar:blocking", "astar:patterns"],
  racing: "astar:blocking",
};

export function searchesFor(kind: Kind): Searches {
  return kind === "tiles" ? FOR_TILES : FOR_PIECES;
}
