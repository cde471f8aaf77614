import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../parts/Status.tsx";
import type { Screen } from "../state/useScreen.ts";
import { activeDraft } from "./tapping.ts";

const MOST_NAMED = 15;

/** Starts a screen's work, once its puzzle is whole. */
export function MainButton({ screen, label, onPress }: { screen: Screen; label: string; onPress: () => void }): VNode {
  const [isEarly, setEarly] = useState(false);
  const unplaced = activeDraft(screen)?.unplaced;
  if (isEarly && !unplaced) setEarly(false);
  const named = unplaced?.slice(0, MOST_NAMED).join(", ");
  const more = unplaced && unplaced.length > MOST_NAMED ? `, and ${unplaced.length - MOST_NAMED} more` : "";
  return (
    <div class="main-action">
      <Problem refusal={isEarly && unplaced ? { message: `still to place: ${named}${more}` } : undefined} />
      <button
        type="button"
        class="button primary"
        disabled={screen.refusal !== undefined && !unplaced}
        onClick={() => (unplaced ? setEarly(true) : onPress())}
      >
        {label}
      </button>
    </div>
  );
}
