"""What it costs to watch a named search, and that an unwatched one pays nothing for it."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from against_build import HARDEST_3X3
from harness import Bench, duration, medians, race, row
from verify import expect

SEARCHES = ("bfs", "astar --heuristic misplaced", "idastar --heuristic manhattan")
WAYS = ("solve", "solve --stats", "trace --format csv --node-limit 1000000")


def seconds(bench: Bench, program: Path, arguments: str) -> float:
    return bench.run([program, *arguments.split()], HARDEST_3X3).seconds


def watching(bench: Bench) -> None:
    for search in SEARCHES:
        commands = [f"{way} --algorithm {search}" for way in WAYS]
        expanded = bench.slide(f"{commands[0]} --format json", HARDEST_3X3).records()[0]["expanded"]
        expect(f"{search}: steps", bench.slide(commands[-1], HARDEST_3X3).output.count("\n") - 1, expanded)
        times = medians(21, *(partial(seconds, bench, bench.binary, command) for command in commands))
        peaks = (bench.peak_megabytes(command, HARDEST_3X3) for command in commands)
        row(search, f"{expanded:,} steps", *(f"{duration(time)}, {peak:.1f} MB" for time, peak in zip(times, peaks)))
        if "other_build" in bench.peers:
            ours, theirs = (
                partial(seconds, bench, program, commands[0]) for program in (bench.binary, bench.peers["other_build"])
            )
            race("The same, unwatched", 301, ours, {"other build": theirs})
    for steps in (10_000, 1_000_000):
        run, peak = bench.weigh(f"trace --algorithm iddfs --format csv --node-limit {steps}", HARDEST_3X3)
        row(f"{steps:,} steps of iddfs", duration(run.seconds), f"{peak:.1f} MB")
