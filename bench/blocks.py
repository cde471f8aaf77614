"""Klotski and Rush Hour on one thread, beside a plain breadth-first search if one is given."""

from __future__ import annotations

from harness import Bench, duration, medians, row
from verify import expect

Case = tuple[str, str, str]
"""A layout, its goal, and its length in piece moves, or ? if that is not known."""


def cases(bench: Bench, name: str, seeded: str) -> list[Case]:
    """The given file of this name, or else layouts that slide makes with the `seeded` options."""
    if bench.layouts is None:
        records = bench.slide(f"scramble {seeded} --seed 1 -f json").records() if seeded else []
        return [(record["board"], record["goal"], str(record["length"])) for record in records]
    header, *lines = (line.split("\t") for line in (bench.layouts / name).read_text().splitlines())
    return [(line[0], line[1], line[header.index("piece")]) for line in lines]


def text(layouts: list[Case]) -> str:
    return "".join(f"{board} {goal}\n" for board, goal, _ in layouts)


def race(bench: Bench, work: str, puzzle: str, layouts: list[Case], repeats: int) -> None:
    ours: list[object] = [bench.binary, "--puzzle", puzzle, "-j1"]
    theirs: list[object] = [bench.peers.get("blocks_bfs"), "piece", *["rails"] * (puzzle == "cars")]
    commands: list[list[object]] = [ours, theirs] if theirs[0] else [ours]
    peaks: dict[int, float] = {}

    def timed(index: int) -> float:
        # Weighing adds two processes, which a long run does not notice.
        if repeats == 1:
            run, peaks[index] = bench.weigh_command(commands[index], text(layouts))
        else:
            run = bench.run(commands[index], text(layouts))
        expect(f"{work}: lengths", run.output.split(), [length for _, _, length in layouts])
        return run.seconds

    own, *other = medians(repeats, *[lambda: timed(0), lambda: timed(1)][: len(commands)])
    against = [f"blocks_bfs {duration(seconds)} ({seconds / own:.3g}x)" for seconds in other]
    row(work, duration(own), *against, *(f"{peak:.0f} MB" for peak in peaks.values()))


def blocks(bench: Bench) -> None:
    klotski = cases(bench, "huarong.tsv", "--puzzle blocks --distance 30..60 -n 100")
    race(bench, f"{len(klotski)} Klotski layouts", "blocks", klotski, 11)
    cars = cases(bench, "cars.tsv", "--puzzle cars --distance 5..25 -n 40")
    race(bench, f"{len(cars)} Rush Hour boards", "cars", cars, 51)
    large = cases(bench, "cars-large.tsv", "")
    for number, case in enumerate(large, 1):
        if case[2] != "?":
            race(bench, f"Large board {number}", "cars", [case], 1)
            continue
        for more in ("", " --optimal"):
            run, peak = bench.weigh(f"solve --puzzle cars -j1 -f json{more}", text([case]))
            [record] = run.records()
            found = f"{record['length']} moves, at least {record['lower_bound']}"
            row(f"Large board {number}{more}", duration(run.seconds), found, f"{peak:.0f} MB")
