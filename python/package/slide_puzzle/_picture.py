"""Boards from screenshots and photos."""

import os
from collections.abc import Sequence
from typing import IO, TypeAlias

from . import _core, _sources
from ._board import Board
from ._sources import Shape, WrongType

Picture: TypeAlias = bytes | os.PathLike[str] | IO[bytes]


def read_picture(
    picture: Picture,
    goal: Picture | None = None,
    *,
    size: int | Shape | str | None = None,
    corners: Sequence[Sequence[float]] | None = None,
) -> tuple[Board, Board | None]:
    """Reads the board in a screenshot, and with a finished picture its goal. A ValueError names any cells in doubt.

    Args:
        picture: A PNG, JPEG, WebP, GIF or BMP file, or its bytes.
        goal: The finished picture, if the tiles are pieces of one.
        size: The board's rows and columns, if they are known.
        corners: The board's four, clockwise from the top left, as (across, down) in shares of the picture's sides.
    """
    whole = None if goal is None else _bytes(goal)
    board, aim = _core.read_picture(_bytes(picture), whole, corners, {"size": size})
    return Board(board), Board(aim) if aim else None


def _bytes(picture: object) -> bytes:
    _, content = _sources.opened(picture)
    if not isinstance(content, bytes):
        raise WrongType(f"a picture is a Path, a binary file or bytes, not {type(content).__name__}")
    return content
