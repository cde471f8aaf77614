import type { VNode } from "preact";
import { searchesFor } from "../parts/algorithms.ts";
import { Choice } from "../parts/Choice.tsx";
import { Status } from "../parts/Status.tsx";
import { useReveal } from "../parts/useReveal.ts";
import { FoldedForm } from "../puzzle/FoldedForm.tsx";
import { kindOf } from "../puzzle/kinds.ts";
import { KindChoice } from "../puzzle/LayoutForm.tsx";
import { MetricChoice } from "../puzzle/MetricChoice.tsx";
import { NoSolution } from "../puzzle/NoSolution.tsx";
import { Scrambler } from "../puzzle/Scrambler.tsx";
import { Still } from "../puzzle/Still.tsx";
import { go } from "../state/address.ts";
import { cleared, WORK } from "../state/settings.ts";
import { useScreen } from "../state/useScreen.ts";
import { useSearch } from "../state/useSearch.ts";
import type { Traced } from "../worker/protocol.ts";
import type { Runner } from "./finish.ts";
import { Race } from "./Race.tsx";
import "./watch.css";

export function Watch({ example }: { example: string }): VNode {
  const screen = useScreen(example, ({ metric }) => metric);
  const { settings, valid, reading } = screen;
  const { all, racing } = searchesFor(kindOf(screen));
  const { first = "bfs", second = racing } = settings;
  const puzzle = reading?.isSolvable ? valid : undefined;
  const one = useSearch(screen, "trace", puzzle && { puzzle, algorithm: first });
  const other = useSearch(screen, "trace", puzzle && one.result && { puzzle, algorithm: second });
  const runner = (algorithm: string, traced: Traced): Runner => ({
    name: all.find(([known]) => known === algorithm)?.[1] ?? algorithm,
    traced,
  });
  const runners = one.result && other.result && [runner(first, one.result), runner(second, other.result)];
  const idle = runners?.find(({ traced }) => traced.tree.frontiers.length === 0);
  const search = one.result ? other : one;
  const [place] = useReveal(runners !== undefined && settings.board !== undefined);

  return (
    <div class="stack">
      <section class="card setup" aria-label="What to watch">
        <div class="row">
          <Choice
            label="First search"
            value={first}
            options={all}
            refusal={one.refusal}
            onChange={(first) => go({ ...cleared(WORK), first })}
          />
          <Choice
            label="Second search"
            value={second}
            options={all}
            refusal={other.refusal}
            onChange={(second) => go({ ...cleared(WORK), second })}
          />
        </div>
        <KindChoice screen={screen} />
        <Scrambler screen={screen} distance="10" />
        <FoldedForm screen={screen}>
          <MetricChoice screen={screen} />
        </FoldedForm>
      </section>
      {reading?.isSolvable === false && <NoSolution />}
      {!search.refusal && <Status search={search} />}
      {idle && <p class="card">{idle.traced.verdict} No board was expanded, so there is nothing to watch.</p>}
      {reading && runners && !idle && (
        <section class="race result" aria-label="The race" ref={place}>
          <Race screen={screen} runners={runners}>
            <Still label="The board" grid={reading.board} isNamed isMini />
            <Still label="The goal" grid={reading.goal} isNamed isMini />
          </Race>
        </section>
      )}
    </div>
  );
}
