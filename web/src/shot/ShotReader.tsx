import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Choice, type Options } from "../parts/Choice.tsx";
import { FileButton } from "../parts/FileButton.tsx";
import { Problem } from "../parts/Status.tsx";
import { written } from "../puzzle/grid.ts";
import { switching } from "../puzzle/kinds.ts";
import { isOwnGoal, typed, withGoal } from "../puzzle/layouts.ts";
import { go, note } from "../state/address.ts";
import { cleared, kindNamed, WORK } from "../state/settings.ts";
import type { Screen } from "../state/useScreen.ts";
import { Check } from "./Check.tsx";
import { CornerPicker } from "./CornerPicker.tsx";
import { isChecking, keepShot, read, type Shot, type Sighting, type Sources, shot, tilesOf } from "./shot.ts";
import "./shot.css";

const SIDES: Options = [["", "Find out"], ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((it) => [`${it}`, `${it}`] as const)];

/** Takes a board from a picture that is chosen, taken, pasted or dropped. */
export function ShotReader({ screen }: { screen: Screen }): VNode {
  const [{ isBusy, fault }, setWork] = useState<{ isBusy?: boolean; fault?: string }>({});
  const [isFraming, setFraming] = useState(false);
  const [sides, setSides] = useState(["", ""]);
  const latest = useRef<Screen | undefined>(screen);
  latest.current = screen;

  /** Only a board with no doubts enters the form. */
  function show(next: Shot): void {
    const now = latest.current;
    if (!now) return;
    const hadGoal = shot.value?.sighting?.goal !== undefined && tilesOf(now.reading?.board) !== undefined;
    keepShot(next);
    if (!next.sighting || next.sighting.doubts.length > 0) return void note({ tapping: "picture" });
    const { board, goal } = next.sighting;
    const kept =
      kindNamed(now.puzzle.puzzle) === "tiles" ? now.latest() : { ...now.latest(), ...switching(now, "tiles") };
    // The goal of another picture's pieces is no goal for these tiles.
    const isStale = isOwnGoal(kept.goal) && (hadGoal || kept.puzzle === "tiles");
    const aim = goal ? withGoal(written(goal), kept) : isStale && withGoal(undefined, kept);
    go({ ...kept, ...cleared(WORK), ...typed(written(board), now), puzzle: goal && "tiles", ...aim });
  }

  async function take(sources: Sources): Promise<void> {
    setWork({ isBusy: true });
    try {
      show(await read(sources));
      setFraming(false);
      setWork({});
    } catch (error) {
      setWork({ fault: (error as Error).message });
    }
  }

  useEffect(() => {
    function receive(event: Event, data: DataTransfer | null): void {
      const [file] = data?.files ?? [];
      // A spreadsheet copies a picture of its cells along with their text.
      if (!file || (event.type === "paste" && event.target instanceof HTMLTextAreaElement && data?.getData("text")))
        return;
      event.preventDefault();
      take({ picture: file });
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(), {
      signal,
    });
    return () => {
      listening.abort();
      latest.current = undefined;
    };
  }, []);

  const own = isChecking(screen) || tilesOf(screen.reading?.board) ? shot.value : undefined;
  const size = sides.every(Boolean) ? sides.join("x") : undefined;
  const mend = (sighting: Sighting): unknown => own && show({ ...own, sighting });
  const action = (name: string, act: () => unknown, isMain = false): VNode => (
    <button type="button" class={isMain ? "button primary" : "button"} onClick={act}>
      {name}
    </button>
  );
  const sighting = isFraming ? undefined : own?.sighting;
  return (
    <section class={own ? "stack shot open" : "stack shot"} aria-label="From a picture">
      <div class="row">
        <FileButton label="Read a screenshot" onChoose={(picture) => take({ picture })} />
        <FileButton label="Take a photo" isCamera onChoose={(picture) => take({ picture })} />
        {isBusy ? <span role="status">Reading…</span> : !own && <span class="note mouse">or paste or drop one</span>}
      </div>
      <Problem refusal={fault ? { message: fault } : own?.refusal ? { message: own.refusal } : undefined} />
      {sighting && <Check key={sighting.tiles.url} sighting={sighting} whole={own?.whole} onChange={mend} />}
      {own && !sighting && (
        <>
          <p class="note">
            Drag the corners onto the board's. If its tiles are pieces of a picture, add the finished one too.
          </p>
          <CornerPicker shot={own} onChange={(corners) => keepShot({ ...own, corners, isFramed: true })} />
          <div class="row">
            {["Tiles down", "Tiles across"].map((name, side) => (
              <Choice
                key={name}
                label={name}
                value={sides[side]}
                options={SIDES}
                onChange={(it) => setSides(sides.with(side, it))}
              />
            ))}
          </div>
        </>
      )}
      {own && (
        <div class="row">
          {sighting &&
            sighting.doubts.length > 0 &&
            action("It is all right", () => mend({ ...sighting, doubts: [] }), true)}
          {sighting
            ? action("Move the corners", () => setFraming(true))
            : action("Read within the corners", () => take({ ...own, size }), true)}
          {(own.whole || !sighting || sighting.doubts.length > 0) && (
            <FileButton
              label={own.whole ? "Another finished picture" : "Add the finished picture"}
              onChoose={(whole) =>
                take({ picture: own.picture, whole, corners: own.isFramed ? own.corners : undefined, size })
              }
            />
          )}
          {action("Put the picture away", () => {
            keepShot();
            setFraming(false);
            note({ tapping: undefined });
          })}
        </div>
      )}
    </section>
  );
}
