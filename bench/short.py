"""Short solutions on two threads: beside DeepCubeA's if its boards are given, and beside another build's."""

from __future__ import annotations

from pathlib import Path
from statistics import mean
from typing import NamedTuple

from harness import Bench, duration, row
from verify import replayed

# Side, effort, and how many boards to take from the end of the file.
PUBLIC = ((5, "normal", 50), (6, "normal", 50), (7, "normal", 50), (7, "thorough", 12))
# Size, how many boards, and whether to try `thorough`, which takes long.
RANDOM = (
    ("6x6", 10, False),
    ("8x8", 10, False),
    ("10x10", 6, True),
    ("5x9", 10, False),
    ("3x12", 10, False),
    ("12x12", 6, False),
    ("20x20", 4, True),
    ("50x50", 2, False),
    ("100x100", 2, False),
    ("2x1000", 4, False),
)


class Means(NamedTuple):
    length: float
    lower_bound: float
    seconds: float

    def __str__(self) -> str:
        return f"{self.length:,.{1 if self.length < 10_000 else 0}f} in {duration(self.seconds)}"


def solve(bench: Bench, program: Path, effort: str, boards: list[str], goal: str = "blank-last") -> Means:
    """Each board has a process, and so both threads, to itself."""
    command = [program, "solve", "-j2", "-f", "json", "--effort", effort, "--goal", goal]
    records = replayed(record for board in boards for record in bench.run(command, board).records())
    return Means(*(mean(record[field] for record in records) for field in Means._fields))


def beside_deepcubea(bench: Bench, folder: Path) -> None:
    """A line of `5x5.tsv` and the rest is a board, a tab, and the shortest length or else DeepCubeA's."""
    bench.slide("tables build --size 5")
    for side, effort, count in PUBLIC:
        lines = [line.split("\t") for line in (folder / f"{side}x{side}.tsv").read_text().splitlines()[-count:]]
        ours = solve(bench, bench.binary, effort, [line[0] for line in lines])
        theirs = mean(int(line[1]) for line in lines)
        row(f"{count} of {side}x{side}", effort, ours, f"{theirs:.1f}", f"{ours.length / theirs - 1:+.1%}")


def on_random_boards(bench: Bench, size: str, count: int, is_thorough: bool, goal: str = "blank-last") -> None:
    boards = bench.scramble(size, count, f"--goal {goal}").splitlines()
    quick, normal = (solve(bench, bench.binary, effort, boards, goal) for effort in ("quick", "normal"))
    thorough = solve(bench, bench.binary, "thorough", boards, goal) if is_thorough else ""
    against = []
    if other := bench.peers.get("other_build"):
        their_quick, theirs = (solve(bench, other, effort, boards, goal) for effort in ("quick", "normal"))
        against = [f"other build {their_quick}", str(theirs), f"{normal.length / theirs.length - 1:+.1%}"]
    bound = f"{normal.length / normal.lower_bound:.2f} times the bound"
    row(f"{count} of {size}, {goal}", quick, normal, thorough, bound, *against)


def short(bench: Bench) -> None:
    if bench.deepcubea:
        beside_deepcubea(bench, bench.deepcubea)
    on_random_boards(bench, "7x7", 10, False, "snail")
    for size, count, is_thorough in RANDOM:
        on_random_boards(bench, size, count, is_thorough)
