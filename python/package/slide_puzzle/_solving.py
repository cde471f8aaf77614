"""Solutions, distances and scrambles."""

import secrets
import warnings
from collections.abc import Iterator, Sequence
from typing import Any, Final, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _core, _sources
from ._board import stacked
from ._keywords import BatchSolving, Listing, Measuring, Scrambling, Solving, checked, guarded, keeping, raise_any
from ._results import Answer, Answers, answer_of
from ._sources import BoardLike, Boards

UNSOLVABLE: Final = _core.UNSOLVABLE
UNPROVEN: Final = _core.UNPROVEN


def solve(board: BoardLike, **keywords: Unpack[Solving]) -> Answer:
    """Finds the fewest moves that solve a board. Above 16 cells it finds few, and says how near the fewest they are.

    >>> solve("283104765", goal="snail").moves
    'ULDR'

    Args:
        board: Text, rows or a flat list of tiles, an integer array, a Board, or the Path of a file or a screenshot.
            0 is the blank.
        goal: "blank-last" (the default), "blank-first", "snail" or a board, which may have "?" for any tile.
        size: 4, (3, 4) or "3x4". Only a flat board that is not square needs it.
        puzzle: "tiles", or for whole pieces "blocks" (Klotski) or "cars" (Rush Hour).
        metric: "single", or "multi" to count a slide of several tiles as one move. Blocks and cars have "piece",
            "straight" and "single".
        notation: Moves name the way the "blank" goes, the way the "tile" goes, or the tiles' "numbers".
        algorithm: "auto", "bfs", "bidirectional", "dfs", "iddfs", "ucs", "astar", "idastar", "korf" or "greedy".
        heuristic: A name such as "manhattan", a function from a Board to a number, or a `batched` one. Alone, it
            asks for A*.
        weight: Runs weighted A*.
        goal_test: Whether BFS tests a state "early", when it is generated, or "late".
        move_order: The order in which a named algorithm tries moves, such as "UDLR".
        stats: Whether a named algorithm finds its greatest depth and frontier.
        optimal: Whether to go on, beyond the effort, until the solution is proven shortest.
        effort: How much work goes into a board whose proof may be out of reach: "quick", "normal" or "thorough".
        time_limit: Seconds for each board. A search that a limit stops says so in `reason`.
        node_limit: Expanded states for each board.
        memory_limit: Bytes, or a size such as "500M". The default is half the memory, and at most 4 GiB.
        threads: The most threads to use. The default is one for each core.
        cache_dir: Where large tables are kept. The default is the command's folder.
        no_cache: Whether to leave the disk alone.
        progress: True for a bar, or a function that takes a text, how much is done and of how much.
    """
    given = checked("solve", Solving, keywords)
    with guarded(given):
        answers, error = _core.solve([_sources.one(board)], False, given)
    raise_any(error)
    return answer_of(*answers[0], given)


def solve_batch(boards: Boards, **keywords: Unpack[BatchSolving]) -> list[Answer]:
    """Solves many boards on all cores, with the keywords of `solve`.

    `boards` is an array of shape (n, rows, columns) or (n, cells), any iterable of boards, or a text or a Path that
    holds them. For those two, `pairs=True` reads each board's goal after it, and `column` names a CSV or JSON field.

    An exception, Ctrl-C's too, carries the answers so far as `partial`.
    """
    answers: Sequence[Answer] = []
    with keeping(lambda: answers):
        given = checked("solve_batch", BatchSolving, keywords)
        with guarded(given):
            solved, error = _core.solve(_sources.many(boards), True, given)
        answers = Answers(solved, given)
        raise_any(error)
        return list(answers)


def distances(boards: Boards, **keywords: Unpack[Measuring]) -> NDArray[np.int64]:
    """The fewest moves for each board, or -1 if it is unsolvable. The input and keywords are as for `solve_batch`.

    >>> distances(["867254301", "123456870"])
    array([31, -1])

    A distance that was not proven, because of a limit or of a board's size, is -2 and brings a warning.
    """
    found = np.empty(0, np.int64)
    with keeping(lambda: found):
        given = checked("distances", Measuring, keywords)
        with guarded(given):
            data, error = _core.distances(_sources.many(boards), given)
        found = np.frombuffer(data, np.int64)
        raise_any(error)
    if unproven := np.count_nonzero(found == UNPROVEN):
        advice = "raise the limits, or give optimal=True; solve_batch has lengths without a proof"
        message = f"{unproven:,} of {len(found):,} distances are not proven, and stand as {UNPROVEN}: {advice}"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    return found


def all_shortest(board: BoardLike, **keywords: Unpack[Listing]) -> Iterator[Answer]:
    """Every shortest solution, as it is found. The keywords are as for `solve`.

    >>> [answer.moves for answer in all_shortest([[0, 3], [2, 1]])]
    ['DRULDR', 'RDLURD']

    An unsolvable board has one answer that says so. If a limit cuts the list short, the last status is "stopped".
    """
    given = checked("all_shortest", Listing, keywords)
    with guarded():
        stream = _core.all_shortest(_sources.one(board), given)

    def answers() -> Iterator[Answer]:
        with guarded():
            yield from (Answer(record, verdict) for record, verdict in stream)

    return answers()


def scramble(
    layout: BoardLike | None = None,
    *,
    count: int = 1,
    seed: int | None = None,
    distance: int | tuple[int, int] | range | None = None,
    distinct: bool = False,
    unsolvable: bool = False,
    **keywords: Unpack[Scrambling],
) -> NDArray[Any]:
    """Random solvable boards, as an array of shape (count, rows, columns). They are 3x3 unless `size` or `goal` says.

    >>> distances(scramble(count=3, distance=12))
    array([12, 12, 12])

    If the tiles have names, the array holds objects.

    Args:
        layout: Blocks or cars whose states to draw from. With none, each board of theirs is a new layout.
        seed: Gives the same boards on every platform, and as `slide scramble` does.
        distance: The fewest moves that solve each board: a number, a range, or the least and the most.
        distinct: Whether no board may come twice.
        unsolvable: Whether to make unsolvable boards instead.
    """
    given = checked("scramble", Scrambling, keywords)
    if isinstance(distance, range):
        if distance.step != 1 or not distance:
            raise ValueError("distance: a range must have a step of 1, and not be empty")
        distance = (distance[0], distance[-1])
    ends = distance if distance is None or np.ndim(distance) else (distance, distance)
    given.update(count=count, distance=ends, distinct=distinct, unsolvable=unsolvable)
    given.update(seed=secrets.randbits(64) if seed is None else seed)
    with guarded(given):
        return stacked(*_core.scramble(None if layout is None else _sources.one(layout), given))
