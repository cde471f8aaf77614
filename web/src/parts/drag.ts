/** A pointer that travels further than this drags or swipes, and does not tap. */
export const DRAG_PIXELS = 16;

interface Hands {
  /** How far it may travel and still tap. */
  slack?: number;
  /** Is told where the pointer is, and how far it has come. */
  move: (pointer: PointerEvent, down: number, across: number) => void;
  /** Is called once. A drag that the browser takes over has no ending. */
  end: (ending?: "tap" | "drop") => void;
}

/** Follows the pointer that has just come down, wherever it goes. Returns what drops it at once. */
export function drag(start: PointerEvent, { slack = DRAG_PIXELS, move, end }: Hands): () => void {
  const listening = new AbortController();
  let hasTravelled = false;
  function finish(ending?: "tap" | "drop"): void {
    if (listening.signal.aborted) return;
    listening.abort();
    end(ending);
  }
  const release = (): void => finish(hasTravelled ? "drop" : "tap");
  function follow(pointer: PointerEvent): void {
    if (pointer.pointerId !== start.pointerId) return;
    if (pointer.type === "pointercancel") return void finish();
    const [down, across] = [pointer.clientY - start.clientY, pointer.clientX - start.clientX];
    hasTravelled ||= Math.hypot(down, across) > slack;
    if (hasTravelled) move(pointer, down, across);
    if (pointer.type === "pointerup") release();
  }
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    addEventListener(type, follow, { signal: listening.signal });
  }
  return release;
}

/** For `touchstart`. Else the browser takes a drag for a fling, and the next tap on any button for stopping that. */
export function keepTouch(event: Event): void {
  event.preventDefault();
}
