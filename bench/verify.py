"""Checks what a benchmark's runs answered, so that a wrong solver cannot post a good time."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise SystemExit(f"{what}: found {str(found)[:200]}, expected {str(expected)[:200]}")


def grid(board: str) -> list[list[str]]:
    return [row.split() for row in board.split("/")]


def replay(board: str, moves: str) -> list[list[str]]:
    rows = grid(board)
    row, column = next((number, tiles.index("0")) for number, tiles in enumerate(rows) if "0" in tiles)
    for move in moves:
        to_row, to_column = row + STEPS[move][0], column + STEPS[move][1]
        if not (0 <= to_row < len(rows) and 0 <= to_column < len(rows[0])):
            raise SystemExit(f"a move leaves the board {board[:200]}")
        rows[row][column], rows[to_row][to_column] = rows[to_row][to_column], "0"
        row, column = to_row, to_column
    return rows


def replayed(records: Iterable[dict[str, Any]], proven: bool = False) -> list[dict[str, Any]]:
    """The records, each of which must reach its goal with no limit in the way."""
    checked = list(records)
    for record in checked:
        expect("where the moves lead", replay(record["board"], record["moves"]), grid(record["goal"]))
        expect("the length and the limit", (record["length"], record["reason"]), (len(record["moves"]), None))
        expect("proven shortest", record["optimal"] or not proven, True)
    return checked


def lengths(output: str) -> list[int]:
    """The length on each line of the `count` or the `moves` format."""
    return [int(line) if line.isdigit() else len(line) for line in output.splitlines()]
