import type { Transport } from "@pages/html/transport.js";
import { describe as explain } from "@pages/trace/nodes.js";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { address, note } from "../address.ts";
import { counted } from "../parts/words.ts";
import type { Traced } from "../worker/protocol.ts";
import { CloseUp } from "./CloseUp.tsx";
import { Controls } from "./Controls.tsx";
import { Overview } from "./Overview.tsx";
import { type Moment, Tree } from "./tree.ts";

export interface Runner {
  name: string;
  traced: Traced;
}

/** Two searches, at the same step. */
export function Race({ runners }: { runners: Runner[] }): VNode {
  const trees = useMemo(
    () => runners.map(({ traced }) => new Tree(traced.tree)),
    runners.map(({ traced }) => traced),
  );
  const [[now, isPlaying], setNow] = useState([0, false]);
  const transport = useRef<Transport>(null);
  const last = Math.max(...trees.map(({ expanded }) => expanded.length));
  const sides = runners.map((runner, side) => {
    const steps = trees[side].expanded.length;
    return { ...runner, side, moment: { tree: trees[side], step: Math.min(now, steps), hasEnded: now >= steps } };
  });

  function show(step: number, isPlaying: boolean): void {
    setNow([step, isPlaying]);
    if (!isPlaying) note({ step: step ? `${step}` : undefined });
  }

  return (
    <div class="race">
      <Controls transport={transport} last={last} step={Number(address.value.settings.step)} onStep={show} />
      <div class="pair">
        {sides.map(({ name, traced, moment, side }) => (
          <div key={side} class="card summary">
            <h2>{name}</h2>
            <Counts moment={moment} />
            <Overview moment={moment} />
            <p class={moment.hasEnded && traced.record.length !== null ? "finish solved" : "finish"}>
              {moment.hasEnded ? finish(traced, moment.step) : "Searching"}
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
              onChoose={(step) => transport.current?.jump(step)}
            />
            <p class="story" role="status" aria-live={isPlaying ? "off" : "polite"}>
              {story(moment)}
            </p>
          </div>
        ))}
      </div>
      <p class="note">
        The frontier is the boards that wait to be expanded. g is the moves made, h the estimate of those left, and f
        what the search goes by. A search that makes no estimate has only g. Letters show the way the blank moved. Arrow
        keys step, and Space plays.
      </p>
    </div>
  );
}

function Counts({ moment: { tree, step } }: { moment: Moment }): VNode {
  const counts = {
    Expanded: step,
    Frontier: tree.data.frontiers[step - 1] ?? 1,
    Depth: tree.expanded[step - 1]?.g ?? 0,
  };
  return (
    <dl class="counts">
      {Object.entries(counts).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{count.toLocaleString("en")}</dd>
        </div>
      ))}
    </dl>
  );
}

function finish({ record, verdict }: Traced, drawn: number): string {
  const steps = counted(record.expanded, "step");
  const cut = record.expanded > drawn ? ` Only the first ${drawn.toLocaleString("en")} are drawn.` : "";
  return record.length === null
    ? `Stopped after ${steps}, with no solution yet.${cut}`
    : `${verdict} It took ${steps}.${cut}`;
}

function story({ tree, step }: Moment): string {
  if (step === 0) return "Only the start is waiting.";
  return `Step ${step.toLocaleString("en")}: ${explain(tree.data, tree.expanded[step - 1])}`;
}
