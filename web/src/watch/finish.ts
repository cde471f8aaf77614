// What is said when a search ends, and when both have.

import { counted } from "../parts/words.ts";
import type { Traced } from "../worker/protocol.ts";

export interface Runner {
  name: string;
  traced: Traced;
}

export function finish({ record, verdict }: Traced): string {
  const steps = counted(record.expanded, "step");
  if (record.status === "unsolvable") return `${verdict} It took ${steps}.`;
  return record.length === null ? `Stopped after ${steps}, with no solution yet.` : `${verdict} It took ${steps}.`;
}

/** Who won, and by how much. */
export function outcome(runners: Runner[]): string {
  if (runners.some(({ traced }) => traced.record.status === "unsolvable")) return "There is no solution to find.";
  const ranked = runners
    .map(({ name, traced: { record } }) => ({ name, steps: record.expanded, length: record.length }))
    .sort((a, b) => Number(a.length === null) - Number(b.length === null) || a.steps - b.steps);
  const [winner, loser] = ranked;
  const [own, other] = ranked.map(({ steps }) => steps.toLocaleString("en"));
  if (winner.length === null) return "Neither search found a solution before it was stopped.";
  const times = (loser.steps / winner.steps).toLocaleString("en", { maximumSignificantDigits: 2 });
  if (loser.length === null) {
    return loser.steps < winner.steps
      ? `Only ${winner.name} finished. The other was stopped before it had as many steps, so the race is undecided.`
      : `${winner.name} wins: it expanded ${own}, and ${loser.name} had no solution after ${other}.`;
  }
  const lengths =
    winner.length === loser.length
      ? ""
      : ` Its solution has ${counted(winner.length, "move")}, against ${loser.length.toLocaleString("en")}.`;
  if (winner.steps === loser.steps) return `A tie: ${winner.name} expanded ${own}, and so did the other.${lengths}`;
  const margin =
    loser.steps < 1.5 * winner.steps ? `${(loser.steps - winner.steps).toLocaleString("en")}` : `${times} times`;
  return `${winner.name} wins: it expanded ${counted(winner.steps, "board")} against ${other}, which is ${margin} fewer.${lengths}`;
}
