"""Checks, reviews and hints."""

from typing import Unpack

from . import _core, _sources
from ._board import Board
from ._keywords import Checking, Playing, Reviewing, checked, guarded
from ._results import Check, Review
from ._sources import BoardLike


def check(board: BoardLike, moves: str | None = None, **keywords: Unpack[Checking]) -> Check:
    """Says whether a board is solvable or, given `moves`, whether they solve it. The keywords are as for `solve`.

    >>> bool(check("103425786")), check("103425786", "DR2").illegal_move
    (True, 3)

    With `shortest=True` the moves must also be the fewest. If that is not proven either way, `correct` is None.
    """
    given = checked("check", Checking, keywords)
    with guarded():
        return Check(*_core.check(_sources.one(board), moves, given))


def review(board: BoardLike | None, moves: str, **keywords: Unpack[Reviewing]) -> Review:
    """Says how a solve compares with the shortest, and which moves were wasted. The keywords are as for `solve`.

    >>> review("103425786", "LRDLRRD").wasted
    [1, 4]

    With None for the board and a `size`, it is the board that the moves solve.
    """
    given = checked("review", Reviewing, keywords)
    with guarded(given):
        record, verdict, on_best = _core.review(None if board is None else _sources.one(board), moves, given)
    return Review(record, verdict, on_best, moves)


class Hints:
    """Follows a game, and always has a move that leads on to the goal. The keywords are as for `solve`.

    >>> game = Hints("867254301")
    >>> while move := game.hint():
    ...     game.play(move)
    >>> game.solved
    True
    """

    def __init__(self, board: BoardLike, **keywords: Unpack[Playing]) -> None:
        given = checked("Hints", Playing, keywords)
        with guarded():
            self._game = _core.Game(_sources.one(board), given)

    @property
    def board(self) -> Board:
        """The game as it stands."""
        return Board._of(*self._game.board())

    @property
    def solved(self) -> bool:
        return self._game.is_solved()

    @property
    def plan(self) -> str:
        """The moves that would now solve it."""
        with guarded():
            return self._game.plan()

    def hint(self, seconds: float = 0.1) -> str | None:
        """The next move, or None at the goal. It first looks for a shorter plan for up to so many seconds."""
        with guarded():
            return self._game.hint(seconds)

    def play(self, moves: str) -> None:
        """Makes one move or more. If any is illegal it makes none."""
        with guarded():
            self._game.play(moves)

    def __repr__(self) -> str:
        return f"<Hints at {self.board}>"

    def _repr_html_(self) -> str | None:
        return self.board._repr_html_()
