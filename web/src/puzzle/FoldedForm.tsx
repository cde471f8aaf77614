import type { ComponentProps, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { PuzzleForm } from "./PuzzleForm.tsx";
import { activeDraft } from "./tapping.ts";

/** The form, out of the way until it is wanted or has something to show. */
export function FoldedForm(props: ComponentProps<typeof PuzzleForm>): VNode {
  const { screen } = props;
  const [isOpen, setOpen] = useState(false);
  const hasNews = Boolean(screen.refusal || screen.reading?.doubts.length || activeDraft(screen));
  useLayoutEffect(() => setOpen(isOpen || hasNews), [hasNews]);
  return (
    <details class="folded" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Enter your own board or goal</summary>
      {isOpen && <PuzzleForm {...props} />}
    </details>
  );
}
