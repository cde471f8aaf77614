import type { Transport } from "@pages/html/transport.js";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Screen } from "../state/useScreen.ts";

interface Props {
  class: string;
  screen: Screen;
  /** Fills the element with a player of the command's pages, anew each time that it changes. */
  start: (holder: HTMLElement) => [transport: Transport, stop: () => void];
}

/** A player whose step and speed are the screen's, so that they outlive it. */
export function Stepper({ class: classes, screen, start }: Props): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const transport = useRef<Transport>(undefined);
  const latest = useRef(screen);
  latest.current = screen;
  const { step, speed } = screen.settings;

  useLayoutEffect(() => {
    if (!holder.current) return;
    const [made, stop] = start(holder.current);
    made.jump(Number(step));
    made.setSpeed(speed);
    made.onSeek = (position) => {
      if (position !== Number(latest.current.latest().step ?? 0)) latest.current.progress({ step: `${position}` });
    };
    made.onSpeed = (speed) => latest.current.progress({ speed });
    transport.current = made;
    return stop;
  }, [start]);
  useLayoutEffect(() => {
    if (transport.current?.position !== Number(step ?? 0)) transport.current?.jump(Number(step));
  }, [step]);

  return <div class={classes} ref={holder} />;
}
