import { useEffect, useRef, useState } from "preact/hooks";
import { address, go } from "../address.ts";
import { ask } from "../worker/lane.ts";
import type { Refusal } from "../worker/protocol.ts";
import { written } from "./grid.ts";
import { made } from "./puzzle.ts";

/** What puts a new board in the address, and why it last could not. */
export function useScramble(): [(size: string, distance?: number) => void, Refusal | undefined] {
  const [failure, setFailure] = useState<{ refusal?: Refusal; at: unknown }>();
  const cancel = useRef<() => void>(undefined);
  useEffect(() => () => cancel.current?.(), []);

  function scramble(size: string, distance?: number): void {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    cancel.current?.();
    const { goal, metric } = address.value.settings;
    cancel.current = ask("scramble", { puzzle: { size, goal, metric }, seed, distance }, ({ result, refusal }) => {
      if (result) go(made(written(result)));
      setFailure({ refusal, at: address.value });
    });
  }
  return [scramble, failure?.at === address.value ? failure.refusal : undefined];
}
