import type { VNode } from "preact";
import { Choice, type Options } from "../parts/Choice.tsx";
import { about } from "../parts/Status.tsx";
import type { Screen } from "../state/useScreen.ts";

const METRICS: Options = [
  ["single", "One tile"],
  ["multi", "Any tiles in line"],
];

export function MetricChoice({ screen, onChosen }: { screen: Screen; onChosen?: () => void }): VNode {
  return (
    <Choice
      label="One move slides"
      value={screen.puzzle.metric ?? "single"}
      options={METRICS}
      refusal={about(screen.refusal, "metric")}
      onChange={(metric) => {
        screen.rewrite({ metric: metric === "single" ? undefined : metric });
        onChosen?.();
      }}
    />
  );
}
