import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Replay } from "../parts/Replay.tsx";
import { Status } from "../parts/Status.tsx";
import { counted } from "../parts/words.ts";
import type { Screen } from "../state/useScreen.ts";
import { useSearch } from "../state/useSearch.ts";
import type { Reading } from "../worker/protocol.ts";
import { duration } from "./clock.ts";
import type { Rules, Turn } from "./rules.ts";
import { splitsOf } from "./splits.ts";
import { isTimed, type Tap, timeOf } from "./taps.ts";

const MOST_PAUSES = 3;
const MOST_NAMED = 10;

interface Props {
  screen: Screen;
  reading: Reading;
  rules: Rules;
  moves: string;
  taps: Tap[];
}

/** Where a solve lost moves, and where it spent its time. */
export function Review({ screen, reading, rules, moves, taps }: Props): VNode {
  const { valid: puzzle } = screen;
  const search = useSearch(screen, "review", puzzle && { puzzle, moves: rules.movesIn(moves).join(rules.gap) });
  const { result } = search;
  const turns = useMemo(() => rules.turnsOf(moves, taps), [moves, screen.settings.times, puzzle?.metric]);
  const splits = useMemo(() => (reading.kind === "tiles" ? splitsOf(reading, moves, turns) : []), [turns]);
  const wasted = new Set(result?.wasted);
  const isWasted = ({ numbers }: Turn): boolean => numbers.some((number) => wasted.has(number));
  const free = turns.filter((turn) => turn.hasStrayed && !isWasted(turn)).map(({ numbers }) => numbers[0]);
  const pauses = turns.filter(({ gap }) => gap).sort((a, b) => Number(b.gap) - Number(a.gap));
  const [total, lost] = [timeOf(taps), timeOf(turns.filter(isWasted))];

  return (
    <section class="card result review" aria-label="The review">
      <h2 class="headline">How you did</h2>
      <Status search={search} />
      {result && free.length > 0 && <p class="free">{leftTheHints(free, result.isExact)}</p>}
      {result && <Replay screen={screen} boards={result.replay} />}
      {isTimed(taps) && total > 0 && (
        <div class="timing">
          <h3>Where the time went</h3>
          <ul class="splits">
            {splits.map(({ name, milliseconds, moves }) => (
              <li key={name} style={{ "--share": milliseconds / total }}>
                {name}: {duration(milliseconds)}, {counted(moves, "move")}
              </li>
            ))}
          </ul>
          {lost > 0 && (
            <p>
              Wasted moves took {duration(lost)} of {duration(total)}, not counting the way back.
            </p>
          )}
          <p>Your longest pauses:</p>
          <div class="row">
            {pauses.slice(0, MOST_PAUSES).map(({ from, gap = 0, numbers }) => (
              <button key={from} type="button" class="button" onClick={() => screen.progress({ step: `${from}` })}>
                {duration(gap)} before move {numbers[0]}
              </button>
            ))}
          </div>
        </div>
      )}
    </section>
  );
}

function leftTheHints(numbers: number[], isExact: boolean): string {
  const rest = numbers.length > MOST_NAMED ? [`${numbers.length - MOST_NAMED} more`] : [];
  const listed = new Intl.ListFormat("en-GB").format([...numbers.slice(0, MOST_NAMED).map(String), ...rest]);
  const cost = isExact
    ? "and cost nothing: there was more than one shortest way"
    : "at no cost that this review can find";
  return `${numbers.length > 1 ? "Moves" : "Move"} ${listed} left the hints ${cost}.`;
}
