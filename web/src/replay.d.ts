declare module "@pages/solve/replay.js" {
  /** Plays `boards` in `holder`, which has the markup of replay.html. Returns what stops it. */
  export function showReplay(holder: HTMLElement, boards: readonly unknown[]): () => void;
}
