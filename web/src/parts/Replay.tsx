import markup from "@pages/solve/replay.html?raw";
import { showReplay } from "@pages/solve/replay.js";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The player of the command's pages. */
export function Replay({ boards }: { boards: readonly unknown[] }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!holder.current) return;
    holder.current.innerHTML = markup;
    return showReplay(holder.current, boards);
  }, [boards]);
  return <div class="replay" ref={holder} />;
}
