import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "./lane.ts";
import type { Job, Jobs, Progress, Refusal } from "./protocol.ts";

export interface Outcome<Result> {
  /** While the job runs, this is the result so far. */
  result?: Result;
  refusal?: Refusal;
  progress?: Progress;
  isRunning: boolean;
}

/** Runs `job` whenever the `name` of its request changes, and not without one. The outcome is always of this request. */
export function useJob<J extends Job>(
  job: J,
  request: Jobs[J][0] | undefined,
  name: string = JSON.stringify(request),
): Outcome<Jobs[J][1]> {
  type Own = Outcome<Jobs[J][1]>;
  const key = request && job + name;
  const [heard, setHeard] = useState<{ key?: string; outcome: Own }>();

  useLayoutEffect(() => {
    setHeard(undefined);
    if (!request) return;
    let outcome: Own = { isRunning: true };
    return ask(job, request, ({ progress, soFar, result = soFar ?? outcome.result, refusal }) => {
      outcome = { result, refusal, progress: progress ?? outcome.progress, isRunning: Boolean(progress || soFar) };
      setHeard({ key, outcome });
    });
  }, [key]);

  return heard && heard.key === key ? heard.outcome : { isRunning: request !== undefined };
}
