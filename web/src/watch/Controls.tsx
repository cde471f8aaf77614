import { Transport } from "@pages/html/transport.js";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** Is given the transport, for others to steer. */
  transport: RefObject<Transport | null>;
  last: number;
  /** Where it begins. */
  step: number;
  onStep: (step: number, isPlaying: boolean) => void;
}

/** The buttons of the command's pages. */
export function Controls({ transport, last, step, onStep }: Props): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!holder.current) return;
    const made = new Transport(holder.current, "step", (position, speed) => onStep(position, speed > 0));
    transport.current = made;
    made.load(0, last, step);
    return () => made.dispose();
  }, [last]);
  return <div class="controls" ref={holder} />;
}
