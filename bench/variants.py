"""The multi-tile metric, other goals, and reviews."""

from __future__ import annotations

import itertools
import random
import shutil
from collections.abc import Callable
from functools import partial
from statistics import mean, median
from typing import Any

from harness import Bench, duration, race, row
from verify import STEPS, expect, grid

NEEDS_43 = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"
GOALS = {
    "A row of a 5x5": "1 2 3 4 5" + "/? ? ? ? ?" * 4,
    "The first row and column of a 4x4": "1 2 3 4/5 ? ? ?/9 ? ? ?/13 ? ? ?",
    "RATE YOUR MIND PAL": "R A T E/Y O U R/M I N D/P A L 0",
    "A 4x4 with a colour a row": "1 1 1 1/2 2 2 2/3 3 3 3/4 4 4 0",
    "A 4x4 with two blanks": "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 0",
}


def replayed(record: dict[str, Any]) -> dict[str, Any]:
    """The record, whose moves must meet its goal and be as many as it says."""
    rows, goal = (grid(record[name].replace("_", "0")) for name in ("board", "goal"))
    down, across = next((number, tiles.index("0")) for number, tiles in enumerate(rows) if "0" in tiles)
    steps = record["moves"].split() if ":" in record["moves"] else record["moves"]
    for step in steps:
        if ":" in step:
            down, across = (int(number) - 1 for number in step[:-1].split(":"))
        to_down, to_across = down + STEPS[step[-1]][0], across + STEPS[step[-1]][1]
        expect("a blank that stays on the board", (rows[down][across], min(to_down, to_across, 0)), ("0", 0))
        rows[down][across], rows[to_down][to_across] = rows[to_down][to_across], "0"
        down, across = to_down, to_across
    cells = zip(itertools.chain(*goal), itertools.chain(*rows))
    expect("the cells that differ from the goal", [pair for pair in cells if pair[0] not in ("?", pair[1])], [])
    length = len(list(itertools.groupby(steps))) if record["metric"] == "multi" else len(steps)
    expect("the length", record["length"], length)
    return record


def multi_seconds(bench: Bench, boards: str, known: list[int], threads: int, is_cold: bool = False) -> float:
    if is_cold:
        shutil.rmtree(bench.scratch / "tables", ignore_errors=True)
    run = bench.slide(f"--metric multi -f json -j{threads}", boards)
    found = [(replayed(record)["length"], record["optimal"]) for record in run.records()]
    expect("proven lengths", found, [(length, True) for length in known])
    return run.seconds


def slidy_seconds(bench: Bench, boards: str, known: list[int]) -> float:
    run = bench.run([bench.peers["slidy"], "solve", "--metric", "mtm"], boards)
    expect("lengths from slidy", [sum(map(str.isalpha, line)) for line in run.output.splitlines()], known)
    return run.seconds


def multi_tile(bench: Bench) -> None:
    boards = bench.scramble("4", 100)
    known = [int(length) for length in bench.slide("--metric multi", boards).output.split()]
    peers: dict[str, Callable[[], float]] = {}
    if "slidy" in bench.peers:
        peers["slidy"] = partial(slidy_seconds, bench, boards, known)
        row("One 4x4, slidy, empty cache", duration(slidy_seconds(bench, boards.splitlines()[0], known[:1])))
    singles = [multi_seconds(bench, board, [length], 1, True) for board, length in zip(boards.splitlines(), known)]
    row("One 4x4, empty cache: median, longest", duration(median(singles)), duration(max(singles)))
    race("100 4x4, empty cache", 3, partial(multi_seconds, bench, boards, known, 1, True), {})
    bench.slide("tables build --metric multi")
    race("100 4x4, cached", 3, partial(multi_seconds, bench, boards, known, 1), peers)
    row("Its memory", f"{bench.peak_megabytes('--metric multi -j1', boards):.0f} MB")
    race("The 43-move board, two threads", 3, partial(multi_seconds, bench, NEEDS_43, [43], 2), {})
    run, peak = bench.weigh("census --metric multi --size 3x4 --format json", "")
    expect("the boards of 3x4", sum(record["boards"] for record in run.records()), 239_500_800)
    row("The census of 3x4", duration(run.seconds), f"{peak:.0f} MB")
    for size, count in (("2x8", 10), ("5", 6), ("10", 6), ("20", 2)):
        each = (bench.slide("--metric multi -f json", board) for board in bench.scramble(size, count).splitlines())
        records = [replayed(run.records()[0]) for run in each]
        length, bound, seconds = (mean(it[name] for it in records) for name in ("length", "lower_bound", "seconds"))
        row(f"{count} of size {size}", f"{length:.0f} moves", f"at least {bound:.0f}", duration(seconds))


def other_goals(bench: Bench) -> None:
    for name, goal in GOALS.items():
        rows = grid(goal)
        tiles = [str(tile) for tile in range(len(rows) ** 2)] if "?" in goal else list(itertools.chain(*rows))
        times, lengths = [], []
        for seed in range(40):
            shutil.rmtree(bench.scratch / "tables", ignore_errors=True)
            board = " ".join(random.Random(seed).sample(tiles, len(tiles)))
            run = bench.run([bench.binary, "-f", "json", "-g", goal], board)
            expect("proven shortest", replayed(run.records()[0])["optimal"], True)
            times.append(run.seconds)
            lengths.append(run.records()[0]["length"])
        row(name, f"{mean(lengths):.1f} moves", duration(median(times)), duration(max(times)))
    for size in ("4", "10"):
        board = bench.scramble(size, 1)
        # Plain construction, or a greedy search, stands in for a person.
        solve = bench.slide(f"-f moves --notation tile {'-a greedy' if size == '4' else '--node-limit 0'}", board)
        run = bench.slide(f"review -f json --notation tile --moves {solve.output}", board)
        [review] = run.records()
        found = f"best {review['best']}, {len(review['wasted'])} wasted"
        row(f"A review of {review['length']} moves on {size}x{size}", found, duration(run.seconds))
