"""The forms that boards come in, and what is said of wrong ones."""

import io
import re

import numpy as np
import pandas as pd
import pytest
import slide_puzzle as sp

ROWS = [[8, 6, 7], [2, 5, 4], [3, 0, 1]]
BOARDS = sp.scramble(size=(2, 4), count=12, seed=1)
LENGTHS = [sp.solve(str(board.tolist())).length for board in BOARDS]


@pytest.mark.parametrize(
    "board",
    [
        "867254301",
        b"8 6 7\n2 5 4\n3 _ 1\n",
        ROWS,
        tuple(map(tuple, ROWS)),
        [8, 6, 7, 2, 5, 4, 3, 0, 1],
        [list("867"), list("254"), list("301")],
        [[8, 6, 7], [2, 5, 4], [3, "_", 1]],
        np.array(ROWS, object),
        np.ma.array(ROWS),
        pd.DataFrame(ROWS),
        sp.Board(ROWS),
    ],
)
def test_one_board_in_any_form(board):
    assert sp.solve(board).board == "8 6 7/2 5 4/3 0 1"
    assert sp.Board(board) == sp.Board("867254301")
    assert sp.solve(ROWS, goal=board).length == 0
    assert sp.distances([board, board]).tolist() == [31, 31]
    assert [row["length"] for row in sp.compare(board, "astar")] == [31]


@pytest.mark.parametrize("dtype", [order + kind + size for order in "<>" for kind in "iu" for size in "1248"])
def test_any_integer_type_in_any_layout(dtype):
    boards = BOARDS.astype(dtype)
    spread = np.zeros((24, 4, 12), dtype)
    spread[::2, ::2, ::3] = boards
    unaligned = np.frombuffer(b"\0" + boards.tobytes(), dtype, offset=1).reshape(boards.shape)
    backwards = boards[::-1, ::-1, ::-1].copy()[::-1, ::-1, ::-1]
    for layout in [boards, np.asfortranarray(boards), spread[::2, ::2, ::3], unaligned, backwards]:
        assert sp.distances(layout).tolist() == LENGTHS
        assert sp.solve(layout[3]).length == LENGTHS[3]
    assert sp.distances(np.asfortranarray(boards.reshape(12, 8)), size=(2, 4)).tolist() == LENGTHS
    assert sp.distances(np.broadcast_to(boards[0], (3, 2, 4))).tolist() == LENGTHS[:1] * 3


