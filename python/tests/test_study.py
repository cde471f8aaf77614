"""Heuristics in Python, and the comparisons, traces and audits of them."""

import contextvars
import math
import random
from fractions import Fraction
from itertools import islice

import numpy as np
import pandas as pd
import pytest
import slide_puzzle as sp
from model import HARD, STEPS, manhattan, moved, played, solved, true_distances

USES = [
    lambda heuristic: sp.solve("867254301", heuristic=heuristic),
    lambda heuristic: sp.solve("867254301", heuristic=heuristic, algorithm="idastar", metric="multi"),
    lambda heuristic: sp.solve_batch(["867254301"] * 2, heuristic=heuristic),
    lambda heuristic: sp.compare("867254301", ["astar", heuristic]),
    lambda heuristic: list(sp.trace("867254301", heuristic=heuristic)),
    lambda heuristic: sp.trace("867254301", heuristic=heuristic)._repr_html_(),
    lambda heuristic: sp.sweep(heuristic, max_distance=8),
    sp.audit,
]


@pytest.mark.parametrize("algorithm", ["astar", "idastar", "greedy"])
def test_manhattan_in_python_searches_as_the_built_in_one(algorithm):
    boards = sp.scramble(count=8, seed=2)
    own, built_in = (sp.solve_batch(boards, algorithm=algorithm, heuristic=it) for it in (manhattan, "manhattan"))
    assert [(it.moves, it.expanded) for it in own] == [(it.moves, it.expanded) for it in built_in]
    assert {it.heuristic for it in own} == {"manhattan"}


@pytest.mark.parametrize("seed", range(10))
def test_nothing_is_optimal_on_a_heuristics_word(seed):
    generator, truth = random.Random(seed), true_distances((2, 3))
    guesses = {tiles: generator.choice([generator.uniform(-5, 40), math.inf, 0]) for tiles in truth}
    start = generator.choice(list(truth))
    answer = sp.solve(start, size=(2, 3), heuristic=lambda board: guesses[board.tiles])
    assert played(start, (2, 3), answer.moves) == solved((2, 3))
    assert answer.lower_bound == manhattan(sp.Board(start, size=(2, 3)))
    assert not answer.optimal or answer.length == truth[start]


@pytest.mark.parametrize("number", [np.float32, np.int8, Fraction, np.array])
def test_any_kind_of_number_will_do(number):
    assert sp.solve("103425786", heuristic=lambda board: number(manhattan(board))).expanded == 3


@pytest.mark.parametrize("use", USES)
def test_an_exception_reaches_the_caller_and_ends_the_calls(use):
    calls, error = [], KeyError("mine")

    def failing(board):
        calls.append(board)
        if len(calls) == 20:
            raise error
        return 0

    with pytest.raises(KeyError) as raised:
        use(failing)
    assert raised.value is error and len(calls) == 20


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize(("value", "kind"), [(None, TypeError), ("3", TypeError), (math.nan, ValueError)])
def test_what_is_no_number_is_refused(use, value, kind):
    with pytest.raises(kind, match=r"<lambda> gives \w+ for \d"):
        use(lambda board: value)


def test_a_stop_iteration_in_a_heuristic_does_not_end_a_trace_in_silence():
    with pytest.raises(RuntimeError, match="StopIteration"):
        list(sp.trace("867254301", heuristic=lambda board: next(iter([]))))


def test_a_heuristic_runs_in_the_callers_context_and_may_call_the_module():
    scale = contextvars.ContextVar("scale")
    scale.set(1)

    def perfect(board):
        return scale.get() * sp.solve(board).length

    assert sp.solve("867254301", heuristic=perfect).expanded == 31
    assert len(list(sp.trace("867254301", heuristic=perfect))) == 31


def test_a_heuristic_sees_the_names_of_tiles():
    seen = []
    sp.solve("cat dog/_ hen", goal="cat dog/hen _", heuristic=lambda board: seen.append(board) or 0)
    assert sp.Board([["cat", "dog"], ["hen", 0]]) in seen


