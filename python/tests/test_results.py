"""Results as records, pickles and drawings."""

import copy
import html
import json
import os
import pickle
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
import slide_puzzle as sp

MARKUP = "<i>&"


def results():
    return [
        sp.Board("cat dog/_ hen"),
        sp.solve("103425786"),
        sp.review("103425786", "LRDLRRD"),
        next(sp.trace("103425786")),
        sp.audit(lambda board: 3 * board.tiles[0], size=2),
        sp.compare("103425786", "bfs"),
        sp.check("103425786", "DR"),
        sp.census(size=2),
    ]


def timeless(record):
    return {name: value for name, value in record.items() if name not in ("seconds", "peak_bytes", "search")}


def drawn(result):
    """The boards in a replay."""
    page = html.unescape(re.search('srcdoc="([^"]*)"', result._repr_html_())[1])
    return json.loads(re.search('id="data">(.*)</script>', page)[1])


@pytest.fixture
def command(repository):
    """The records that the `slide` command prints. SLIDE names it, or else cargo builds it."""
    program = [os.environ["SLIDE"]] if "SLIDE" in os.environ else ["cargo", "run", "--quiet", "--"]

    def run(*arguments):
        printed = subprocess.check_output([*program, *arguments, "--format", "json"], cwd=repository)
        return [timeless(json.loads(line)) for line in printed.splitlines()]

    return run


@pytest.mark.parametrize(
    "keywords",
    [
        {"algorithm": "bfs", "goal_test": "late", "move_order": "RLDU", "stats": True},
        {"heuristic": "linear-conflict", "weight": 1.5, "notation": "tile"},
        {"algorithm": "idastar", "goal": "blank-first", "notation": "numbers"},
        {"algorithm": "astar", "goal": "1 2 3/? ? ?/? ? ?", "metric": "multi"},
    ],
)
def test_an_answer_is_the_commands_record(command, keywords):
    flags = [f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}") for name, value in keywords.items()]
    assert [timeless(sp.solve("867254301", **keywords))] == command("solve", "867254301", *flags)


def test_so_are_the_other_results(command):
    assert list(map(timeless, sp.compare("413726580"))) == command("compare", "413726580")
    assert list(map(dict, sp.trace("413726580", algorithm="bfs"))) == command("trace", "413726580", "-a", "bfs")
    assert [dict(sp.review("103425786", "LRDLRRD"))] == command("review", "103425786", "--moves", "LRDLRRD")
    made = command("scramble", "--size", "3x4", "--count", "3", "--seed", "9")
    assert [str(sp.Board(board)) for board in sp.scramble(size="3x4", count=3, seed=9)] == [it["board"] for it in made]


@pytest.mark.parametrize(
    ("board", "goal", "metric"),
    [
        ("1 2 3/4 0 5", "1 2 3/4 5 0", "multi"),
        ("3 2 1/4 0 5", "1 2 3/? ? ?", "single"),
        ("2 1 0/0 2 1", "1 1 2/2 0 0", "multi"),
        ("hen cat dog/_ cat hen", "cat cat dog/hen hen _", "single"),
    ],
)
def test_any_goal_and_metric_has_the_commands_results(command, board, goal, metric):
    keywords, flags = {"goal": goal, "metric": metric}, ["--goal", goal, "--metric", metric]
    assert list(map(dict, sp.trace(board, **keywords))) == command("trace", board, *flags)
    assert [dict(sp.check(board, **keywords))] == command("check", board, *flags)
    moves = sp.solve(board, **keywords).moves
    assert sp.check(board, moves, **keywords) and not sp.check(board, "", **keywords)
    assert [dict(sp.check(board, moves, **keywords))] == command("check", board, "--moves", moves, *flags)

    census = sp.census(**keywords)
    assert census.counts == [level["boards"] for level in command("census", *flags)]
    assert set(sp.distances(census.hardest, **keywords)) == {len(census.counts) - 1}
    made = command("scramble", "--distance", "4", "--count", "3", "--seed", "9", *flags)
    boards = sp.scramble(distance=4, count=3, seed=9, **keywords)
    assert list(map(sp.Board, boards)) == [sp.Board(it["board"]) for it in made]
    swept = command("compare", "--sweep", "--max-distance", "6", *flags)
    assert list(map(timeless, sp.sweep(max_distance=6, **keywords))) == swept
    assert sp.audit("manhattan", **keywords).admissible


