"""Blocks, cars and walls."""

import pickle

import pytest
import slide_puzzle as sp

HUARONG = "HAAI/HAAI/JBBK/JNOK/P..Q"
PARK = "..B.../..B.../XXB.../....../....../......"


def test_each_form_of_a_layout_is_solved():
    numbers = [[2, 1, 1, 3], [2, 1, 1, 3], [4, 5, 5, 6], [4, 7, 8, 6], [9, 0, 0, 10]]
    letters = [list(row) for row in HUARONG.split("/")]
    for board in (HUARONG, numbers, letters, sp.Board(HUARONG, puzzle="blocks")):
        answer = sp.solve(board, puzzle="klotski")
        assert (answer.length, answer.optimal, answer.puzzle, answer.metric) == (81, True, "blocks", "piece")
        assert sp.check(board, answer.moves, puzzle="blocks")
    assert list(sp.distances([numbers, numbers], puzzle="blocks", metric="single")) == [116, 116]


def test_a_layout_is_never_torn_and_a_wall_never_slides():
    with pytest.raises(ValueError, match='puzzle="blocks"'):
        sp.solve([list(row) for row in HUARONG.split("/")], goal="????/????/????/?AA?/?AA?")
    ring = [[1, 2, 3], [4, "#", 5], [6, 7, 0]]
    assert sp.solve([[1, 2, 0], [4, "#", 3], [6, 7, 5]], goal=ring).moves == "DD"
    assert sp.solve("1 2 3/5 # 6/4 7 0", goal=ring).status == "unsolvable"


def test_results_draw_whole_pieces_and_pickle():
    for result in (sp.solve(PARK, puzzle="cars"), sp.review(PARK, "B:D B:DD X:RRRR", puzzle="cars")):
        assert "&quot;shapes&quot;" in pickle.loads(pickle.dumps(result))._repr_html_()
    assert "&quot;shapes&quot;" in sp.solve("1 2 0/4 # 3/6 7 5", goal="1 2 3/4 # 5/6 7 0")._repr_html_()


def test_a_census_and_scrambles():
    census = sp.census(HUARONG, puzzle="blocks")
    assert sum(census.counts) == 25_955
    assert sp.solve(census.hardest[0], puzzle="blocks").length == len(census.counts) - 1
    assert list(sp.distances(sp.scramble(HUARONG, puzzle="blocks", distance=40, count=2), puzzle="blocks")) == [40, 40]
    assert list(sp.distances(sp.scramble(puzzle="cars", distance=10, count=2, seed=1), puzzle="cars")) == [10, 10]
    with pytest.raises(ValueError, match="give the layout"):
        sp.census(puzzle="cars")


def test_hints_lead_to_the_goal():
    game, moves = sp.Hints(HUARONG, puzzle="blocks"), 0
    game.play("P:R")
    while move := game.hint():
        game.play(move)
        moves += 1
    assert game.solved and 80 <= moves <= 82


def test_your_own_heuristic_guides_a_search_and_is_audited():
    def ahead(board):
        row = board.tiles[12:18]
        return len({name for name in row[row.index("X") :] if name}) - (row[5] == "X")

    assert sp.solve(PARK, puzzle="cars", heuristic=ahead).length == 2
    assert sp.audit(ahead, PARK, puzzle="cars").admissible is True
    assert [run["length"] for run in sp.compare(PARK, puzzle="cars")] == [2, 2, 2]


def test_a_limit_gives_no_verdict_on_solvability():
    # Another memory limit means another solver, which has no table that knows the answer.
    with pytest.raises(RuntimeError, match="node limit"):
        sp.check(HUARONG, puzzle="blocks", node_limit=5, memory_limit="123M")
