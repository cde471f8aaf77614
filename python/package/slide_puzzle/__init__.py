"""Shortest solutions to sliding puzzles of any size.

>>> solve([[8, 6, 7], [2, 5, 4], [3, 0, 1]]).length
31

A board is text, nested lists, an integer array or a Board, with 0 for the blank. Keywords have the names of the
`slide` command's options.
"""

import atexit
import os

from . import _core
from ._board import Board
from ._coaching import Hints, check, review
from ._heuristics import batched
from ._picture import read_picture
from ._results import Answer, Audit, Census, Check, Comparison, Inconsistency, Overestimate, Review, Step
from ._solving import UNPROVEN, UNSOLVABLE, all_shortest, distances, scramble, solve, solve_batch
from ._study import Trace, audit, census, compare, sweep, trace

__version__ = _core.VERSION
__all__ = [
    "UNPROVEN",
    "UNSOLVABLE",
    "Answer",
    "Audit",
    "Board",
    "Census",
    "Check",
    "Comparison",
    "Hints",
    "Inconsistency",
    "Overestimate",
    "Review",
    "Step",
    "Trace",
    "all_shortest",
    "audit",
    "batched",
    "census",
    "check",
    "compare",
    "distances",
    "read_picture",
    "review",
    "scramble",
    "solve",
    "solve_batch",
    "sweep",
    "trace",
]

# Stored pickles name these classes, so they must not depend on which file holds them.
for _class in (Answer, Audit, Board, Census, Check, Comparison, Inconsistency, Overestimate, Review, Step):
    _class.__module__ = __name__

atexit.register(_core.before_exit)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_core.before_fork, after_in_child=_core.after_fork)
