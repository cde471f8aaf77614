import { useLayoutEffect } from "preact/hooks";

/** Offers each key that no field wants to `take`, which says whether it was one of the game's. */
export function useKeys(take: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const { target, defaultPrevented } = event;
      const isTyping = target instanceof Element && target.matches("textarea, select, input[type=number]");
      if (!isTyping && !defaultPrevented && take(event)) event.preventDefault();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
