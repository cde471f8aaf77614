import type { VNode } from "preact";
import type { Search } from "../state/useSearch.ts";
import type { Refusal } from "../worker/protocol.ts";
import { sentence } from "./words.ts";

/** The refusal, if it is the fault of one of these settings. */
export function about(refusal: Refusal | undefined, ...fields: string[]): Refusal | undefined {
  return fields.includes(refusal?.field ?? "") ? refusal : undefined;
}

export function Problem({ refusal, id }: { refusal?: Refusal; id?: string }): VNode {
  return (
    <p id={id} class="problem" role="alert" aria-live="polite">
      {refusal && sentence(refusal.message)}
    </p>
  );
}

/** A job's progress, with a way to cancel it, or why it has no result. It `hasMore` if earlier work is shown. */
export function Status({ search, hasMore }: { search: Search<unknown>; hasMore?: boolean }): VNode {
  const { progress, isRunning, isCancelled, result } = search;
  if (isRunning) {
    const share = progress?.share ?? undefined;
    return (
      <div class="working">
        <div>
          {sentence(progress?.work ?? "working").replace(/\.$/, "…")}
          {/* Only a new element goes back to having no value. */}
          <progress key={share === undefined} aria-label="Progress" value={share} />
        </div>
        <button type="button" class="button" onClick={search.cancel}>
          Cancel
        </button>
      </div>
    );
  }
  if (isCancelled) {
    return (
      <div class="working cancelled">
        <span role="status">{result || hasMore ? "Cancelled. This is as far as it got." : "Cancelled."}</span>
        <button type="button" class="button" onClick={search.restart}>
          Start again
        </button>
      </div>
    );
  }
  return <Problem refusal={search.refusal} />;
}
