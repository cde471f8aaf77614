"""Korf's IDA* with Manhattan distance, beside the plain loop in korf.cpp."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from harness import Bench, race
from verify import expect


def korf(bench: Bench) -> None:
    plain = bench.scratch / "korf"
    bench.run(["c++", "-O3", "-march=native", Path(__file__).with_suffix(".cpp"), "-o", plain], statuses=[0])
    given = bench.given_boards(4)
    boards = given[:12] if given else bench.scramble("4", 12, "--goal blank-first --distance 50").splitlines()
    text = "".join(board.replace("/", " ") + "\n" for board in boards)
    known = bench.run([plain], text).output.splitlines()

    def ours() -> float:
        run = bench.slide("-g blank-first -a korf:manhattan --move-order ULRD -j1 -f json", text)
        expect("lengths and counts", [f"{it['length']} {it['generated']}" for it in run.records()], known)
        return run.seconds

    generated = sum(int(line.split()[1]) for line in known)
    theirs = partial(bench.run, [plain], text)
    race(f"{len(boards)} boards, {generated:,} states generated", 3, ours, {"korf.cpp": lambda: theirs().seconds})
