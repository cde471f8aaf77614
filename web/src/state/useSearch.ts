// Long work, whose results outlive the screen that asked for them.

import { useState } from "preact/hooks";
import { BUILD } from "../worker/lane.ts";
import type { Job, Jobs } from "../worker/protocol.ts";
import { type Outcome, useJob } from "../worker/useJob.ts";
import { digest } from "./settings.ts";
import { load, save } from "./storage.ts";
import type { Screen } from "./useScreen.ts";

const MOST_KEPT = 8;
/** A longer result is kept only while the page is open, so that the store has room for what cannot be made again. */
const LONGEST_STORED = 150_000;

interface Kept {
  key: string;
  result: unknown;
  isFinal: boolean;
  isStored: boolean;
}

/** Latest first. */
let kept = load<Kept[]>("localStorage", "results", (all) => all.every(({ key }) => key)) ?? [];

function keep(key: string, result?: unknown, isFinal = false): void {
  const added = result ? [{ key, result, isFinal, isStored: JSON.stringify(result).length <= LONGEST_STORED }] : [];
  kept = [...added, ...kept.filter((other) => other.key !== key)].slice(0, MOST_KEPT);
  const stored = kept.filter(({ isStored }) => isStored);
  save("localStorage", "results", stored);
}

export interface Search<Result> extends Outcome<Result> {
  isCancelled: boolean;
  cancel: () => void;
  /** Runs it anew. */
  restart: () => void;
}

/** Runs `job` for the screen's subject, unless its result is known or the user has cancelled it. */
export function useSearch<J extends Exclude<Job, "read">>(
  screen: Screen,
  job: J,
  request: Jobs[J][0] | undefined,
): Search<Jobs[J][1]> {
  const [attempt, setAttempt] = useState(0);
  const key = digest([BUILD, job, screen.subject, request && { ...request, puzzle: request.puzzle.metric }]);
  const known = request && kept.find((it) => it.key === key);
  const isCancelled = !known?.isFinal && request !== undefined && screen.settings.cancelled === key;
  const live = useJob(job, isCancelled || known?.isFinal ? undefined : request, `${key} ${attempt}`);
  const isFinal = !live.isRunning && !live.refusal;
  if (live.result && (live.result !== known?.result || isFinal)) keep(key, live.result, isFinal);

  return {
    ...live,
    result: live.result ?? (isCancelled || known?.isFinal ? (known?.result as Jobs[J][1]) : undefined),
    isCancelled,
    cancel: () => screen.progress({ cancelled: key }),
    restart: () => {
      keep(key);
      setAttempt(attempt + 1);
      screen.progress({ cancelled: undefined });
    },
  };
}
