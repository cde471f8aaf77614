import type { Options } from "./Choice.tsx";

/** As the command's --algorithm spells them. A link may name any other that it takes. */
export const ALGORITHMS: Options = [
  ["bfs", "BFS, breadth first"],
  ["bidirectional", "Bidirectional BFS"],
  ["dfs", "DFS, depth first"],
  ["iddfs", "Iterative deepening"],
  ["ucs", "Uniform cost"],
  ["greedy:manhattan", "Greedy, Manhattan"],
  ["astar:misplaced", "A*, misplaced tiles"],
  ["astar:manhattan", "A*, Manhattan"],
  ["astar:linear-conflict", "A*, linear conflict"],
  ["astar:patterns", "A*, pattern tables"],
  ["astar:manhattan:2", "A*, 2 × Manhattan"],
  ["idastar:manhattan", "IDA*, Manhattan"],
];
