/** A stopwatch, in whole milliseconds. */
export class Clock {
  #stoppedAt: number;
  /** While it runs, when it would have read zero. */
  #zero?: number;

  constructor(reading: number) {
    this.#stoppedAt = reading;
  }

  get isRunning(): boolean {
    return this.#zero !== undefined;
  }

  read(): number {
    return this.#zero === undefined ? this.#stoppedAt : Math.round(performance.now() - this.#zero);
  }

  run(): void {
    this.#zero ??= performance.now() - this.#stoppedAt;
  }

  stop(reading: number = this.read()): void {
    [this.#stoppedAt, this.#zero] = [reading, undefined];
  }
}

/** `7.25`, `1:07.25`. Like a stopwatch, it drops what it does not show. */
export function clockTime(milliseconds: number, decimals = 2): string {
  const [minutes, rest] = [Math.floor(milliseconds / 60_000), Math.floor(milliseconds % 60_000)];
  const seconds = `${Math.floor(rest / 1000)}.${`${rest % 1000}`.padStart(3, "0").slice(0, decimals)}`;
  return minutes > 0 ? `${minutes}:${seconds.padStart(decimals + 3, "0")}` : seconds;
}

/** The same in a sentence. */
export function duration(milliseconds: number): string {
  return `${clockTime(milliseconds)}${milliseconds < 60_000 ? "\u00a0s" : ""}`;
}
