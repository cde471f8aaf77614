import type { VNode } from "preact";
import { address, go } from "../address.ts";
import { CopyButton } from "../parts/CopyButton.tsx";
import { Replay } from "../parts/Replay.tsx";
import type { Solution } from "../worker/protocol.ts";

/** The moves, and ways to look for fewer. */
export function Solved({ solution, isFinal }: { solution: Solution; isFinal: boolean }): VNode {
  const { record, replay, verdict } = solution;
  const { effort } = address.value.settings;
  const more = (wanted: string, label: string): VNode | false =>
    isFinal &&
    !record.optimal &&
    effort !== wanted && (
      <button type="button" class="button" onClick={() => go({ effort: wanted })}>
        {label}
      </button>
    );
  return (
    <>
      {replay.length > 0 ? <Replay boards={replay} /> : <p>{verdict} That is too many to replay here.</p>}
      <div class="row actions">
        {record.moves && <CopyButton label="Copy the moves" text={() => record.moves ?? ""} />}
        {more("thorough", "Look for fewer")}
        {more("optimal", "Prove the shortest")}
      </div>
      {!record.optimal && <p class="note">Proving a well-mixed 5x5 can take hours, and a larger one far longer.</p>}
    </>
  );
}