def test_a_result_has_the_fields_that_its_class_declares():
    for result in results()[1:5] + results()[6:]:
        assert set(result) == set(type(result).__annotations__)
        with pytest.raises(AttributeError):
            result.board = "1 2/3 0"


@pytest.mark.parametrize("protocol", range(2, pickle.HIGHEST_PROTOCOL + 1))
def test_results_pickle_and_copy(protocol):
    for result in results():
        for twin in pickle.loads(pickle.dumps(result, protocol)), copy.deepcopy(result):
            assert (type(twin), twin, repr(twin)) == (type(result), result, repr(result))


def test_pickles_of_format_1_still_open():
    stored = pickle.loads((Path(__file__).parent / "format-1.pickle").read_bytes())
    board, answer, review, step, audit, comparison, *_ = results()
    assert [stored[0], *stored[2:5]] == [board, review, step, audit]
    assert (stored[1].moves, stored[1].verdict, drawn(stored[2])) == (answer.moves, answer.verdict, drawn(review))
    assert timeless(stored[5][0]) == timeless(comparison[0]) and "bfs" in stored[5]._repr_html_()


def test_a_pickle_of_a_later_format_is_refused():
    with pytest.raises(ValueError, match="format 2"):
        object.__new__(sp.Board).__setstate__((2, "anything"))


@pytest.mark.parametrize("text", ["1 2 0/", "1/0/2", "1 2 3/4 0 5", "cat dog/0 hen", "1 ?/? ?", "1 1/0 0"])
def test_a_board_reads_back_from_its_text_and_its_array(text):
    board = sp.Board(text)
    assert str(board) == text and {board} == {sp.Board(np.asarray(board)), sp.Board(board)}


@pytest.mark.parametrize("notation", ["blank", "tile", "numbers"])
@pytest.mark.parametrize(
    ("board", "keywords"),
    [
        ("867254301", {}),
        ("867254301", {"metric": "multi", "goal": "1 2 3/? ? ?/? ? ?"}),
        ("0 1 2 3/", {}),
        ("0/1/2", {}),
        ("cat cat dog/_ hen cat", {"goal": "dog cat cat/cat hen _"}),
        ("0 0 1/1 2 2", {"goal": "1 2 0/1 2 0"}),
    ],
)
def test_an_answer_draws_its_own_moves(board, keywords, notation):
    [played] = drawn(sp.solve(board, notation=notation, **keywords))
    assert played["moves"] == re.sub("[^UDLR]", "", sp.solve(board, **keywords).moves)


def test_what_has_no_moves_or_no_room_still_draws_or_declines():
    assert drawn(sp.solve("123456870"))[0]["verdict"].startswith("Unsolvable")
    assert [it["wasted"] for it in drawn(sp.review("103425786", "LRDLRRD"))] == [[1, 4], []]
    huge = sp.Board("blank-last", size=101)
    assert huge._repr_html_() is None and sp.solve(huge)._repr_html_() is None


def test_users_text_stays_text_in_drawings():
    def heuristic(board):
        return 9

    heuristic.__name__ = MARKUP
    board, goal = [[MARKUP, "x1"], [0, "y1"]], [[MARKUP, "x1"], ["y1", 0]]
    for result in [
        sp.Board(board),
        sp.solve(board, goal=goal),
        sp.compare(board, [heuristic], goal=goal),
        sp.audit(heuristic, size=2),
    ]:
        outer = result._repr_html_()
        inner = "".join(html.unescape(page) for page in re.findall('srcdoc="([^"]*)"', outer))
        assert MARKUP not in outer + inner and re.search(r"&lt;i|\\u003ci", inner or outer)
