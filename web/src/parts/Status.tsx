import type { VNode } from "preact";
import type { Refusal } from "../worker/protocol.ts";
import type { Work } from "../worker/useJob.ts";
import { sentence } from "./words.ts";

export function Problem({ refusal, id }: { refusal?: Refusal; id?: string }): VNode {
  return (
    <p id={id} class="problem" role="alert" aria-live="polite">
      {refusal && sentence(refusal.message)}
    </p>
  );
}

/** A job's progress, with a way to cancel it, or why it has no result. */
export function Status({ work }: { work: Work<unknown> }): VNode {
  const { progress, isRunning, isCancelled, result } = work;
  if (isRunning) {
    const share = progress?.share ?? undefined;
    return (
      <div class="working">
        <div>
          {sentence(progress?.work ?? "working").replace(/\.$/, "…")}
          {/* Only a new element goes back to having no value. */}
          <progress key={share === undefined} aria-label="Progress" value={share} />
        </div>
        <button type="button" class="button" onClick={work.cancel}>
          Cancel
        </button>
      </div>
    );
  }
  if (isCancelled) {
    return (
      <div class="working cancelled">
        <span role="status">{result ? "Cancelled. This is as far as it got." : "Cancelled."}</span>
        <button type="button" class="button" onClick={work.restart}>
          Start again
        </button>
      </div>
    );
  }
  return <Problem refusal={work.refusal} />;
}
