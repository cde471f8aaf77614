"""Heuristics that take an array of boards."""

import pickle

import numpy as np
import pytest
import slide_puzzle as sp
from model import manhattan

HARDEST = "867254301"


def distances(boards):
    rows, columns = np.indices(boards.shape[1:])
    home_row, home_column = np.divmod(boards - 1, boards.shape[2])
    return ((abs(rows - home_row) + abs(columns - home_column)) * (boards > 0)).sum(axis=(1, 2))


def spied(size):
    shapes = []

    @sp.batched(size=size)
    def spy(boards):
        shapes.append(boards.shape)
        return distances(boards)

    return spy, shapes


@pytest.mark.parametrize("size", [1, 3, 100])
@pytest.mark.parametrize(("keywords", "most"), [({}, 31), ({"weight": 2}, 62), ({"algorithm": "greedy"}, 999)])
def test_searches_fill_batches_and_keep_their_bounds(size, keywords, most):
    spy, shapes = spied(size)
    answer = sp.solve(HARDEST, heuristic=spy, **keywords)
    assert sp.check(HARDEST, answer.moves).length == answer.length <= most
    assert (answer.heuristic, answer.optimal) == ("spy", False)
    assert {shape[1:] for shape in shapes} == {(3, 3)}
    assert 0.9 * size <= max(shape[0] for shape in shapes) <= size


def test_a_batch_of_one_is_the_plain_search():
    for algorithm in ("astar", "idastar", "korf", "greedy"):
        plain, one = (sp.solve("813402765", algorithm=algorithm, heuristic=it) for it in (manhattan, spied(1)[0]))
        assert (plain.moves, plain.expanded) == (one.moves, one.expanded)


def test_an_audit_asks_once_about_each_board_and_finds_the_same():
    spy, shapes = spied(100)
    assert sp.audit(spy, size=(2, 3)).consistent
    assert [shape[0] for shape in shapes] == [100, 100, 100, 60]
    for boards in (None, sp.scramble(count=5, seed=1)):
        eager = sp.audit(sp.batched(lambda it: 1.5 * distances(it)[:, None].astype(np.float32)), boards)
        assert dict(eager) == dict(sp.audit(lambda it: 1.5 * manhattan(it), boards))


def test_comparisons_traces_and_pages_call_it_by_its_name():
    batched = sp.batched(distances, size=8)
    runs = sp.compare("813402765", [batched, ("greedy", batched)])
    assert [run["search"] for run in runs] == ["astar:distances", "greedy:distances"]
    for heuristic in (batched, manhattan):
        trace = sp.trace("813402765", heuristic=heuristic)
        assert len(list(trace)) == trace.answer.expanded
        for page in (trace._repr_html_(), sp.sweep(heuristic, max_distance=4)._repr_html_()):
            assert f"astar:{heuristic.__name__}" in page
            assert ":own" not in page


def test_named_tiles_come_as_objects():
    seen = []
    zero = sp.batched(lambda boards: seen.append(boards) or np.zeros(len(boards)))
    assert sp.solve("cat _/hen dog", goal="cat dog/hen _", heuristic=zero).length == 1
    assert ["cat", "dog", "hen", 0] in [board.ravel().tolist() for batch in seen for board in batch]


@pytest.mark.parametrize(
    ("function", "error", "message"),
    [
        (lambda _: 0, ValueError, "gives the shape"),
        (lambda boards: boards, ValueError, "gives the shape"),
        (lambda boards: [None] * len(boards), TypeError, "not of numbers"),
        (lambda boards: np.full(len(boards), np.nan), ValueError, "gives NaN for"),
        (lambda _: 1 / 0, ZeroDivisionError, "division"),
    ],
)
def test_faults_reach_the_caller(function, error, message):
    for use in (sp.audit, lambda it: sp.solve(HARDEST, heuristic=it), lambda it: list(sp.trace(HARDEST, heuristic=it))):
        with pytest.raises(error, match=message):
            use(sp.batched(function))


def test_the_mark_is_checked_and_pickles():
    with pytest.raises(ValueError, match="size"):
        sp.batched(distances, size=0)
    with pytest.raises(TypeError, match="size="):
        sp.batched(64)
    assert pickle.loads(pickle.dumps(sp.batched(distances, size=7))).size == 7


def test_limits_hold():
    spy, _ = spied(1000)
    assert sp.solve(HARDEST, heuristic=spy, node_limit=500).expanded == 500
    assert sp.solve(sp.scramble(size=5, seed=1)[0], heuristic=spy, memory_limit="30M").reason == "memory"
