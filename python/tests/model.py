"""The puzzle in plain Python, to check the module against."""

from collections import deque
from functools import cache

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
# Korf's instance 88. No search with Manhattan distance ends on it within a test's time.
HARD = "15 2 12 11/14 13 9 5/1 3 8 7/0 10 6 4"


def solved(shape):
    return (*range(1, shape[0] * shape[1]), 0)


def moved(tiles, shape, letter):
    blank = tiles.index(0)
    row, column = blank // shape[1] + STEPS[letter][0], blank % shape[1] + STEPS[letter][1]
    if not (0 <= row < shape[0] and 0 <= column < shape[1]):
        return None
    after = list(tiles)
    after[blank], after[row * shape[1] + column] = after[row * shape[1] + column], 0
    return tuple(after)


def played(tiles, shape, moves):
    tiles = tuple(tiles)
    for letter in moves:
        tiles = moved(tiles, shape, letter)
    return tiles


@cache
def true_distances(shape, goal=None, reach=1):
    """By breadth-first search from the goal. One move slides up to `reach` tiles."""
    found = {goal or solved(shape): 0}
    queue = deque(found)
    while queue:
        here = queue.popleft()
        for letter in STEPS:
            there = here
            for _ in range(reach):
                if (there := moved(there, shape, letter)) is None:
                    break
                if there not in found:
                    found[there] = found[here] + 1
                    queue.append(there)
    return found


def manhattan(board):
    columns = board.shape[1]
    return sum(
        abs(cell // columns - (tile - 1) // columns) + abs(cell % columns - (tile - 1) % columns)
        for cell, tile in enumerate(board.tiles)
        if tile
    )
