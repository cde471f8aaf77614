import type { VNode } from "preact";
import { Choice } from "../parts/Choice.tsx";
import { about } from "../parts/Status.tsx";
import type { Screen } from "../state/useScreen.ts";
import { KINDS, kindOf, metricOf } from "./kinds.ts";

export function MetricChoice({ screen, onChosen }: { screen: Screen; onChosen?: () => void }): VNode {
  const { metrics } = KINDS[kindOf(screen)];
  return (
    <Choice
      label="One move slides"
      value={metricOf(screen)}
      options={metrics}
      refusal={about(screen.refusal, "metric")}
      onChange={(metric) => {
        screen.rewrite({ metric: metric === metrics[0][0] ? undefined : metric });
        onChosen?.();
      }}
    />
  );
}
