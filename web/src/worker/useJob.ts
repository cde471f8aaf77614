import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "./lane.ts";
import type { Job, Jobs, Progress, Refusal } from "./protocol.ts";

export interface Outcome<Result> {
  /** While the job runs, or if it was cancelled, this is the result so far. */
  result?: Result;
  refusal?: Refusal;
  progress?: Progress;
  isCancelled?: boolean;
  isRunning: boolean;
}

export interface Work<Result> extends Outcome<Result> {
  /** How the last job ended, to show in the moment until this one has. */
  previous?: Outcome<Result>;
  cancel: () => void;
  restart: () => void;
}

/** Runs `job` whenever `request` changes, and not without one. What it returns is always of this request. */
export function useJob<J extends Job>(job: J, request: Jobs[J][0] | undefined): Work<Jobs[J][1]> {
  type Own = Outcome<Jobs[J][1]>;
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([job, request, attempt]);
  const [heard, setHeard] = useState<{ key: string; outcome: Own }>();
  const cancel = useRef(() => {});

  useLayoutEffect(() => {
    if (!request) return setHeard(undefined);
    let outcome: Own = { isRunning: true };
    const update = (changes: Partial<Own>): void => {
      outcome = { ...outcome, ...changes };
      setHeard({ key, outcome });
    };
    const stop = ask(job, request, ({ progress, soFar, result, refusal }) => {
      if (progress) update({ progress });
      else if (soFar) update({ result: soFar });
      else update({ result: result ?? outcome.result, refusal, isRunning: false });
    });
    cancel.current = () => {
      stop();
      update({ isCancelled: true, isRunning: false });
    };
    return stop;
  }, [key]);

  return {
    ...(heard?.key === key ? heard.outcome : { isRunning: request !== undefined, previous: heard?.outcome }),
    cancel: () => cancel.current(),
    restart: () => setAttempt(attempt + 1),
  };
}
