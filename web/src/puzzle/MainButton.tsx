import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../parts/Status.tsx";
import { isChecking } from "../shot/shot.ts";
import type { Screen } from "../state/useScreen.ts";
import { activeDraft } from "./tapping.ts";

const MOST_NAMED = 15;

/** What the user has yet to do before the form holds the puzzle that they mean. */
export function unfinished(screen: Screen): string | undefined {
  if (isChecking(screen)) return "first finish reading the picture, or put it away";
  const unplaced = activeDraft(screen)?.unplaced;
  const more = unplaced && unplaced.length > MOST_NAMED ? `, and ${unplaced.length - MOST_NAMED} more` : "";
  return unplaced && `still to place: ${unplaced.slice(0, MOST_NAMED).join(", ")}${more}`;
}

/** Starts a screen's work, once its puzzle is whole. */
export function MainButton({ screen, label, onPress }: { screen: Screen; label: string; onPress: () => void }): VNode {
  const [isEarly, setEarly] = useState(false);
  const message = unfinished(screen);
  if (isEarly && !message) setEarly(false);
  return (
    <div class="main-action">
      <Problem refusal={isEarly && message ? { message } : undefined} />
      <button
        type="button"
        class="button primary"
        disabled={screen.refusal !== undefined && !message}
        onClick={() => (message ? setEarly(true) : onPress())}
      >
        {label}
      </button>
    </div>
  );
}
