"""Screenshots, drawn here by Matplotlib."""

import io

import numpy as np
import pytest
import slide_puzzle as sp
from matplotlib.figure import Figure
from matplotlib.image import imsave

BOARD = [[8, 6, 7], [2, 5, 4], [3, 0, 1]]


def numbered(board):
    figure, file = Figure(figsize=(3, 3)), io.BytesIO()
    for (row, column), tile in np.ndenumerate(board):
        figure.text((column + 0.5) / 3, (2.5 - row) / 3, str(tile or ""), size=30, ha="center", va="center")
    figure.savefig(file)
    return file.getvalue()


def saved(pixels):
    file = io.BytesIO()
    imsave(file, pixels)
    return file.getvalue()


def test_a_screenshot_is_a_board(tmp_path):
    path = tmp_path / "shot.png"
    path.write_bytes(numbered(BOARD))
    assert sp.solve(path).length == 31
    assert sp.read_picture(path) == (sp.Board(BOARD), None)
    with path.open("rb") as file:
        assert sp.read_picture(file, size=3, corners=[(0, 0), (1, 0), (1, 1), (0, 1)])[0] == sp.Board(BOARD)


def test_pieces_come_with_their_goal():
    pieces = np.random.default_rng(1).random((9, 4, 4, 3)).repeat(15, axis=1).repeat(15, axis=2)
    pieces[0] = 0

    def laid(board):
        return saved(np.vstack([np.hstack(pieces[row]) for row in board]))

    board, goal = sp.read_picture(laid(BOARD), laid([[0, 1, 2], [3, 4, 5], [6, 7, 8]]))
    assert (board, goal) == (sp.Board(BOARD), sp.Board("blank-first", size=3))


def test_a_picture_with_no_sure_board_is_refused():
    with pytest.raises(ValueError, match="unsure of row 1 column 1, row 3 column 3"):
        sp.solve(numbered([[8, 6, 7], [2, 5, 4], [3, 0, 8]]))
    with pytest.raises(ValueError, match="call read_picture"):
        sp.solve(saved(np.zeros((50, 50, 3))))
    with pytest.raises(ValueError, match="the goal: this is no PNG"):
        sp.read_picture(numbered(BOARD), b"words")
    with pytest.raises(TypeError, match="a Path, a binary file or bytes, not str"):
        sp.read_picture("shot.png")
