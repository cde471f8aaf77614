"""Puts whatever a caller has for boards into the three forms that the core reads."""

import os
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from numbers import Integral
from typing import IO, Any, NamedTuple, TypeAlias

import numpy as np

# NumPy would import it on first use, and a child that was forked just then would wait for ever.
from numpy.ma import MaskedArray, is_masked
from numpy.typing import ArrayLike, NDArray

from . import _core

BoardLike: TypeAlias = str | bytes | os.PathLike[str] | IO[Any] | ArrayLike
Boards: TypeAlias = BoardLike | Iterable[BoardLike]
Shape: TypeAlias = tuple[int, int]

MOST_TILE = 2**32 - 1


class Numbers(NamedTuple):
    """Boards of one size, one after another. Flat ones have no shape."""

    tiles: NDArray[np.uint32]
    cells: int
    shape: Shape | None


class Text(NamedTuple):
    """Anything that the command reads."""

    name: str
    text: bytes
    is_one: bool


class Words(NamedTuple):
    """One board whose tiles may have names."""

    words: list[str]
    shape: Shape | None


Source: TypeAlias = Numbers | Text | Words


class WrongType(TypeError, ValueError):
    """A board of the wrong type is bad input like any other, so `except ValueError` catches it too."""


def one(board: object, place: str = "") -> Source:
    """Errors start with `place`."""
    if text := _text(board, is_one=True):
        return text
    array = _array(board, place)
    if array.ndim not in (1, 2):
        hint = "; for many boards there are solve_batch and distances" if array.ndim == 3 and not place else ""
        raise ValueError(f"{place}a board has the shape (rows, columns) or (cells,), not {array.shape}{hint}")
    if array.size == 0:
        raise ValueError(f"{place}the board is empty")
    shape = (array.shape[0], array.shape[1]) if array.ndim == 2 else None
    if array.dtype.kind in "OUT":
        tiles = [_tile(tile, place) for tile in array.flat]
        if any(isinstance(tile, str) for tile in tiles):
            return Words([str(tile) for tile in tiles], shape)
        array = np.array(tiles)
    return Numbers(_tiles(array[np.newaxis], place), array.size, shape)


def many(boards: object, *, may_be_one: bool = False) -> list[Source]:
    """With `may_be_one`, a lone board counts as a batch of one."""
    if text := _text(boards, is_one=False):
        return [text]
    _refuse_containers(boards, "")
    if not hasattr(boards, "__array__"):
        if not isinstance(boards, Iterable):
            raise WrongType(f"expected boards, not {type(boards).__name__}")
        boards = list(boards)
    array = _whole(boards)
    if array is not None and array.size and _is_lone(array, may_be_one):
        if may_be_one:
            return [one(boards)]
        if array.ndim == 2:
            raise ValueError(f"this array of shape {array.shape} is one board; to take it as many, put it in a list")
        raise _no_batch(array)
    if array is None or array.dtype.kind not in "iu" or array.size == 0:
        items = boards if isinstance(boards, list) else np.asanyarray(boards)
        return [one(board, f"board {index}: ") for index, board in enumerate(items)]
    if array.ndim not in (2, 3):
        raise _no_batch(array)
    shape = (array.shape[1], array.shape[2]) if array.ndim == 3 else None
    return [Numbers(_tiles(array, None), array[0].size, shape)]


def opened(value: object) -> tuple[str, object]:
    """What errors call a file, and what it holds. Anything else is its own content."""
    if isinstance(value, os.PathLike):
        with open(value, "rb") as file:
            return repr(os.fsdecode(value)), file.read()
    # Not hasattr: a DataFrame may have a column called "read".
    if callable(read := getattr(value, "read", None)):
        return "file", read()
    return "text", value


def _text(given: object, *, is_one: bool) -> Text | None:
    name, value = opened(given)
    if isinstance(value, bytes) and _core.is_picture(value):
        value, _ = _core.read_picture(value, None, None, {})
    if isinstance(value, str):
        if "." in value and os.path.isfile(value):
            raise ValueError(f"a str is the board itself; to read that file, give pathlib.Path({value!r})")
        value = value.encode()
    return Text(name, value, is_one) if isinstance(value, bytes) else None


def _refuse_containers(value: object, place: str) -> None:
    """Iterating would give a dict's keys, and a set in any order."""
    if isinstance(value, Mapping | AbstractSet):
        raise WrongType(f"{place}a {type(value).__name__} has no order; give a list or an array")


def _has_mask(value: object) -> bool:
    return isinstance(value, MaskedArray) and bool(is_masked(value))


def _whole(boards: object) -> NDArray[Any] | None:
    """All the boards as one array, unless they must be taken one by one."""
    items = boards if isinstance(boards, list) else [boards]
    if any(isinstance(item, str | bytes) or _has_mask(item) for item in items):
        return None
    try:
        return np.asarray(boards)
    except ValueError:
        return None


def _is_lone(array: NDArray[Any], may_be_one: bool) -> bool:
    if array.ndim != 2:
        return array.ndim == 0 or (array.ndim == 1 and array.dtype.kind not in "OUST")
    if array.dtype.kind not in "iu":
        return may_be_one
    # Each flat board has a blank, and a lone board has its one blank in one row.
    return len(array) > 1 and np.count_nonzero(array == 0) == 1 and bool(array.max() == array.size - 1)


def _array(board: object, place: str) -> NDArray[Any]:
    _refuse_containers(board, place)
    if _has_mask(board):
        raise ValueError(f"{place}some of its tiles are masked")
    try:
        array = np.asarray(board)
    except ValueError:
        raise ValueError(f"{place}its rows differ in length") from None
    if array.ndim == 0:
        raise WrongType(f"{place}a board is text, lists, an array or a Board, not {type(board).__name__}")
    # Beside a name, NumPy would turn 2.5 and None into names too.
    return np.asarray(board, dtype=object) if array.dtype.kind == "U" else array


def _tile(tile: object, place: str) -> int | str:
    if isinstance(tile, str):
        return tile
    if isinstance(tile, bool) or not isinstance(tile, Integral):
        raise WrongType(f"{place}a tile is a whole number or a name, not {type(tile).__name__}")
    if not 0 <= int(tile) <= MOST_TILE:
        raise _no_tile(int(tile), place)
    return int(tile)


def _tiles(boards: NDArray[Any], place: str | None) -> NDArray[np.uint32]:
    """With no `place`, errors give the board's index."""
    if boards.dtype.kind not in "iu":
        hint = "; if they are whole, convert them with astype(int)" if boards.dtype.kind == "f" else ""
        raise WrongType(f"{place or ''}tiles are integers, not {boards.dtype}{hint}")
    # The cast would wrap these round to other tiles.
    if int(boards.min()) < 0 or int(boards.max()) > MOST_TILE:
        wrong = boards != boards.astype(np.uint32)
        where = np.unravel_index(wrong.argmax(), wrong.shape)
        raise _no_tile(int(boards[where]), f"board {where[0]}: " if place is None else place)
    return boards.astype(np.uint32, order="C").reshape(-1)


def _no_batch(array: NDArray[Any]) -> ValueError:
    return ValueError(f"boards have the shape (n, rows, columns) or (n, cells), not {array.shape}")


def _no_tile(number: int, place: str) -> ValueError:
    cause = "negative; 0 is the blank" if number < 0 else "too large for a tile"
    return ValueError(f"{place}{number} is {cause}")
