"""The Python module, beside the `slidingpuzzle` package and the command."""

from __future__ import annotations

import statistics
import sys
from functools import partial
from pathlib import Path
from typing import Any

from against_build import HARDEST_3X3
from harness import Bench, duration, medians, race, row
from verify import expect, lengths

HERE = Path(__file__).resolve().parent
PEER = "slidingpuzzle==0.1.5"


def job(bench: Bench, name: str, boards: str = "") -> tuple[float, dict[str, Any]]:
    """The seconds of the whole process, and what the job reports."""
    run = bench.run([bench.scratch / "venv/bin/python", HERE / "bindings_jobs.py", name], boards, statuses=[0])
    return run.seconds, run.records()[0]


def seconds(bench: Bench, name: str, boards: str, is_whole: bool, known: list[int]) -> float:
    whole, report = job(bench, name, boards)
    expect(f"lengths from {name}", report["lengths"], known)
    return whole if is_whole else float(report["seconds"])


def command_seconds(bench: Bench, arguments: str, boards: str) -> float:
    return bench.slide(arguments, boards).seconds


def lengths_of(bench: Bench, boards: str) -> list[int]:
    return lengths(bench.slide("", boards).output)


def python(bench: Bench) -> None:
    bench.run([sys.executable, "-m", "venv", "venv"], statuses=[0])
    install = [bench.scratch / "venv/bin/pip", "install"]
    bench.run([*install, HERE.parent / "python"], statuses=[0])
    # It asks for a NumPy that newer Pythons lack, and is faster on today's.
    bench.run([*install, "--no-deps", PEER], statuses=[0])
    against_the_package(bench)
    against_the_command(bench)
    in_batches(bench)
    boards = bench.scramble("3", 1_000_000)
    [million] = medians(7, partial(seconds, bench, "distances", boards, False, lengths_of(bench, boards)))
    row("A million 3x3 distances", duration(million))
    row("Ctrl-C, in the slowest of several calls", duration(job(bench, "interrupt")[1]["seconds"]))


def against_the_package(bench: Bench) -> None:
    random_3x3 = bench.scramble("3", 20)
    for work, boards, way in (
        ("The hardest 3x3", HARDEST_3X3, "solve"),
        ("20 random 3x3", random_3x3, "solve"),
        ("20 4x4 boards, 20 moves from the goal", bench.scramble("4", 20, "--distance 20"), "solve"),
        ("20 4x4 boards, 30 moves from the goal", bench.scramble("4", 20, "--distance 30"), "solve"),
        ("20 random 3x3, with Manhattan distance in Python", random_3x3, "guided"),
    ):
        time = partial(seconds, bench, boards=boards, is_whole=False, known=lengths_of(bench, boards))
        race(work, 3, partial(time, way), {"slidingpuzzle": partial(time, f"peer_{way}")})


def against_the_command(bench: Bench) -> None:
    bench.slide("tables build --size 4")
    boards = bench.scramble("4", 10_000)
    known = lengths_of(bench, boards)
    for name, arguments in (("distances", ""), ("solve_batch", "--format json")):
        ours = partial(seconds, bench, name, boards, True, known)
        race(f"10,000 random 4x4, {name}", 5, ours, {"the command": partial(command_seconds, bench, arguments, boards)})


def in_batches(bench: Bench) -> None:
    rounds = bench.run([bench.scratch / "venv/bin/python", HERE / "network.py"], statuses=[0]).records()
    for work, name in (("Ten 4x4 boards by A* on a network", "seconds"), ("An audit of all 3x3 boards", "audit")):
        one, many = (statistics.median(it[way][name] for it in rounds) for way in ("one", "many"))
        row(work, duration(many), f"one board at a time {duration(one)} ({one / many:.3g}x)")
    for name in ("expanded", "length"):
        row(f"Their {name}", rounds[0]["many"][name], f"one board at a time {rounds[0]['one'][name]}")
