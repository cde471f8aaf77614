// How a game's moves were made. The address holds it, as in 0.350.212x2s: for each tap the milliseconds
// since the last, its steps if there are several, and an s if it strayed from a hint.

export interface Tap {
  /** Unknown for moves that came in a link. */
  gap?: number;
  steps: number;
  hasStrayed?: boolean;
}

/** The taps that made so many `steps`. Unless `times` accounts for them all, each was a tap of its own. */
export function readTaps(times: string | undefined, steps: number): Tap[] {
  const taps = (times?.split(".") ?? []).map((word): Tap => {
    const [, gap, count = "1", strayed] = /^(\d{1,10})?(?:x([1-9]\d*))?(s)?$/.exec(word) ?? [];
    return { gap: gap ? Number(gap) : undefined, steps: Number(count), hasStrayed: Boolean(strayed) };
  });
  const isWhole = taps.reduce((sum, tap) => sum + tap.steps, 0) === steps;
  return isWhole ? taps : Array.from({ length: steps }, () => ({ steps: 1 }));
}

export function writtenTaps(taps: Tap[]): string | undefined {
  const words = taps.map(
    ({ gap, steps, hasStrayed }) => `${gap ?? ""}${steps > 1 ? `x${steps}` : ""}${hasStrayed ? "s" : ""}`,
  );
  return words.join(".") || undefined;
}

/** What the clock read at the last of them. */
export function timeOf(taps: Tap[]): number {
  return taps.reduce((sum, { gap = 0 }) => sum + gap, 0);
}

export function isTimed(taps: Tap[]): boolean {
  return taps.length > 0 && taps.every(({ gap }) => gap !== undefined);
}
