import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { PuzzleForm } from "./PuzzleForm.tsx";
import type { Entered } from "./puzzle.ts";

/** The form, out of the way until it is wanted or has a fault to show. */
export function FoldedForm({ entered }: { entered: Entered }): VNode {
  const [isOpen, setOpen] = useState(false);
  const hasNews = entered.refusal !== undefined || Boolean(entered.reading?.doubts.length);
  useLayoutEffect(() => setOpen(isOpen || hasNews), [hasNews]);
  return (
    <details class="folded" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Enter your own board or goal</summary>
      {isOpen && <PuzzleForm entered={entered} />}
    </details>
  );
}
