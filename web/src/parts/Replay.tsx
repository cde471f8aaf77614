import markup from "@pages/solve/replay.html?raw";
import { showReplay } from "@pages/solve/replay.js";
import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import type { Screen } from "../state/useScreen.ts";
import { Stepper } from "./Stepper.tsx";

export function Replay({ screen, boards }: { screen: Screen; boards: readonly unknown[] }): VNode {
  const start = useCallback(
    (holder: HTMLElement) => {
      holder.innerHTML = markup;
      return showReplay(holder, boards);
    },
    [boards],
  );
  return <Stepper class="replay" screen={screen} start={start} />;
}
