import type { VNode } from "preact";
import { searchesFor } from "../parts/algorithms.ts";
import { Choice, type Options } from "../parts/Choice.tsx";
import { about, Problem, Status } from "../parts/Status.tsx";
import { useReveal } from "../parts/useReveal.ts";
import { counted } from "../parts/words.ts";
import { FoldedForm } from "../puzzle/FoldedForm.tsx";
import { sizeOf } from "../puzzle/grid.ts";
import { kindOf } from "../puzzle/kinds.ts";
import { KindChoice } from "../puzzle/LayoutForm.tsx";
import { MainButton } from "../puzzle/MainButton.tsx";
import { MetricChoice } from "../puzzle/MetricChoice.tsx";
import { Scrambler, SizeFields } from "../puzzle/Scrambler.tsx";
import { Still } from "../puzzle/Still.tsx";
import { activeDraft, wantedSize } from "../puzzle/tapping.ts";
import { submit } from "../state/address.ts";
import type { Settings } from "../state/settings.ts";
import { type Screen, useScreen } from "../state/useScreen.ts";
import { useSearch } from "../state/useSearch.ts";
import type { Reading } from "../worker/protocol.ts";
import { Report } from "./Report.tsx";

/** The settings that have a place in the form to show their faults. */
const FIELDS = ["algorithm", "sweep", "seed", "size"];

/** All that the figures depend on. */
function further(settings: Settings, { digest, board, kind }: Reading): unknown {
  const {
    algorithms = String(searchesFor(kind).usual),
    metric,
    pick,
    sweep,
    seed = "1",
    shape = sizeOf(board),
  } = settings;
  return [digest, algorithms, metric, pick, sweep === undefined || [sweep, seed, shape]];
}

export function Compare({ example }: { example: string }): VNode {
  const screen = useScreen(example, further);
  const { settings, valid, reading, rewrite } = screen;
  const { all, usual } = searchesFor(kindOf(screen));
  const searches: Options = [...all, ["auto", "The solver's choice"]];
  const { run, algorithms: listed = String(usual), sweep, seed = "1" } = settings;
  const chosen = [...new Set(listed.split(",").filter(Boolean))];
  const linked = chosen.filter((name) => !searches.some(([known]) => known === name));
  const offered: Options = [...searches, ...linked.map((name) => [name, name.slice(0, 40)] as const)];
  const algorithms = chosen.flatMap((name) => offered.filter(([known]) => known === name));

  const size = wantedSize(screen);
  const isResized = sweep !== undefined && reading !== undefined && size !== sizeOf(reading.board);
  const puzzle = valid && isResized ? { ...valid, size, board: undefined } : valid;
  const request = run && puzzle && !activeDraft(screen) ? { puzzle, algorithms, count: sweep, seed } : undefined;
  const search = useSearch(screen, sweep === undefined ? "compare" : "sweep", request);
  const { refusal, result } = search;
  const isShown = request !== undefined && !FIELDS.includes(refusal?.field ?? "");
  const [place, reveal] = useReveal(isShown);

  function toggle(name: string): void {
    const names = offered.map(([each]) => each).filter((each) => chosen.includes(each) !== (each === name));
    rewrite({ algorithms: names.join(",") });
  }

  function compare(): void {
    submit(screen.withWork({ run: "1" }));
    if (!search.isRunning) search.restart();
    reveal();
  }

  const number = (label: string, name: string, value: string): VNode => (
    <label class="field">
      <span>{label}</span>
      <input
        inputMode="numeric"
        size={8}
        value={value}
        aria-invalid={refusal?.field === name}
        onInput={(event) => rewrite({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  const boards = boardsOf(screen);
  return (
    <div class="stack">
      <section class="card" aria-label="What to compare">
        <div class="halves">
          <div>
            <fieldset class="checks">
              <legend>Searches</legend>
              {offered.map(([name, text]) => (
                <label key={name}>
                  <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} /> {text}
                </label>
              ))}
            </fieldset>
            <Problem refusal={about(refusal, "algorithm")} />
          </div>
          <div class="stack">
            <KindChoice screen={screen} />
            <Choice
              label="Run them on"
              value={sweep === undefined ? "own" : "sweep"}
              options={[
                ["own", boards.name],
                ["sweep", `Many ${size} boards, from easy to hard`],
              ]}
              onChange={(kind) => rewrite({ sweep: kind === "sweep" ? "20" : undefined })}
            />
            {sweep === undefined ? (
              <>
                <div class="row previews">
                  {boards.first.map((grid, index) => (
                    <Still key={index} label="The board" grid={grid} isMini={boards.count > 1} />
                  ))}
                  {boards.count > boards.first.length && <p>and {boards.count - boards.first.length} more</p>}
                </div>
                <Scrambler screen={screen} />
              </>
            ) : (
              <div>
                <div class="row">
                  <SizeFields screen={screen} />
                  {number("Boards at each distance", "sweep", sweep)}
                  {number("Seed", "seed", seed)}
                </div>
                <Problem refusal={about(refusal, "size", "sweep", "seed")} />
              </div>
            )}
            <FoldedForm screen={screen} takesAll>
              <MetricChoice screen={screen} />
            </FoldedForm>
          </div>
        </div>
        <MainButton screen={screen} label="Compare" onPress={compare} />
      </section>
      <section class="card result wanted" aria-label="The comparison" ref={place} tabIndex={-1} hidden={!isShown}>
        {isShown && <Status search={search} />}
        {result && <Report figures={result} name={fileName(screen)} />}
      </section>
    </div>
  );
}

/** The boards that are compared, unless it is a sweep. */
function boardsOf({ reading, valid }: Screen): Pick<Reading, "first" | "count"> & { name: string } {
  if (!reading) return { name: "This board", first: [], count: 0 };
  const { count, first, board } = reading;
  if (count > 1 && !valid?.pick) return { name: `All ${counted(count, "board")} in the text`, first, count };
  return { name: count > 1 ? `Board ${valid?.pick} of ${count}` : "This board", first: [board], count: 1 };
}

/** Says what a file is of, and ends in a few letters that differ whenever any setting does. */
function fileName(screen: Screen): string {
  const { sweep, seed = "1" } = screen.settings;
  const { first, count } = boardsOf(screen);
  const tiles = first[0].faces.map((face) => face?.replace(/[^\p{L}\d]/gu, "_") ?? "0").join("-");
  const own = count > 1 ? `${count}-boards` : `${sizeOf(first[0])}${tiles.length <= 40 ? `-${tiles}` : ""}`;
  const what = sweep === undefined ? `comparison-${own}` : `sweep-${wantedSize(screen)}-seed-${seed.trim()}`;
  return `${what}-${screen.subject?.slice(-5)}`;
}
