import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Picture } from "../parts/pictures.ts";
import { counted } from "../parts/words.ts";
import { Tiles } from "../puzzle/Tiles.tsx";
import { mended, type Sighting } from "./shot.ts";

interface Props {
  sighting: Sighting;
  whole?: Picture;
  onChange: (sighting: Sighting) => void;
}

/** The reading beside the picture. A tap on a cell, and one on its right tile, mend it. */
export function Check({ sighting, whole, onChange }: Props): VNode {
  const { board, goal, doubts, tiles } = sighting;
  const [chosen, setChosen] = useState<number>();
  const inOrder = board.faces.toSorted((one, other) => Number(one ?? Infinity) - Number(other ?? Infinity));
  const palette = goal ?? { ...board, faces: inOrder };
  function choose(place: number): void {
    if (chosen !== undefined) onChange(mended(sighting, chosen, palette.faces[place]));
    setChosen(undefined);
  }

  const advice =
    doubts.length > 0
      ? `${counted(doubts.length, "marked cell")} may be wrong. Tap one to say what it is.`
      : "This is what was read. Tap any cell to mend it.";
  return (
    <>
      <div class="sighting">
        <img src={tiles.url} alt="The board that was found" />
        <Tiles
          label="What was read"
          grid={board}
          class="small"
          look={(cell) => ({
            classes: [doubts.includes(cell) && "doubtful", cell === chosen && "moved"],
            badge: doubts.includes(cell) ? "?" : undefined,
            "aria-description": doubts.includes(cell) ? "In doubt" : undefined,
            "aria-pressed": cell === chosen,
            onClick: () => setChosen(cell === chosen ? undefined : cell),
          })}
        />
      </div>
      <p class={doubts.length > 0 ? "doubt" : "note"} role="status">
        {chosen === undefined ? advice : `Now tap ${goal ? "its place in the finished picture" : "what it shows"}.`}
      </p>
      {chosen !== undefined && (
        <Tiles
          label="What it is"
          grid={palette}
          class={goal && whole ? "small over" : "small"}
          style={goal && whole ? { "--under": `url(${whole.url})` } : {}}
          look={(place) => ({ onClick: () => choose(place) })}
        />
      )}
    </>
  );
}
