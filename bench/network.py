"""Learns a small network for the 15-puzzle, and times searches that ask it one board and many at a time."""

import json
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

# Both sides get one thread.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
import slide_puzzle as sp
from numpy.typing import NDArray

HIDDEN = 64
STEPS = 3000
RATE = 0.003
BATCH_SIZE = 256


def one_hot(boards: NDArray[Any]) -> NDArray[np.float32]:
    tiles = boards.reshape(len(boards), -1)
    return np.eye(tiles.shape[1], dtype=np.float32).take(tiles, axis=0).reshape(len(boards), -1)


class Network:
    """One hidden layer, fitted by Adam to the distances of seeded boards."""

    def __init__(self, size: int, farthest: int) -> None:
        boards = sp.scramble(size=size, count=20_000, distance=(0, farthest), seed=1)
        inputs, wanted = one_hot(boards), sp.distances(boards).astype(np.float32)
        random = np.random.default_rng(1)
        self.weights = [random.normal(0, 0.1, it).astype(np.float32) for it in ((size**4, HIDDEN), HIDDEN, HIDDEN)]
        means, squares = ([np.zeros_like(it) for it in self.weights] for _ in range(2))
        for _ in range(STEPS):
            chosen = random.integers(len(boards), size=128)
            hidden = self.hidden(inputs[chosen])
            errors = hidden @ self.weights[2] - wanted[chosen]
            back = np.outer(errors, self.weights[2]) * (hidden > 0)
            gradients = [inputs[chosen].T @ back, back.sum(axis=0), hidden.T @ errors]
            for weight, mean, square, gradient in zip(self.weights, means, squares, gradients, strict=True):
                mean += 0.1 * (gradient - mean)
                square += 0.001 * (gradient**2 - square)
                weight -= RATE * mean / (np.sqrt(square) + 1e-8)

    def hidden(self, inputs: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(np.maximum(inputs @ self.weights[0] + self.weights[1], 0))

    def many(self, boards: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(self.hidden(one_hot(boards)) @ self.weights[2])

    def one(self, board: sp.Board) -> float:
        return float(self.many(np.array([board.tiles]))[0])


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> None:
    large, small = Network(4, 50), Network(3, 31)
    boards = sp.scramble(size=4, count=10, distance=(40, 50), seed=2)
    ways: list[Any] = [large.one, sp.batched(large.many, size=BATCH_SIZE)]
    audited: list[Any] = [small.one, sp.batched(small.many, size=BATCH_SIZE)]
    for _ in range(3):
        figures = []
        for heuristic, other in zip(ways, audited, strict=True):
            answers = sp.solve_batch(boards, heuristic=heuristic)
            if not all(sp.check(board, it.moves) for board, it in zip(boards, answers, strict=True)):
                sys.exit("a solution does not work")
            sums = {name: sum(it[name] for it in answers) for name in ("seconds", "expanded", "length")}
            figures.append(sums | {"audit": seconds(partial(sp.audit, other))})
        print(json.dumps({"one": figures[0], "many": figures[1]}))


if __name__ == "__main__":
    main()
