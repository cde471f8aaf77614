import type { VNode } from "preact";
import { address, edit, submit } from "../address.ts";
import { ALGORITHMS } from "../parts/algorithms.ts";
import { Choice, type Options } from "../parts/Choice.tsx";
import { Status } from "../parts/Status.tsx";
import { useReveal } from "../parts/useReveal.ts";
import { counted } from "../parts/words.ts";
import { FoldedForm } from "../puzzle/FoldedForm.tsx";
import { sizeOf } from "../puzzle/grid.ts";
import { FRESH, usePuzzle } from "../puzzle/puzzle.ts";
import { Scrambler } from "../puzzle/Scrambler.tsx";
import { Still } from "../puzzle/Tiles.tsx";
import { useJob } from "../worker/useJob.ts";
import { Report } from "./Report.tsx";

const EXAMPLE = "8 6 7\n2 5 4\n3 0 1";
const USUAL = "bfs,astar:misplaced,astar:manhattan";
const SEARCHES: Options = [...ALGORITHMS, ["auto", "The solver's choice"]];

export function Compare(): VNode {
  const { run, algorithms: listed = USUAL, sweep, seed = "1" } = address.value.settings;
  const algorithms = [...new Set(listed.split(",").filter(Boolean))];
  const entered = usePuzzle(EXAMPLE);
  const { puzzle, valid, reading, refusal } = entered;
  const request = run && valid ? { puzzle: valid, algorithms, count: sweep, seed } : undefined;
  const work = useJob(sweep === undefined ? "compare" : "sweep", request);
  const [place, reveal] = useReveal();

  const linked = algorithms.filter((name) => !SEARCHES.some(([known]) => known === name));
  const offered: Options = [...SEARCHES, ...linked.map((name) => [name, name.slice(0, 40)] as const)];
  function toggle(name: string): void {
    const chosen = offered.map(([each]) => each).filter((each) => algorithms.includes(each) !== (each === name));
    edit({ ...FRESH, algorithms: chosen.join(",") });
  }

  function compare(): void {
    submit({ board: puzzle.board, run: "1" });
    if (!work.isRunning && request) work.restart();
    reveal();
  }

  const size = reading ? `${sizeOf(reading.board)} ` : "";
  const own = reading && reading.count > 1 ? `All ${counted(reading.count, "board")} in the text` : "This board";
  const number = (label: string, name: string, value: string): VNode => (
    <label class="field">
      <span>{label}</span>
      <input
        inputMode="numeric"
        size={8}
        value={value}
        onInput={(event) => edit({ ...FRESH, [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <div class="stack">
      <section class="card" aria-label="What to compare">
        <div class="halves">
          <fieldset class="checks">
            <legend>Searches</legend>
            {offered.map(([name, text]) => (
              <label key={name}>
                <input type="checkbox" checked={algorithms.includes(name)} onChange={() => toggle(name)} /> {text}
              </label>
            ))}
          </fieldset>
          <div class="stack">
            <Choice
              label="Run them on"
              value={sweep === undefined ? "own" : "sweep"}
              options={[
                ["own", own],
                ["sweep", `Many ${size}boards, from easy to hard`],
              ]}
              onChange={(kind) => edit({ ...FRESH, sweep: kind === "sweep" ? "20" : undefined })}
            />
            {sweep === undefined ? (
              reading && <Still label="The board" grid={reading.board} />
            ) : (
              <div class="row">
                {number("Boards at each distance", "sweep", sweep)}
                {number("Seed", "seed", seed)}
              </div>
            )}
            <Scrambler board={reading?.board} action={sweep === undefined ? "Scramble" : "Set size"} />
            <FoldedForm entered={entered} />
          </div>
        </div>
        <button type="button" class="button primary" disabled={refusal !== undefined} onClick={compare}>
          Compare
        </button>
      </section>
      <section class="card result" aria-label="The comparison" ref={place} tabIndex={-1} hidden={!request}>
        <Status work={work} />
        {work.result && <Report figures={work.result} name={sweep === undefined ? "comparison" : "sweep"} />}
      </section>
    </div>
  );
}
