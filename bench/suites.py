"""What is measured. docs/performance.md has the results."""

from __future__ import annotations

import itertools
import re
import shutil
from collections.abc import Callable
from statistics import mean, median

from against_build import HARDEST_3X3, against_build, patterns
from bindings import python
from blocks import blocks
from korf import korf
from harness import Bench, duration, medians, race, row
from proofs import fifty, proofs
from reading import reading
from short import short
from variants import multi_tile, other_goals
from verify import expect, lengths, replayed
from watching import watching

HARDEST_4X4 = "15 14 3 7/11 10 6 2/12 9 5 4/13 8 1 0\n"
FIFTEEN_PATTERNS = "1,2,3,4,5,6,7/8,9,10,11,12,13,14,15"
BLANK_FIRST = "--goal blank-first"


def lines(boards: list[str]) -> str:
    return "".join(board + "\n" for board in boards)


def flat(boards: str) -> str:
    return boards.replace("/", " ")


def to_blank_last(board: str) -> str:
    """The same 4x4 problem, turned half way round, for a peer that has only that goal."""
    rows = [[(16 - int(tile)) % 16 for tile in reversed(text.split())] for text in reversed(board.split("/"))]
    return "/".join(" ".join(map(str, tiles)) for tiles in rows)


def peer(bench: Bench, name: str, stdin: str, *arguments: str) -> dict[str, Callable[[], float]]:
    return {name: lambda: bench.run([bench.peers[name], *arguments], stdin).seconds} if name in bench.peers else {}


def checked(bench: Bench, arguments: str, stdin: str, expected: list[int]) -> float:
    """The time of a run, whose solutions must have these lengths."""
    run = bench.slide(arguments, stdin)
    expect(f"lengths from slide {arguments}", lengths(run.output), expected)
    return run.seconds


def proven_lengths(bench: Bench, arguments: str, stdin: str) -> list[int]:
    return [record["length"] for record in replayed(bench.slide(f"-f json {arguments}", stdin).records(), proven=True)]


def nodes(bench: Bench) -> None:
    """Counts of work are the same on every machine, so any change in them is a change in a search."""
    for work, arguments, boards, expected in (
        ("Hardest 3x3", "", HARDEST_3X3, (31, 6_089)),
        ("The same, BFS", "-a bfs", HARDEST_3X3, (31, 181_347)),
        ("The same, A*", "-a astar", HARDEST_3X3, (31, 6_784)),
        ("100 4x4", "", bench.scramble("4", 100), (5_273, 12_805_451)),
        ("One 4x5, proven", "--optimal", bench.scramble("4x5", 1), (74, 9_388_357)),
        ("One 5x5", "", bench.scramble("5", 1), (110, 2_902_191)),
        ("One 10x10", "", bench.scramble("10", 1), (862, 3_453_363)),
    ):
        records = replayed(bench.slide(f"-j1 --no-cache -f json {arguments}", boards).records())
        found = tuple(sum(record[field] for record in records) for field in ("length", "expanded"))
        row(work, f"{found[0]:,} moves", f"{found[1]:,} expanded")
        expect(f"{work}: moves and states expanded", found, expected)


def eight(bench: Bench) -> None:
    judge, slidy = peer(bench, "string_bfs", flat(HARDEST_3X3)), peer(bench, "slidy", HARDEST_3X3, "solve")
    for warm_up in slidy.values():
        warm_up()
    race("Hardest 3x3", 15, lambda: checked(bench, "", HARDEST_3X3, [31]), judge)
    if slidy:
        race("Hardest 3x3", 301, lambda: checked(bench, "", HARDEST_3X3, [31]), slidy)
    race("Hardest 3x3, BFS", 9, lambda: checked(bench, "-a bfs", HARDEST_3X3, [31]), judge)
    row("Its memory", f"{bench.peak_megabytes('-a bfs', HARDEST_3X3):.1f} MB")
    boards = ["{} {} {}/{} {} {}/{} {} {}".format(*tiles) for tiles in itertools.permutations(range(9))]
    solvable = lines([board for board, count in zip(boards, bench.slide("", lines(boards)).output.split()) if count != "-1"])
    known = proven_lengths(bench, "", solvable)
    expect("solvable boards, and their moves", (len(known), sum(known)), (181_440, 3_986_672))
    race("All 3x3", 9, lambda: checked(bench, "-j1 -f moves", solvable, known), peer(bench, "slidy", solvable, "solve"))


def reader(bench: Bench) -> None:
    reading(bench)
    grid = bench.scramble("1000", 1).replace("/", "\n")
    expect("the verdict", bench.slide("check", grid).output[:8], "Solvable")
    race("1000x1000 checked", 9, lambda: bench.slide("check", grid).seconds, {"wc -w": lambda: bench.run(["wc", "-w"], grid).seconds})