def test_many_boards_in_any_form(tmp_path):
    lines = [str(sp.Board(board)) for board in BOARDS]
    (path := tmp_path / "boards.txt").write_text("\n".join(lines), "utf-16")
    texts = ["\n".join(lines), path, io.StringIO("\n".join(lines)), lines, np.array(lines), pd.Series(lines)]
    for boards in [*texts, BOARDS.tolist(), iter(BOARDS), map(sp.Board, BOARDS), pd.Series(list(BOARDS))]:
        assert sp.distances(boards).tolist() == LENGTHS
    assert sp.distances(pd.DataFrame(BOARDS.reshape(12, 8)).astype("Int64"), size="2x4").tolist() == LENGTHS
    assert sp.distances([ROWS, [[1, 0, 2]], "1 2/0 3"]).tolist() == [31, 1, 1]
    assert sp.distances("867254301\n867254310\n", pairs=True).tolist() == [1]
    assert sp.distances("a,b\n867254301,123456708\n", column="b").tolist() == [1]
    assert sp.distances([]).shape == sp.distances(np.empty((0, 3, 3), int)).shape == (0,)
    with pytest.raises(ValueError, match="pathlib.Path"):
        sp.distances(str(path))


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("123456788", "tile 8 is repeated, and the blank is missing"),
        ([[1, 2, 3], [4, 5, 6], [7, 7, 0]], "tile 7 is repeated, and tile 8 is missing"),
        ([[1, 2, 3], [4, 5, 6], [7, 9, 0]], "9 is too large for a 3x3 board"),
        ([[1, 2, 3], [4, 5, 6], [7, 8, -1]], "-1 is negative"),
        # Cut to 32 bits, these would be the blank.
        ([[1, 2, 3], [4, 5, 6], [7, 8, 2**32]], "4294967296 is too large"),
        ([[1, 2, 3], [4, 5, 6], [7, 8, -(2**32)]], "-4294967296 is negative"),
        ([[1, 2, 3], [4, 5, 6], [7, 8, 2**64]], "18446744073709551616 is too large"),
        ([[1, 2, 3], [4, 5, 6], [7, 8, 0.5]], "integers, not float64"),
        ([[1, 2, 3], [4, 5, 6], [7, 8, None]], "not NoneType"),
        ([[1, 2, 3], [4, 5, 6], [7, 0]], "rows differ in length"),
        (["1 2 3", "4 5 6", "7 8 0"], "cannot name a tile"),
        ([1, 2, 3, 4, 5, 0], "6 tiles make no square"),
        (np.ma.masked_equal(ROWS, 5), "masked"),
        (np.eye(3, dtype="m8[s]"), "integers, not timedelta64"),
        ([[0]], "at least two cells"),
        ([], "empty"),
        ("123456708\n123456780", "the text has more"),
        (867254301, "not int"),
        (None, "not NoneType"),
        (dict.fromkeys(range(9)), "dict has no order"),
        (set(range(9)), "set has no order"),
    ],
)
def test_a_wrong_board_is_refused_with_its_cause_and_index(board, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        sp.solve(board)
    with pytest.raises(ValueError, match=f"^board 2: .*{re.escape(cause)}|^board 0: tiles are integers"):
        sp.distances([ROWS, ROWS, board, ROWS])


@pytest.mark.parametrize(
    ("dtype", "tile"), [("i1", -128), ("u1", 255), ("i8", 2**32 + 1), ("u8", 2**64 - 1), ("u2", 0)]
)
def test_the_index_is_right_in_a_large_array(dtype, tile):
    boards = np.tile(np.array(ROWS, dtype), (100_000, 1, 1))
    boards[[70_001, 90_000], 2, 2] = tile
    with pytest.raises(ValueError, match="^board 70001: "):
        sp.distances(boards)


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: sp.distances(ROWS), ValueError, "is one board"),
        (lambda: sp.distances(np.arange(9)), ValueError, "not (9,)"),
        (lambda: sp.distances(np.zeros((1, 1, 2, 2), int)), ValueError, "not (1, 1, 2, 2)"),
        (lambda: sp.distances(BOARDS.astype(float)), TypeError, "astype(int)"),
        (lambda: sp.distances(BOARDS > 0), TypeError, "not bool"),
        (lambda: sp.distances(BOARDS, size=(4, 2)), ValueError, "it is 2x4, but size says 4x2"),
        (lambda: sp.distances(BOARDS, goal=ROWS), ValueError, "board 0: the board is 2x4 but the goal is 3x3"),
        (lambda: sp.distances(BOARDS, pairs=True), ValueError, "for a text or a file"),
        (lambda: sp.solve(BOARDS), ValueError, "solve_batch"),
        (lambda: sp.solve("12345670"), ValueError, 'size="2x4"'),
        (lambda: sp.solve(ROWS, goal="snake"), ValueError, "goal: no goal has that name"),
        (lambda: sp.solve(ROWS, algorithm="bogo"), ValueError, "algorithm: the algorithms are auto, bfs"),
        (lambda: sp.solve(ROWS, algorithm="bfs", heuristic="manhattan"), ValueError, "the others use none"),
        (lambda: sp.solve(ROWS, goal_test="late"), ValueError, "goal_test is for algorithm bfs"),
        (lambda: sp.solve(ROWS, weight=0.5), ValueError, "weight: "),
        (lambda: sp.solve(ROWS, metric=1), TypeError, "metric: "),
        (lambda: sp.solve(ROWS, time_limit=float("nan")), ValueError, "time_limit: "),
        (lambda: sp.solve(ROWS, node_limit=-1), ValueError, "node_limit: "),
        (lambda: sp.solve(ROWS, threads=0), ValueError, "threads: "),
        (lambda: sp.solve(ROWS, memory_limit="lots"), ValueError, "memory_limit: "),
        (lambda: sp.solve(ROWS, progress="yes"), TypeError, "progress: "),
        (lambda: sp.solve(ROWS, timelimit=1), TypeError, "did you mean 'time_limit'"),
        (lambda: sp.scramble(distance=32), ValueError, "none is more than 31"),
        (lambda: sp.scramble(distance=(5, 4)), ValueError, "the range is empty"),
        (lambda: sp.scramble(size=2**40), ValueError, "size: "),
        (lambda: sp.scramble(count=2**60), MemoryError, "do not fit in memory"),
        (lambda: sp.trace(ROWS, algorithm="auto"), ValueError, 'algorithm="astar"'),
        (lambda: sp.census(size=4), ValueError, "up to 12 cells"),
        (lambda: sp.compare(ROWS, []), ValueError, "no searches"),
        (lambda: sp.compare(ROWS, [("bfs", len)]), ValueError, "take a heuristic"),
        (lambda: sp.audit("manhattan", size=4), ValueError, "give the boards"),
        (lambda: sp.audit("manhattan", [ROWS, "1 2/0 3"]), ValueError, "board 1: "),
        (lambda: sp.review(None, "U"), ValueError, "the board, or its size"),
        (lambda: sp.Hints("123456870"), ValueError, "unsolvable"),
    ],
)
def test_a_wrong_request_names_its_cause(call, kind, cause):
    with pytest.raises(kind, match=re.escape(cause)):
        call()


def test_a_doubt_about_a_text_is_a_warning_at_the_callers_line():
    with pytest.warns(UserWarning, match="pairs=True") as seen:
        sp.distances("2 8 3\n1 6 4\n7 0 5\n\n1 2 3\n8 0 4\n7 6 5\n")
    assert seen[0].filename == __file__


def test_a_cache_that_cannot_be_written_is_a_warning(tmp_path):
    (tmp_path / "file").touch()
    with pytest.warns(UserWarning, match="cannot save tables"):
        assert sp.distances(sp.scramble(size=4, count=3000, seed=1), cache_dir=tmp_path / "file" / "tables").min() > 0
