"""One board."""

from typing import Any, Self

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _core, _sources
from ._drawing import board_html
from ._pickling import restored, stored
from ._sources import BoardLike, Shape


class Board:
    """A board or a goal. It cannot change, so it can be a key.

    >>> Board("snail", size=3)
    Board('1 2 3/8 0 4/7 6 5')
    """

    __slots__ = ("shape", "tiles")

    tiles: tuple[Any, ...]
    """Row by row, with 0 for a blank. They are ints, but a name, "?" and "#" are strs."""
    shape: Shape
    """The rows and the columns."""

    def __init__(self, board: BoardLike, *, size: int | Shape | str | None = None, puzzle: str | None = None) -> None:
        self._fill(*_core.goal_cells(_sources.one(board), {"size": size, "puzzle": puzzle}))

    @classmethod
    def _of(cls, tiles: tuple[Any, ...], shape: Shape) -> Self:
        """From cells that the core has checked."""
        board = object.__new__(cls)
        board._fill(tiles, shape)
        return board

    def _fill(self, tiles: tuple[Any, ...], shape: Shape) -> None:
        object.__setattr__(self, "tiles", tiles)
        object.__setattr__(self, "shape", shape)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Board cannot change")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self.tiles, self.shape) == (other.tiles, other.shape)

    def __hash__(self) -> int:
        return hash(self.tiles)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a Board holds no array, so it takes a copy")
        if dtype is None:
            dtype = object if any(isinstance(tile, str) for tile in self.tiles) else np.int64
        return np.array(self.tiles, dtype=dtype).reshape(self.shape)

    def __str__(self) -> str:
        rows, columns = self.shape
        lines = (self.tiles[row * columns : (row + 1) * columns] for row in range(rows))
        # A single row keeps its slash, or it would read back as a square.
        return "/".join(" ".join(map(str, line)) for line in lines) + ("/" if rows == 1 else "")

    def __repr__(self) -> str:
        return f"Board({str(self)!r})"

    def _repr_html_(self) -> str | None:
        return board_html(self.tiles, self.shape[1])

    def __getstate__(self) -> tuple[Any, ...]:
        return stored(self.tiles, self.shape)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._fill(*restored(state))


def stacked(data: bytearray, shape: Shape, names: list[str]) -> NDArray[Any]:
    """The core's many boards as one array. If tiles have names, it holds objects."""
    boards = np.frombuffer(data, np.int64).reshape(-1, *shape)
    return np.where(boards < 0, np.array(names, object)[np.maximum(~boards, 0)], boards) if names else boards
