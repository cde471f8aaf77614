"""Shows that reading takes linear time and bounded memory, however the input is laid out."""

from __future__ import annotations

from collections.abc import Callable

from harness import Bench, duration, row
from verify import expect

BOARD = "[1,0,3,4,2,5,7,8,6]"
BAD_BOARD = "[1,0,3,4,2,5,7,8,8]"

# Each form of input, given the number of boards, and the answer to every board.
FORMS: list[tuple[str, Callable[[int], str], str]] = [
    ("A board a line", lambda count: "1 0 3/4 2 5/7 8 6\n" * count, "3"),
    ("All on one line", lambda count: f"[{','.join([BOARD] * count)}]", "3"),
    ("As many errors on one line", lambda count: f"[{','.join([BAD_BOARD] * count)}]", "error"),
    ("JSON objects on one line", lambda count: "[" + ",".join([f'{{"board":{BOARD}}}'] * count) + "]", "3"),
    ("CSV with labels", lambda count: "name,board\n" + "easy,103425786\n" * count, "3"),
]


def reading(bench: Bench) -> None:
    for form, write, answer in FORMS:
        cells = []
        for count in (100_000, 1_000_000):
            run, megabytes = bench.weigh("", write(count), statuses=(0, 2))
            expect(f"{form}: the answers", run.output.split(), [answer] * count)
            cells.append(f"{duration(run.seconds)}, {megabytes:.1f} MB")
        row(form, *cells)