def test_a_wild_heuristic_does_not_overflow_the_stack(script):
    program = """
        wild = lambda board: 1e9 * (str(board) == HARD)
        print(sp.solve(HARD, goal="blank-first", algorithm="idastar", heuristic=wild, node_limit=20_000).reason)
    """
    assert script(program) == "nodes"


def test_a_comparison_is_a_frame_of_the_same_searches():
    boards = sp.scramble(count=3, seed=1, distance=12)
    runs = sp.compare(boards, ["bfs", "astar:manhattan:2", manhattan, ("greedy", manhattan), lambda _: 0, lambda _: 1])
    frame = pd.DataFrame(runs)
    names = ["bfs", "astar:manhattan:2", "astar:manhattan", "greedy:manhattan", "astar:<lambda>", "astar:<lambda> 2"]
    assert list(frame.search) == names * 3 and "Means over 3 boards" in repr(runs)
    for name in names[:4]:
        alone = sp.solve_batch(boards, algorithm=name)
        assert list(frame[frame.search == name].expanded) == [answer.expanded for answer in alone]
    assert frame.peak_bytes.min() > 0
    assert len(sp.compare(boards.reshape(3, 9), "bfs,astar")) == 6


def test_a_trace_has_a_step_for_each_expansion():
    trace = sp.trace("867254301", heuristic=lambda board: manhattan(board) + 0.25)
    steps = list(trace)
    assert len(steps) == trace.answer.expanded == sp.solve("867254301", algorithm="astar").expanded
    assert next(trace, None) is None and trace.answer.heuristic == "<lambda>"
    for step in steps[1:200]:
        board, parent = sp.Board(step.board), steps[step.parent - 1]
        assert moved(sp.Board(parent.board).tiles, (3, 3), step.move) == board.tiles
        assert (step.g, step.h, step.f) == (parent.g + 1, manhattan(board) + 0.25, step.g + step.h)
    assert set(pd.DataFrame(steps[:2])) == {"step", "board", "parent", "move", "g", "h", "f", "frontier"}


def test_a_trace_is_lazy():
    trace = sp.trace(HARD, goal="blank-first", algorithm="iddfs")
    assert [step.step for step in islice(trace, 3)] == [1, 2, 3] and trace.answer is None


@pytest.mark.parametrize("seed", range(12))
def test_an_audit_finds_what_trying_every_board_does(seed):
    generator, truth = random.Random(seed), true_distances((2, 3))
    guesses = {tiles: distance / 2 for tiles, distance in truth.items()}
    guesses[generator.choice(list(truth))] += generator.choice([0.25, 2, 30])
    audit = sp.audit(lambda board: guesses[board.tiles], size=(2, 3))
    moves = [(here, there) for here in truth for way in STEPS if (there := moved(here, (2, 3), way))]
    assert audit.admissible is all(guesses[tiles] <= truth[tiles] for tiles in truth)
    assert audit.consistent is (guesses[solved((2, 3))] == 0 and all(guesses[a] <= guesses[b] + 1 for a, b in moves))
    assert audit.mean_error == pytest.approx(np.mean([abs(guesses[tiles] - truth[tiles]) for tiles in truth]))
    if fault := audit.overestimate:
        assert fault.estimate == guesses[fault.board.tiles] > truth[fault.board.tiles] == fault.distance
    if (fault := audit.inconsistency) and fault.neighbour:
        assert (fault.board.tiles, fault.neighbour.tiles) in moves and fault.estimate > fault.neighbour_estimate + 1


def test_an_audit_tries_every_3x3_board():
    own, built_in = sp.audit(manhattan), sp.audit("manhattan")
    assert own == built_in and (own.boards, own.admissible, own.consistent) == (181_440, True, True)
    assert not sp.audit(manhattan, size=(2, 3), metric="multi").admissible


def test_a_sample_can_refute_but_not_prove():
    boards = sp.scramble(size=4, count=5, seed=1, distance=20)
    assert (sp.audit(manhattan, boards).admissible, sp.audit(manhattan, boards).consistent) == (None, None)
    assert sp.audit(lambda board: 1.1 * manhattan(board), boards).overestimate.distance == 1
