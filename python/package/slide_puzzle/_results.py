"""What the functions return. Each holds plain data, and so pickles."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

from . import _core
from ._board import Board
from ._drawing import framed
from ._pickling import migrated, restored, stored


class Record(Mapping[str, Any]):
    """Named fields, as attributes and as a mapping."""

    __slots__ = ("__dict__", "_sentences")
    _sentences: tuple[str, ...]

    def __init__(self, fields: Mapping[str, Any], *sentences: str) -> None:
        vars(self).update(fields)
        object.__setattr__(self, "_sentences", sentences)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a result cannot change; dict() makes a copy that can")

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self.items())})"

    def __getstate__(self) -> tuple[Any, ...]:
        return stored(vars(self), self._sentences)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        fields, sentences = restored(state)
        Record.__init__(self, migrated(fields), *sentences)


class Judged(Record):
    """A record with a verdict."""

    @property
    def verdict(self) -> str:
        """The result in words."""
        return self._sentences[0]

    def __str__(self) -> str:
        return self.verdict

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {' '.join(self.verdict.splitlines())}>"

    def _replay(self, *plays: tuple[str, str, list[int], str]) -> str | None:
        keywords = {name: self[name] for name in ("puzzle", "metric", "notation")}
        page = _core.replay(self["board"], self["goal"], plays, keywords)
        return framed(page, "Replay of the moves", self.verdict)


class Answer(Judged):
    """What was found out about one board: the fields of `slide solve --format json`, and a verdict."""

    board: str
    goal: str
    status: str
    """One of solved, unsolvable and stopped."""
    length: int | None
    optimal: bool | None
    """Whether it is proven that no solution is shorter."""
    lower_bound: int | None
    moves: str | None
    notation: str | None
    algorithm: str
    heuristic: str | None
    weight: float | None
    expanded: int
    generated: int
    stored: int
    seconds: float
    reason: str | None
    """The limit that ended the search or made it do with less."""
    error: None
    label: str | None
    max_depth: int | None
    max_frontier: int | None
    metric: str
    puzzle: str

    def _repr_html_(self) -> str | None:
        return self._replay(("Solution", self.moves or "", [], self.verdict))


class Review(Judged):
    """How a solve compares with the best: the fields of `slide review --format json`, and a verdict."""

    board: str
    length: int
    best: int | None
    optimal: bool
    """Whether the best is proven shortest."""
    moves: str | None
    """The best solution."""
    wasted: list[int]
    """The numbers of the wasted moves, from 1."""
    goal: str
    lower_bound: int
    notation: str | None
    metric: str
    reason: str | None
    label: str | None
    puzzle: str

    def _repr_html_(self) -> str | None:
        verdict, on_best, solve = self._sentences
        return self._replay(
            ("The solve", solve, self.wasted, verdict), ("The best found", self.moves or "", [], on_best)
        )


class Check(Judged):
    """The fields of `slide check --format json`, and a verdict. It is true if the answer is yes."""

    board: str
    goal: str
    solvable: bool | None
    solves: bool | None
    length: int | None
    illegal_move: int | None
    error: None
    label: str | None
    metric: str
    puzzle: str
    correct: bool | None
    fewest: int | None

    def __bool__(self) -> bool:
        return bool(self.solvable if self.solves is None else self.correct)


class Census(Record):
    """How many boards lie at each distance from a goal. It prints as a histogram."""

    goal: str
    counts: list[int]
    """The number of boards at distance 0, 1, 2 and so on."""
    hardest: list[Board]

    def __repr__(self) -> str:
        return self._sentences[0].rstrip()


class Step(Record):
    """One expansion: the fields of `slide trace --format json`."""

    step: int
    board: str
    parent: int | None
    move: str | None
    g: int
    h: float | None
    f: float | None
    frontier: int


class Overestimate(NamedTuple):
    """A board whose estimate is above its distance."""

    board: Board
    estimate: float
    distance: int

    def __str__(self) -> str:
        return f"it gives {self.estimate:.10g} for {self.board}, whose distance is {self.distance}"


class Inconsistency(NamedTuple):
    """A move that lowers the estimate by more than 1. With no neighbour, the goal has an estimate above 0."""

    board: Board
    estimate: float
    neighbour: Board | None
    neighbour_estimate: float | None

    def __str__(self) -> str:
        if self.neighbour is None:
            return f"it gives {self.estimate:.10g} for the goal"
        drop = f"from {self.estimate:.10g} to {self.neighbour_estimate:.10g}"
        return f"it falls {drop} in the one move from {self.board} to {self.neighbour}"


class Audit(Record):
    """What was found out about a heuristic."""

    heuristic: str
    admissible: bool | None
    """Whether it never overestimates. None if only some boards were tried and none showed a fault."""
    consistent: bool | None
    """Likewise, whether no move lowers it by more than 1, and it is at most 0 at the goal."""
    overestimate: Overestimate | None
    inconsistency: Inconsistency | None
    boards: int
    """How many were tried."""
    exhaustive: bool
    too_high: int
    """On how many boards it overestimates."""
    exact: int
    """On how many it gives the distance."""
    mean_estimate: float
    mean_distance: float
    mean_error: float

    def __repr__(self) -> str:
        def finding(quality: str, fault: object) -> str:
            if fault is not None:
                return f"Not {quality}: {fault}."
            return f"{quality.capitalize()}." if self.exhaustive else f"Perhaps {quality}: these boards show no fault."

        return "\n".join(
            [
                f"{self.heuristic}, on {'all ' if self.exhaustive else ''}{self.boards:,} boards:",
                finding("admissible", self.overestimate),
                finding("consistent", self.inconsistency),
                f"Its mean is {self.mean_estimate:.2f}, and the mean distance {self.mean_distance:.2f}.",
                f"It is exact on {self.exact:,} and too high on {self.too_high:,}.",
            ]
        )

    def _repr_html_(self) -> str:
        heading, *lines = map(escape, repr(self).splitlines())
        faults = {1: self.overestimate, 2: self.inconsistency}
        parts = [f"<p><b>{heading}</b></p>"]
        for number, line in enumerate(lines, 1):
            boards = [part._repr_html_() or "" for part in faults.get(number) or () if isinstance(part, Board)]
            parts.append(f'<p>{line}</p><div style="display:flex;flex-wrap:wrap;gap:0 1em">{"".join(boards)}</div>')
        return "".join(parts)


class Comparison(list[dict[str, Any]]):
    """A record for each board and search, as `slide compare --format json` has them. It prints as a table of means."""

    def __init__(self, records: Iterable[dict[str, Any]] = (), table: str = "", page: str | None = None) -> None:
        super().__init__(records)
        self._table, self._page = table.rstrip(), page

    def __repr__(self) -> str:
        return self._table or super().__repr__()

    def _repr_html_(self) -> str | None:
        return framed(self._page, "The searches compared", self._table)

    def __getstate__(self) -> tuple[Any, ...]:
        return stored(self._table, self._page)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._table, self._page = restored(state)
        self[:] = map(migrated, self)


def answer_of(record: dict[str, Any], verdict: str, keywords: Mapping[str, Any]) -> Answer:
    """The record calls a heuristic in Python by its function's name."""
    if "own_heuristic" in keywords and record["heuristic"] is not None:
        record["heuristic"] = keywords["own_heuristic"][0]
    return Answer(record, verdict)


class Answers(Sequence[Answer]):
    """Answers that are made when they are asked for. They pickle as a list."""

    def __init__(self, solved: _core.Answers, keywords: Mapping[str, Any]) -> None:
        self._solved, self._keywords = solved, keywords

    def __len__(self) -> int:
        return len(self._solved)

    def __getitem__(self, index: Any) -> Any:
        place = range(len(self._solved))[index]
        if isinstance(place, range):
            return [self[one] for one in place]
        return answer_of(*self._solved[place], self._keywords)

    def __repr__(self) -> str:
        return f"<{len(self):,} answers>"

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self[:],)
