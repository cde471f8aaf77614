import type { VNode } from "preact";
import { address, arrivals, go } from "../address.ts";
import { ALGORITHMS } from "../parts/algorithms.ts";
import { Choice } from "../parts/Choice.tsx";
import { Status } from "../parts/Status.tsx";
import { FoldedForm } from "../puzzle/FoldedForm.tsx";
import { NoSolution } from "../puzzle/NoSolution.tsx";
import { FRESH, usePuzzle } from "../puzzle/puzzle.ts";
import { Scrambler } from "../puzzle/Scrambler.tsx";
import type { Traced } from "../worker/protocol.ts";
import { useJob } from "../worker/useJob.ts";
import { Race, type Runner } from "./Race.tsx";
import "./watch.css";

/** Near enough to the goal that both trees can be followed node by node. */
const EXAMPLE = "4 1 3\n7 2 6\n0 5 8";

export function Watch(): VNode {
  const { first = "bfs", second = "astar:manhattan" } = address.value.settings;
  const entered = usePuzzle(EXAMPLE);
  const { valid, reading } = entered;
  const puzzle = reading?.isSolvable ? valid : undefined;
  const one = useJob("trace", puzzle && { puzzle, algorithm: first });
  const other = useJob("trace", puzzle && one.result && { puzzle, algorithm: second });
  const runner = (algorithm: string, traced: Traced): Runner => ({
    name: ALGORITHMS.find(([known]) => known === algorithm)?.[1] ?? algorithm,
    traced,
  });
  const runners = one.result && other.result && [runner(first, one.result), runner(second, other.result)];
  const idle = runners?.find(({ traced }) => traced.tree.frontiers.length === 0);

  return (
    <div class="stack">
      <section class="card setup" aria-label="What to watch">
        <div class="row">
          <Choice
            label="First search"
            value={first}
            options={ALGORITHMS}
            onChange={(first) => go({ ...FRESH, first })}
          />
          <Choice
            label="Second search"
            value={second}
            options={ALGORITHMS}
            onChange={(second) => go({ ...FRESH, second })}
          />
        </div>
        <Scrambler board={reading?.board} distance="10" />
        <FoldedForm entered={entered} />
      </section>
      {reading?.isSolvable === false && <NoSolution />}
      <Status work={one.result ? other : one} />
      {idle && <p class="card">{idle.traced.verdict} No board was expanded, so there is nothing to watch.</p>}
      {runners && !idle && <Race key={arrivals.value} runners={runners} />}
    </div>
  );
}
