"""Does one job of bindings.py on the boards in stdin, and prints its seconds and their lengths."""

import json
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import Any

import numpy as np
import slide_puzzle as sp
from numpy.typing import NDArray


def read_boards() -> NDArray[np.int64]:
    text = sys.stdin.read()
    shape = sp.Board(text.partition("\n")[0]).shape
    return np.fromstring(text.replace("/", " "), np.int64, sep=" ").reshape(-1, *shape)


def manhattan(tiles: Sequence[int]) -> int:
    return sum(
        abs(cell // 3 - (tile - 1) // 3) + abs(cell % 3 - (tile - 1) % 3) for cell, tile in enumerate(tiles) if tile
    )


def prepared(name: str, boards: NDArray[np.int64]) -> Callable[[], Any]:
    """Importing and converting are done here, outside the timing."""
    if name.startswith("peer_"):
        peer = import_module("slidingpuzzle")
        own = [peer.from_rows(*board) for board in boards.tolist()]
        more = {"heuristic": lambda board: manhattan(board.ravel().tolist())} if name == "peer_guided" else {}
        return lambda: [len(peer.search(board, **more).solution) for board in own]
    return {
        "solve": lambda: [sp.solve(board).length for board in boards],
        "guided": lambda: [sp.solve(board, heuristic=lambda it: manhattan(it.tiles)).length for board in boards],
        "distances": lambda: sp.distances(boards),
        "solve_batch": lambda: [answer.length for answer in sp.solve_batch(boards)],
    }[name]


def delay_of_ctrl_c(call: Callable[[], object], after: float) -> float:
    """It counts from when the key is due, in case the call keeps the timer's thread waiting."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    due = time.perf_counter() + after
    threading.Timer(after, signal.raise_signal, [signal.SIGINT]).start()
    try:
        call()
    except KeyboardInterrupt:
        return time.perf_counter() - due
    raise SystemExit("a call ended before its Ctrl-C")


def slowest_ctrl_c() -> float:
    small, medium = sp.scramble(count=5_000_000, seed=1), sp.scramble(size=4, count=100_000, seed=1)
    calls: list[tuple[Callable[[], object], float]] = [
        (partial(sp.distances, small), 0.3),
        (partial(sp.solve_batch, small[:1_000_000]), 0.4),
        (partial(sp.solve_batch, small[:1_000_000]), 3),
        (partial(sp.distances, medium, no_cache=True), 5),
        (partial(sp.solve, medium[0], algorithm="bfs"), 4),
        (partial(sp.solve, medium[0], heuristic=lambda _: 0), 10),
        (partial(sp.solve, sp.scramble(size=6, seed=1)[0], optimal=True), 5),
        (partial(sp.solve, sp.scramble(size=1000, seed=1)[0]), 3),
    ]
    return max(delay_of_ctrl_c(call, after) for call, after in calls)


def main(name: str) -> None:
    if name == "interrupt":
        print(json.dumps({"seconds": slowest_ctrl_c()}))
        return
    work = prepared(name, read_boards())
    start = time.perf_counter()
    lengths = work()
    print(json.dumps({"seconds": time.perf_counter() - start, "lengths": np.asarray(lengths).tolist()}))


if __name__ == "__main__":
    main(sys.argv[1])
