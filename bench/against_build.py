"""Races this build against another build of slide, such as the release, on every kind of work."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from harness import Bench, race
from verify import expect

HARDEST_3X3 = "8 6 7/2 5 4/3 0 1\n"
HARD_4X4 = "15 14 3 7/11 10 6 2/12 9 5 4/13 8 1 0\n"


@dataclass
class Work:
    name: str
    arguments: str
    boards: str
    repeats: int = 5
    starts_cold: bool = False
    # Short solutions and timed records may differ between builds. Nothing else may.
    is_exact: bool = True


def all_work(bench: Bench) -> list[Work]:
    eights, fifteens = bench.scramble("3", 200_000), bench.scramble("4", 5_000)
    hundred, quick = bench.scramble("4", 100), "-j1 -f moves --effort quick"
    return [
        Work("Hardest 3x3", "", HARDEST_3X3, repeats=301),
        Work("The same, BFS", "-a bfs", HARDEST_3X3, repeats=21),
        Work("200,000 3x3, moves", "-f moves", eights, repeats=21),
        Work("The same, JSON", "-f json", eights, repeats=11, is_exact=False),
        Work("The same, CSV", "-f csv", eights, repeats=11, is_exact=False),
        Work("The same, as grids", "", eights.replace("\n", "\n\n").replace("/", "\n"), repeats=11),
        Work("The same, packed", "", eights.replace(" ", "").replace("/", ""), repeats=11),
        Work("1000x1000 checked", "check", bench.scramble("1000", 1).replace("/", "\n"), repeats=11),
        Work("100 4x4, empty cache", "-j1 -f moves", hundred, starts_cold=True),
        Work("Building 4x4 tables", "tables build -j1", "", starts_cold=True),
        Work("5,000 4x4, counts", "-j1", fifteens),
        Work("The same, moves", "-j1 -f moves", fifteens),
        Work("The same, two threads", "-j2 -f moves", fifteens),
        Work("One hard 4x4, two threads", "-j2 --goal blank-first", HARD_4X4),
        Work("Three 4x5, proven", "-j1 --optimal", bench.scramble("4x5", 3)),
        Work("Four 5x5", "-j1 -f moves", bench.scramble("5", 4), is_exact=False),
        Work("Two 10x10", "-j1 -f moves", bench.scramble("10", 2), is_exact=False),
        Work("Eight 100x100, quick", quick, bench.scramble("100", 8), is_exact=False),
    ]


def timed(bench: Bench, program: Path, work: Work, outputs: set[str]) -> float:
    if work.starts_cold:
        shutil.rmtree(bench.scratch / "tables", ignore_errors=True)
    run = bench.run([program, *work.arguments.split()], work.boards)
    if work.is_exact:
        outputs.add(run.output)
    return run.seconds


def pattern_work(bench: Bench) -> list[Work]:
    batch, moves = bench.scramble("4", 10_000), "-j1 -f moves"
    hundred, ten = ("\n".join((bench.given_boards(side) or [])[:count]) for side, count in ((4, 100), (5, 10)))
    work = [
        Work("10,000 4x4, with moves", moves, batch, repeats=3),
        Work("The same, counts", "-j1", batch, repeats=3),
        Work("One easy 4x4", moves, bench.scramble("4", 1, "--distance 30"), repeats=101, starts_cold=True),
        Work("100 4x4, empty cache", f"{moves} --goal blank-first", hundred, starts_cold=True),
        Work("100 4x4, multi-tile", f"{moves} --metric multi", bench.scramble("4", 100)),
        Work("Ten 5x5, proven", f"{moves} --goal blank-first --optimal", ten, repeats=1),
    ]
    return [each for each in work if each.boards]


def race_builds(bench: Bench, listed: Callable[[Bench], list[Work]]) -> None:
    if "other_build" not in bench.peers:
        return
    for work in listed(bench):
        outputs: set[str] = set()
        ours, theirs = (
            partial(timed, bench, program, work, outputs) for program in (bench.binary, bench.peers["other_build"])
        )
        # Whatever tables the work needs are then there for both.
        ours()
        race(work.name, work.repeats, ours, {"other build": theirs})
        expect(f"{work.name}: different outputs", len(outputs), int(work.is_exact))


def against_build(bench: Bench) -> None:
    race_builds(bench, all_work)


def patterns(bench: Bench) -> None:
    race_builds(bench, pattern_work)
