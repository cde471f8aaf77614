"""Proves 5x5 boards on two threads from an empty cache, beside another build if one is given."""

from __future__ import annotations

import shutil
from pathlib import Path

from harness import Bench, duration, row
from verify import expect, replayed

ARGUMENTS = ["solve", "-j2", "--optimal", "-f", "json", "--goal", "blank-first"]


def prove(bench: Bench, program: Path, boards: list[str]) -> tuple[float, list[str]]:
    """The time and the moves. Each board has a process, and so both threads, to itself."""
    shutil.rmtree(bench.scratch / "tables", ignore_errors=True)
    runs = [bench.run([program, *ARGUMENTS], board) for board in boards]
    records = replayed((record for run in runs for record in run.records()), proven=True)
    return sum(run.seconds for run in runs), [record["moves"] for record in records]


def proofs(bench: Bench) -> None:
    boards = bench.given_boards(5) or []
    if len(boards) < 29:
        return
    groups = [("The ten easiest", boards[:10]), *((f"Ranked {rank}", [boards[rank - 1]]) for rank in (27, 28, 29))]
    for name, group in groups:
        seconds, moves = prove(bench, bench.binary, group)
        against = ""
        if "other_build" in bench.peers:
            theirs, their_moves = prove(bench, bench.peers["other_build"], group)
            expect(f"{name}: moves", moves, their_moves)
            against = f"other build {duration(theirs)} ({theirs / seconds:.3g}x)"
        row(name, f"{sum(map(len, moves))} moves", duration(seconds), against)


def fifty(bench: Bench) -> None:
    """Every given board, in turn, from one empty cache. Korf and Felner's take hours."""
    shutil.rmtree(bench.scratch / "tables", ignore_errors=True)
    total = 0.0
    for number, board in enumerate(bench.given_boards(5) or [], 1):
        run, peak = bench.weigh(" ".join(ARGUMENTS), board)
        [record] = replayed(run.records(), proven=True)
        total += run.seconds
        row(number, record["length"], f"{run.seconds:.1f} s", f"{record['expanded']:,} expanded", f"{peak:.0f} MB")
    row("All", f"{total:.0f} s")
