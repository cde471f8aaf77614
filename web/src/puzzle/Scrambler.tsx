import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Choice, type Options } from "../parts/Choice.tsx";
import { Problem } from "../parts/Status.tsx";
import type { Grid } from "../worker/protocol.ts";
import { sizeOf } from "./grid.ts";
import { useScramble } from "./scramble.ts";

const DISTANCES: Options = [["", "Any"], ...[5, 10, 15, 20].map((moves) => [`${moves}`, `${moves}`] as const)];

interface Props {
  /** Its size is offered first. */
  board?: Grid;
  distance?: string;
  action?: string;
}

/** Makes a new board of any size. */
export function Scrambler({ board, distance: usual = "", action = "Scramble" }: Props): VNode {
  const [sides, setSides] = useState(["3", "3"]);
  const [distance, setDistance] = useState(usual);
  const [scramble, refusal] = useScramble();
  const size = board && sizeOf(board);
  useLayoutEffect(() => setSides(size?.split("x") ?? sides), [size]);

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        scramble(sides.join("x"), distance ? Number(distance) : undefined);
      }}
    >
      <div class="row">
        {["Rows", "Columns"].map((name, side) => (
          <label key={name} class="field narrow">
            <span>{name}</span>
            <input
              type="number"
              min={1}
              max={1000}
              required
              value={sides[side]}
              onInput={(event) => setSides(sides.with(side, event.currentTarget.value))}
            />
          </label>
        ))}
        <Choice label="Moves" value={distance} options={DISTANCES} onChange={setDistance} />
        <button type="submit" class="button">
          {action}
        </button>
      </div>
      <Problem refusal={refusal} />
    </form>
  );
}
