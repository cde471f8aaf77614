import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Choice } from "../parts/Choice.tsx";
import { Problem } from "../parts/Status.tsx";
import { address, go, note } from "../state/address.ts";
import { cleared, type Settings, WORK } from "../state/settings.ts";
import type { Screen } from "../state/useScreen.ts";
import { ask } from "../worker/lane.ts";
import type { Refusal } from "../worker/protocol.ts";
import { written } from "./grid.ts";
import { KINDS, kindOf } from "./kinds.ts";
import { made } from "./layouts.ts";
import { wantedSize } from "./tapping.ts";

/** The size of whatever the screen makes next: a scramble, a board that is tapped in, or a sweep. */
export function SizeFields({ screen }: { screen: Screen }): VNode[] {
  const [rows, columns = ""] = (address.value.settings.shape ?? wantedSize(screen)).split("x");
  return ["Rows", "Columns"].map((name, side) => (
    <label key={name} class="field narrow">
      <span>{name}</span>
      <input
        type="number"
        min={1}
        max={1000}
        required
        value={[rows, columns][side]}
        onInput={(event) => screen.rewrite({ shape: [rows, columns].with(side, event.currentTarget.value).join("x") })}
      />
    </label>
  ));
}

interface Props {
  screen: Screen;
  /** The distance that is offered first for tiles. */
  distance?: string;
  action?: string;
  /** Is told the distance of each new board, and returns the work to start on it. */
  onDeal?: (distance: string) => Settings;
}

/** Makes a new board of any size. */
export function Scrambler({ screen, distance: usual = "", action = "Scramble", onDeal }: Props): VNode {
  const kind = kindOf(screen);
  const { distances } = KINDS[kind];
  const { distance = kind === "tiles" ? usual : distances[0][0] } = screen.settings;
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ refusal?: Refusal; at: string }>();
  const cancel = useRef<() => void>(undefined);
  // A board that comes late must not replace one that the user has since made.
  useEffect(
    () => () => {
      cancel.current?.();
      setBusy(false);
    },
    [screen.puzzle.board, kind],
  );

  const { goal, metric } = screen.puzzle;
  const puzzle = { size: wantedSize(screen), goal, metric, puzzle: kind === "tiles" ? undefined : kind };
  const request = { puzzle, distance: Number(distance) || undefined };
  function scramble(event: Event): void {
    event.preventDefault();
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    cancel.current?.();
    setBusy(true);
    cancel.current = ask("scramble", { ...request, seed }, ({ result, refusal }) => {
      if (!result && !refusal) return;
      setBusy(false);
      if (result) go({ ...cleared(WORK), ...made(written(result), screen), ...onDeal?.(distance) });
      setFailure({ refusal, at: JSON.stringify(request) });
    });
  }

  return (
    <form onSubmit={scramble}>
      <div class="row">
        <SizeFields screen={screen} />
        <Choice label="Moves" value={distance} options={distances} onChange={(distance) => note({ distance })} />
        <button type="submit" class="button">
          {action}
        </button>
      </div>
      {isBusy && <p class="note soon">Making one…</p>}
      <Problem refusal={failure?.at === JSON.stringify(request) ? failure.refusal : undefined} />
    </form>
  );
}
