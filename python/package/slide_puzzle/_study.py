"""Comparisons, traces, censuses and audits."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias, Unpack

from . import _core, _sources
from ._board import Board
from ._drawing import framed
from ._heuristics import Estimator, Heuristic, estimator
from ._keywords import Auditing, Comparing, Scrambling, Sweeping, Tracing, checked, guarded, keeping, raise_any
from ._results import Answer, Audit, Census, Comparison, Inconsistency, Overestimate, Step, answer_of
from ._sources import BoardLike, Boards, Source

Search: TypeAlias = str | Heuristic | tuple[str, Heuristic]


def compare(
    boards: Boards,
    algorithms: str | Heuristic | Iterable[Search] | None = None,
    **keywords: Unpack[Comparing],
) -> Comparison:
    """Runs each search on one board or many, and returns a list of records that `pandas.DataFrame` takes.

    >>> [row["expanded"] for row in compare("103425786", ["bfs", "astar:manhattan"])]
    [7, 3]

    A search is a name such as "bfs" or "astar:manhattan:2", a heuristic function for A*, or a name and a function, as
    in ("greedy", my_heuristic). Each runs on one thread, within 10 seconds and 1 GiB unless the limits say otherwise.
    A record's `search` names it as the table does. The keywords are as for `solve_batch`.
    """
    records: list[dict[str, Any]] = []
    with keeping(lambda: records):
        given = checked("compare", Comparing, keywords)
        with guarded(given):
            sources = _sources.many(boards, may_be_one=True)
            records, table, page, error = _core.compare(sources, _entries(algorithms), given)
        raise_any(error)
    return Comparison(records, table, page)


def sweep(
    algorithms: str | Heuristic | Iterable[Search] | None = None,
    *,
    count: int = 20,
    seed: int = 1,
    max_distance: int | None = None,
    **keywords: Unpack[Sweeping],
) -> Comparison:
    """Runs each search on `count` seeded boards at each even distance, and returns a record of means for each.

    >>> [(row["distance"], row["expanded"]) for row in sweep("astar:manhattan", max_distance=4)]
    [(2, 2.0), (4, 4.0)]

    The searches and the keywords are as for `compare`. With no `max_distance`, it goes as far as ends in seconds.
    """
    records: list[dict[str, Any]] = []
    with keeping(lambda: records):
        given = checked("sweep", Sweeping, keywords) | {"count": count, "seed": seed, "max_distance": max_distance}
        with guarded(given):
            records, table, page, error = _core.sweep(_entries(algorithms), given)
        raise_any(error)
    return Comparison(records, table, page)


def census(layout: BoardLike | None = None, **keywords: Unpack[Scrambling]) -> Census:
    """Counts the boards at each distance from the goal, which is the usual 3x3 unless `size` or `goal` says.

    >>> census(size=2).counts
    [1, 2, 2, 2, 2, 2, 1]

    Of blocks or cars, it counts the states of a `layout`.
    """
    given = checked("census", Scrambling, keywords)
    with guarded(given):
        goal, counts, hardest, text = _core.census(None if layout is None else _sources.one(layout), given)
    return Census({"goal": goal, "counts": counts, "hardest": [Board._of(*cells) for cells in hardest]}, text)


def _entries(algorithms: Any) -> list[tuple[str, Estimator | None]]:
    """With none, the core has its usual ones."""
    if algorithms is None:
        return []
    if isinstance(algorithms, str):
        algorithms = algorithms.split(",")
    elif callable(algorithms):
        algorithms = [algorithms]
    entries: list[tuple[str, Estimator | None]] = []
    uses = Counter[tuple[str, str]]()
    for search in algorithms:
        if isinstance(search, str):
            entries.append((search, None))
        elif callable(search) or _is_guided(search):
            algorithm, heuristic = ("astar", search) if callable(search) else search
            name, estimate, size = estimator(heuristic)
            # Every lambda has the same name.
            uses[algorithm, name] += 1
            number = uses[algorithm, name]
            entries.append((algorithm, (name if number == 1 else f"{name} {number}", estimate, size)))
        else:
            raise TypeError(f"a search is a name, a function, or a name and a function, not {search!r}")
    if not entries:
        raise ValueError("there are no searches to compare")
    return entries


def _is_guided(search: object) -> bool:
    return isinstance(search, tuple) and len(search) == 2 and isinstance(search[0], str) and callable(search[1])


class Trace(Iterator[Step]):
    """The steps of a search, which runs only a little ahead of them. In a notebook it draws its tree."""

    def __init__(self, source: Source, keywords: dict[str, Any]) -> None:
        self._source, self._keywords = source, keywords
        self._stream = _core.trace(source, keywords)
        self.answer: Answer | None = None
        """How the search ended, once every step has been taken."""

    def __next__(self) -> Step:
        with guarded():
            item = next(self._stream, None)
        if isinstance(item, dict):
            return Step(item)
        if item is not None:
            self.answer = answer_of(item[0], item[1], self._keywords)
        raise StopIteration

    def _repr_html_(self) -> str | None:
        with guarded():
            return framed(_core.trace_page(self._source, self._keywords), "The search tree", "A search tree")


def trace(board: BoardLike, **keywords: Unpack[Tracing]) -> Trace:
    """Runs one search, A* by default, and gives each expansion as it comes. The keywords are as for `solve`.

    >>> [(step.board, step.g, step.h) for step in trace("103425786")]
    [('1 0 3/4 2 5/7 8 6', 0, 3.0), ('1 2 3/4 0 5/7 8 6', 1, 2.0), ('1 2 3/4 5 0/7 8 6', 2, 1.0)]
    """
    given = checked("trace", Tracing, keywords)
    with guarded():
        return Trace(_sources.one(board), given)


def audit(heuristic: Heuristic | str, boards: Boards | None = None, **keywords: Unpack[Auditing]) -> Audit:
    """Holds a heuristic, a function or a built-in one's name, against the true distance of every 3x3 board.

    >>> audit(lambda board: 0, size=2).admissible
    True

    `size` and `goal` choose another puzzle of up to 10 cells. For a larger one give `boards`: it tries those, and the
    boards on a shortest way from each. That can find a fault, but cannot show that there is none. For blocks or cars,
    give one layout, and it tries all of its states.
    """
    if not callable(heuristic) and not isinstance(heuristic, str):
        raise TypeError(f"a heuristic is a function or a name, not {type(heuristic).__name__}")
    given = checked("audit", Auditing, keywords)
    own = None if isinstance(heuristic, str) else estimator(heuristic)
    given.update({"own_heuristic": own} if own else {"heuristic": heuristic})
    with guarded(given):
        found = _core.audit(None if boards is None else _sources.many(boards, may_be_one=True), given)
    overestimate = inconsistency = None
    if fault := found.pop("overestimate", None):
        overestimate = Overestimate(Board._of(*fault[0]), *fault[1:])
    if fault := found.pop("inconsistency", None):
        inconsistency = Inconsistency(Board._of(*fault[0]), fault[1], fault[2] and Board._of(*fault[2]), fault[3])
    no_fault = True if found["exhaustive"] else None
    findings = {
        "heuristic": own[0] if own else heuristic,
        "admissible": False if overestimate else no_fault,
        "consistent": False if inconsistency else no_fault,
        "overestimate": overestimate,
        "inconsistency": inconsistency,
    }
    return Audit(findings | found)