def fifteen(bench: Bench) -> None:
    def from_nothing(arguments: str, stdin: str = "", expected: list[int] | None = None) -> float:
        shutil.rmtree(bench.scratch / "tables", ignore_errors=True)
        return checked(bench, arguments, stdin, expected) if expected else bench.slide(arguments, stdin).seconds

    hundred = lines([to_blank_last(board) for board in bench.given_boards(4) or bench.scramble("4", 100, BLANK_FIRST).splitlines()])
    known, slidy = proven_lengths(bench, "", hundred), peer(bench, "slidy", hundred, "solve")
    for warm_up in slidy.values():
        warm_up()
    race("100 4x4, empty cache", 3, lambda: from_nothing("-j1 -f moves", hundred, known), slidy)

    boards = bench.scramble("4", 100)
    singles = [
        medians(1, lambda: from_nothing("-f moves", board, [length]), *peer(bench, "slidy", board, "solve").values())
        for board, length in zip(boards.splitlines(), proven_lengths(bench, "", boards))
    ]
    row("One 4x4, empty cache; slidy, warm", *(duration(median(column)) for column in zip(*singles)))

    batch = bench.scramble("4", 10_000, BLANK_FIRST)
    known = proven_lengths(bench, BLANK_FIRST, batch)
    rounds = []
    for _ in range(5):
        times = [from_nothing(f"tables build -j1 {BLANK_FIRST}"), *(checked(bench, f"-j1 -f {form} {BLANK_FIRST}", batch, known) for form in ("count", "moves"))]
        if "fifteen" in bench.peers:
            output = bench.run([bench.peers["fifteen"], 4, FIFTEEN_PATTERNS], flat(batch)).output
            times += [float(seconds) for seconds in re.findall(r"([\d.]+)s\b", output)[:2]]
        rounds.append(times)
    figures = [median(column) for column in zip(*rounds)]
    # `fifteen` prints no moves, so its one search time stands beside both of ours.
    works = ("Building 4x4 tables", "10,000 4x4, cached", "The same, with moves")
    for work, own, theirs in itertools.zip_longest(works, figures[:3], figures[3:] + figures[4:]):
        row(work, duration(own), f"fifteen {duration(theirs)} ({theirs / own:.3g}x)" if theirs else "")
    row("Its memory", f"{bench.peak_megabytes(f'-j1 {BLANK_FIRST}', batch):.0f} MB")
    for size in ("4", "5"):
        row(f"Memory for building {size}x{size} tables", f"{bench.peak_megabytes(f'tables build --size {size} --cache-dir built', ''):.0f} MB")


def threads(bench: Bench) -> None:
    bench.slide(f"tables build {BLANK_FIRST}")
    for work, boards in (("10,000 4x4", bench.scramble("4", 10_000, BLANK_FIRST)), ("The hardest 4x4", HARDEST_4X4)):
        (bench.scratch / "boards").write_text(boards)
        known = proven_lengths(bench, BLANK_FIRST, boards)
        alone = f'"$0" -j1 {BLANK_FIRST} boards'
        one, two, side_by_side = medians(
            5,
            lambda: checked(bench, f"-j1 {BLANK_FIRST} boards", "", known),
            lambda: checked(bench, f"-j2 {BLANK_FIRST} boards", "", known),
            # Two processes that share nothing show how much a second core of this machine is worth.
            lambda: bench.run(["sh", "-c", f"{alone} & {alone}; wait", bench.binary]).seconds,
        )
        row(work, duration(one), f"two threads {duration(two)} ({one / two:.3g}x)", f"two processes {2 * one / side_by_side:.3g}x")


def twenty_four(bench: Bench) -> None:
    # Random 5x5 boards take hours to prove, so the seeded ones are 50 moves from the goal.
    boards = lines((bench.given_boards(5) or bench.scramble("5", 10, f"{BLANK_FIRST} --distance 50").splitlines())[:10])
    bench.slide(f"tables build --size 5 {BLANK_FIRST}")
    run, peak = bench.weigh(f"-j1 --optimal -f json {BLANK_FIRST}", boards)
    ours = [record["length"] for record in replayed(run.records(), proven=True)]
    against = ""
    if "korf_felner" in bench.peers:
        found = re.findall(r"len (\d+) generated \d+ ([\d.]+) s", bench.run([bench.peers["korf_felner"]], flat(boards)).output)
        expect("lengths from korf_felner", [int(length) for length, _ in found], ours)
        theirs = sum(float(seconds) for _, seconds in found)
        against = f"korf_felner {duration(theirs)} ({theirs / run.seconds:.3g}x)"
    row("Ten 5x5, proven", duration(run.seconds), against, f"{peak:.0f} MB")


def shapes(bench: Bench) -> None:
    for size, count in (("3x5", 100), ("2x8", 100), ("4x5", 10)):
        bench.slide(f"tables build --size {size}")
        records = replayed(bench.slide("solve -j1 --optimal -f json", bench.scramble(size, count)).records(), proven=True)
        times = [record["seconds"] for record in records]
        row(f"{count} random {size}", f"{mean(r['length'] for r in records):.1f} moves", *(duration(f(times)) for f in (median, max)))


def large(bench: Bench) -> None:
    for side, count in ((30, 200), (100, 8), (300, 1)):
        boards = bench.scramble(str(side), count)
        known = [record["length"] for record in replayed(bench.slide("-f json --effort quick", boards).records())]
        seconds = checked(bench, "solve -j1 -f moves --effort quick", boards, known)
        row(f"{side}x{side}, quick", f"{seconds / sum(known) * 1e9:.0f} ns a move")


ALL: dict[str, Callable[[Bench], None]] = {
    suite.__name__: suite for suite in (nodes, eight, reader, fifteen, threads, twenty_four, proofs, shapes, short, large, multi_tile, other_goals, blocks, korf, watching, python, against_build, patterns, fifty)
}
