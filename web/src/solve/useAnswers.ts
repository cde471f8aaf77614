// The answer on the screen, and the search for a better one. Each effort always gives the same moves, so
// the address names an answer by its effort.

import type { Screen } from "../state/useScreen.ts";
import { type Search, useSearch } from "../state/useSearch.ts";
import type { Solution } from "../worker/protocol.ts";

export interface Found extends Solution {
  effort: string;
}

export interface Answers {
  search: Search<Solution>;
  shown?: Found;
  /** A shorter one that came while the user was following this, or the longer one that this has replaced. */
  other?: Found;
}

/** An effort whose answer comes much sooner than that of `wanted`, if one does. */
function easier(wanted: string, { reading }: Screen): string {
  const cells = reading?.isSolvable ? reading.board.faces.length : 0;
  if (wanted === "thorough" || wanted === "optimal") return "normal";
  return cells > 16 && cells <= 400 ? "quick" : wanted;
}

export function useAnswers(screen: Screen, isWanted: boolean): Answers {
  const { effort: wanted = "normal", follow, step } = screen.settings;
  const puzzle = isWanted ? screen.valid : undefined;
  // With a step, the user has taken up an answer, and nothing may replace it.
  const isFollowed = step !== undefined;
  const early = follow ?? (isFollowed ? wanted : easier(wanted, screen));
  const first = useSearch(screen, "solve", puzzle && { puzzle, effort: early });
  // Quick moves for tiles may be as short as the usual ones, and yet differ from them.
  const isUsual = early !== "quick" || screen.reading?.kind !== "tiles";
  const isEnough =
    early === wanted || first.result?.record.status === "unsolvable" || (isUsual && first.result?.record.optimal);
  const goesOn = first.result !== undefined && !isEnough;
  const second = useSearch(screen, "solve", puzzle && goesOn ? { puzzle, effort: wanted } : undefined);

  const search = goesOn ? second : first;
  const draft = first.result && { ...first.result, effort: early };
  const best = second.result && { ...second.result, effort: wanted };
  if (!draft || !best) return { search, shown: draft };
  const [before, after] = [draft, best].map(({ record }) => record.length ?? Infinity);
  if (after > before) return { search, shown: draft };
  if (!isFollowed) return { search, shown: best, other: after < before && before < Infinity ? draft : undefined };
  if (after < before) return { search, shown: draft, other: best };
  // What is known of the one is true of the other.
  return { search, shown: { ...best, effort: early, record: { ...best.record, moves: draft.record.moves } } };
}
