"""Solutions, distances and scrambles, against the model."""

import pickle
from itertools import permutations

import numpy as np
import pytest
import slide_puzzle as sp
from model import HARD, played, solved, true_distances


@pytest.mark.parametrize("shape", [(2, 2), (2, 3), (3, 2), (1, 5), (4, 1)])
@pytest.mark.parametrize(("metric", "reach"), [("single", 1), ("multi", 9)])
def test_every_small_board_has_its_true_distance(shape, metric, reach):
    boards, truth = list(permutations(solved(shape))), true_distances(shape, reach=reach)
    assert sp.distances(boards, size=shape, metric=metric).tolist() == [truth.get(board, -1) for board in boards]


def test_every_3x3_board_has_its_true_distance():
    boards, truth = list(permutations(range(9))), true_distances((3, 3))
    found = sp.distances(np.array(boards, np.uint8))
    assert found.dtype == np.int64 and found.flags.writeable
    assert found.tolist() == [truth.get(board, -1) for board in boards]


@pytest.mark.parametrize("seed", range(5))
def test_any_goal_is_reached_in_the_fewest_moves(seed):
    goal, *boards = np.random.default_rng(seed).permuted(np.tile(np.arange(6), (30, 1)), axis=1).tolist()
    truth = true_distances((2, 3), tuple(goal))
    for board, answer in zip(boards, sp.solve_batch(boards, goal=np.reshape(goal, (2, 3))), strict=True):
        assert answer.length == truth.get(tuple(board))
        assert answer.status == "unsolvable" or played(board, (2, 3), answer.moves) == tuple(goal)


@pytest.mark.parametrize("shape", [(3, 4), (4, 4), (7, 5)])
def test_solutions_of_larger_boards_replay(shape):
    boards = sp.scramble(size=shape, count=4, seed=3)
    for board, answer in zip(boards, sp.solve_batch(boards, effort="quick"), strict=True):
        assert played(board.flatten().tolist(), shape, answer.moves) == solved(shape)
        assert answer.optimal == (answer.length == answer.lower_bound) == (board.size <= 16)
        assert answer.moves == sp.solve(board, effort="quick", threads=1).moves


def test_goals_with_open_cells_names_and_several_blanks():
    assert sp.solve("867254301", goal="1 2 3/? ? ?/? ? ?", metric="multi").length == 16
    assert sp.solve([["cat", "dog"], [0, "hen"]], goal=[["cat", "dog"], ["hen", 0]], notation="numbers").moves == "hen"
    assert sp.solve([["A", "B"], ["_", "C"]], goal="A B/C _").length == 1
    assert sp.distances([[[0, 0, 1], [1, 2, 2]]], goal=[[1, 0, 0], [1, 2, 2]]).tolist() == [2]


def test_a_limit_gives_a_stopped_answer():
    answer = sp.solve(HARD, goal="blank-first", algorithm="astar", node_limit=100)
    assert (answer.status, answer.reason, answer.expanded, answer.moves) == ("stopped", "nodes", 100, None)
    assert sp.solve(HARD, goal="blank-first", algorithm="bfs", memory_limit="20M").reason == "memory"
    assert sp.solve(HARD, goal="blank-first", algorithm="idastar", time_limit=0.01).reason == "time"


def test_a_length_without_a_proof_is_no_distance():
    boards = [sp.scramble(size=6, seed=1)[0], sp.Board("blank-last", size=6), "123456870"]
    with pytest.warns(RuntimeWarning, match="1 of 3 distances are not proven"):
        assert sp.distances(boards, effort="quick").tolist() == [sp.UNPROVEN, 0, sp.UNSOLVABLE]


def test_an_error_in_a_batch_keeps_the_answers_before_it():
    with pytest.raises(ValueError, match="board 1: there are no pattern tables for 1x3") as raised:
        sp.solve_batch(["103425786", "1 0 2/"], heuristic="patterns")
    partial = raised.value.partial
    assert [answer.length for answer in partial] == [3] and partial[-1:] == [partial[-1]]
    assert pickle.loads(pickle.dumps(raised.value)).partial == list(partial)


