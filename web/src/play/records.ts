// The player's times.

import { type Signal, signal } from "@preact/signals";
import { load, save } from "../state/storage.ts";

export interface Time {
  size: string;
  /** `any` for a random board, a number for one at that distance, or else `practice`. */
  kind: string;
  milliseconds: number;
}

const isSound = (all: Time[]): boolean =>
  all.every(
    ({ size, kind, milliseconds }) => typeof size === "string" && typeof kind === "string" && milliseconds >= 0,
  );
const stored = (): Time[] => load("localStorage", "times", isSound) ?? [];

/** Oldest first. */
export const times: Signal<Time[]> = signal(stored());
addEventListener("storage", () => {
  times.value = stored();
});

/** It starts from what is stored, which another tab may have added to. */
export function changeTimes(change: (all: Time[]) => Time[]): void {
  times.value = change(stored());
  save("localStorage", "times", times.value);
}

/** After each solve from the fifth: the mean of the last five, without their best and their worst. */
export function averagesOfFive(solves: number[]): number[] {
  return solves.slice(4).map((_, first) => {
    const [, ...counted] = solves.slice(first, first + 5).sort((a, b) => a - b);
    return Math.round((counted[0] + counted[1] + counted[2]) / 3);
  });
}
