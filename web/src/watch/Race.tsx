import { Transport } from "@pages/html/transport.js";
import { describe as explain } from "@pages/trace/nodes.js";
import type { ComponentChildren, VNode } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { Counts } from "../parts/Counts.tsx";
import { Stepper } from "../parts/Stepper.tsx";
import type { Screen } from "../state/useScreen.ts";
import type { Traced } from "../worker/protocol.ts";
import { CloseUp } from "./CloseUp.tsx";
import { finish, outcome, type Runner } from "./finish.ts";
import { Overview } from "./Overview.tsx";
import { type Moment, Tree } from "./tree.ts";

interface Props {
  screen: Screen;
  runners: Runner[];
  /** What they race on. */
  children: ComponentChildren;
}

/** Two searches, at the same step. The counts go on to the end, even where the drawings cannot. */
export function Race({ screen, runners, children }: Props): VNode {
  const traces = runners.map(({ traced }) => traced);
  const trees = useMemo(() => traces.map(({ tree }) => new Tree(tree)), traces);
  const [[now, isPlaying], setNow] = useState([0, false]);
  const last = Math.max(...traces.map(({ record }) => record.expanded));
  const start = useCallback((holder: HTMLElement): [Transport, () => void] => {
    const transport = new Transport(holder, "step", (step, speed) => setNow([step, speed > 0]));
    transport.load(0, last);
    transport.fitSpeed();
    return [transport, () => transport.dispose()];
  }, traces);

  const sides = runners.map((runner, side) => {
    const [tree, { expanded }] = [trees[side], runner.traced.record];
    const drawn = tree.expanded.length;
    const moment = { tree, step: Math.min(now, drawn), hasEnded: now >= drawn && drawn >= expanded };
    return { ...runner, side, moment, step: Math.min(now, expanded), isOver: now >= expanded };
  });

  return (
    <>
      <div class="row subject">
        {children}
        <p class="winner" role="status">
          {now >= last && outcome(runners)}
        </p>
      </div>
      <Stepper class="controls" screen={screen} start={start} />
      <div class="pair">
        {sides.map(({ name, traced, moment, side, step, isOver }) => (
          <div key={side} class="card summary">
            <h2>{name}</h2>
            <Counts values={countsAt(traced, moment, step)} />
            <Overview moment={moment} />
            <p class={isOver && traced.record.length !== null ? "finish solved" : "finish"}>
              {isOver ? finish(traced) : "Searching."}
              {step > moment.step && ` Only the first ${moment.step.toLocaleString("en")} are drawn.`}
            </p>
          </div>
        ))}
      </div>
      <ul class="legend note">
        <li class="key expanded">Expanded</li>
        <li class="key frontier">Frontier</li>
        <li class="key solution">Solution</li>
      </ul>
      <div class="pair close-ups">
        {sides.map(({ name, moment, side }) => (
          <div key={side} class="card">
            <h2>{name}, close up</h2>
            <CloseUp
              label={`Tree ${side + 1}: ${name}`}
              moment={moment}
              onChoose={(step) => screen.progress({ step: `${step}` })}
            />
            <p class="story" role="status" aria-live={isPlaying ? "off" : "polite"}>
              {story(moment)}
            </p>
          </div>
        ))}
      </div>
      <p class="note">
        The frontier is the boards that wait to be expanded. g is the moves made, h the estimate of those left, and f
        what the search goes by. A search that makes no estimate has only g. Letters show the way{" "}
        {screen.reading?.kind === "tiles" ? "the blank" : "a piece"} moved. Arrow keys step, and Space plays.
      </p>
    </>
  );
}

function countsAt({ undrawn }: Traced, { tree, step: drawn }: Moment, step: number): Record<string, string> {
  const [frontier, depth] =
    step > drawn
      ? [undrawn.frontiers[step - drawn - 1], undrawn.depths[step - drawn - 1]]
      : [tree.data.frontiers[step - 1] ?? 1, tree.expanded[step - 1]?.g ?? 0];
  const shown = (count?: number): string => count?.toLocaleString("en") ?? "–";
  return { Expanded: shown(step), Frontier: shown(frontier), Depth: shown(depth) };
}

function story({ tree, step }: Moment): string {
  if (step === 0) return "Only the start is waiting.";
  return `Step ${step.toLocaleString("en")}: ${explain(tree.data, tree.expanded[step - 1])}`;
}