@pytest.mark.parametrize("call", [sp.solve_batch, sp.distances, sp.compare])
def test_an_error_while_reading_has_no_answers_before_it(call):
    def boards():
        yield "103425786"
        raise KeyboardInterrupt

    for source, kind in [(["103425786", "113425786"], ValueError), (boards(), KeyboardInterrupt)]:
        with pytest.raises(kind) as raised:
            call(source)
        assert len(raised.value.partial) == 0


def test_an_exception_keeps_its_own_partial():
    class Mine(Exception):
        partial = "mine"

    def heuristic(board):
        if board.shape == (2, 2):
            raise Mine
        return 0

    with pytest.raises(Mine) as raised:
        sp.solve_batch(["103425786", "0 3/2 1"], heuristic=heuristic)
    assert raised.value.partial == "mine"
    assert [answer.length for answer in raised.value.slide_partial] == [3]


def test_every_shortest_solution_is_listed_once():
    start, truth = (8, 6, 7, 2, 5, 4, 3, 0, 1), true_distances((3, 3))

    def ways(tiles):
        nearer = [(way, after) for way in "UDLR" if truth.get(after := played(tiles, (3, 3), way)) == truth[tiles] - 1]
        return [way + rest for way, after in nearer for rest in ways(after)] or [""]

    assert [answer.moves for answer in sp.all_shortest(start)] == ways(start)
    assert [answer.status for answer in sp.all_shortest("123456870")] == ["unsolvable"]


def test_scrambles_are_seeded_and_as_far_as_asked():
    truth = true_distances((3, 3))

    def away(**keywords):
        return {truth.get(tuple(board)) for board in sp.scramble(count=60, seed=1, **keywords).reshape(60, 9).tolist()}

    assert away(distance=np.int8(20)) == {20}
    assert away(distance=(4, 6)) == away(distance=range(4, 7)) == {4, 5, 6}
    assert away(unsolvable=True) == {None} and None not in away()
    assert len(np.unique(sp.scramble(size=2, count=12, distinct=True), axis=0)) == 12
    assert np.array_equal(sp.scramble(size="3x5", count=3, seed=7), sp.scramble(size=(3, 5), count=3, seed=7))
    assert not np.array_equal(sp.scramble(size=5), sp.scramble(size=5))
    assert sp.scramble(size=(2, 3), count=0).shape == (0, 2, 3)


def test_a_review_finds_the_moves_that_led_no_nearer():
    review = sp.review("103425786", "LRDLRRD")
    assert (review.length, review.best, review.wasted, review.moves) == (7, 3, [1, 4], "DRD")
    assert sp.review(None, "DRD", size=3).board == "1 0 3/4 2 5/7 8 6"
    with pytest.raises(ValueError, match='do work with notation="tile"'):
        sp.review("103425786", "ULU")


@pytest.mark.parametrize("shape", [(3, 3), (6, 6)])
def test_hints_lead_to_the_goal_after_a_slip(shape):
    start = sp.scramble(size=shape, seed=5)[0].flatten().tolist()
    game = sp.Hints(start)
    made = next(way for way in "UDLR" if way != game.hint(0) and played(start, shape, way))
    game.play(made)
    with pytest.raises(ValueError, match="is illegal"):
        game.play("U" * 9)
    assert played(game.board.tiles, shape, game.plan) == solved(shape)
    while move := game.hint(0.001):
        game.play(move)
        made += move
    assert game.solved and game.board.tiles == played(start, shape, made) == solved(shape)


def test_moves_can_be_held_to_the_fewest():
    assert sp.check("103425786", "DRD", shortest=True)
    longer = sp.check("103425786", "LRDRD", shortest=True)
    assert (bool(longer), longer.solves, longer.correct, longer.fewest) == (False, True, False, 3)
    with pytest.raises(ValueError, match="needs moves"):
        sp.check("103425786", shortest=True)
