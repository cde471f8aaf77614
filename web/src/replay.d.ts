declare module "@pages/solve/replay.js" {
  import type { Transport } from "@pages/html/transport.js";

  /** Plays `boards` in `holder`, which has the markup of replay.html. Returns what steers it, and what stops it. */
  export function showReplay(holder: HTMLElement, boards: readonly unknown[]): [Transport, () => void];
}
