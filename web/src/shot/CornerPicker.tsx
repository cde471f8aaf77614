import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { drag, keepTouch } from "../parts/drag.ts";
import { ARROWS, WAYS } from "../puzzle/pieces.ts";
import type { Shot } from "./shot.ts";

const NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
const KEY_STEP = 0.01;

/** The picture, with a handle on each corner of the board. */
export function CornerPicker({ shot, onChange }: { shot: Shot; onChange: (corners: number[]) => void }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [held, setHeld] = useState<number[]>();
  const corners = held ?? shot.corners;
  const moved = (corner: number, down: number, across: number): number[] =>
    shot.corners.map((share, at) =>
      at >> 1 === corner ? Math.max(0, Math.min(1, share + (at % 2 ? down : across))) : share,
    );

  function grab(event: PointerEvent, corner: number): void {
    const { width, height } = (frame.current as HTMLElement).getBoundingClientRect();
    let now = corners;
    drag(event, {
      slack: 0,
      move: (_, down, across) => {
        now = moved(corner, down / height, across / width);
        setHeld(now);
      },
      end: () => {
        onChange(now);
        setHeld(undefined);
      },
    });
  }

  function press(event: KeyboardEvent, corner: number): void {
    const way = WAYS[ARROWS[event.key]];
    if (!way) return;
    event.preventDefault();
    onChange(moved(corner, way[0] * KEY_STEP, way[1] * KEY_STEP));
  }

  return (
    <div class="corners" ref={frame} style={{ "--aspect": shot.picture.aspect }}>
      <img src={shot.picture.url} alt="Where the board is" draggable={false} />
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={corners.join(" ")} />
      </svg>
      {NAMES.map((name, corner) => (
        <button
          key={name}
          type="button"
          aria-label={`${name} corner`}
          style={{ left: `${100 * corners[2 * corner]}%`, top: `${100 * corners[2 * corner + 1]}%` }}
          onPointerDown={(event) => grab(event, corner)}
          onTouchStart={keepTouch}
          onKeyDown={(event) => press(event, corner)}
        />
      ))}
    </div>
  );
}
