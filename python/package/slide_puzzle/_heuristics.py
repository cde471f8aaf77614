"""Heuristics written in Python, and how the core calls them."""

import functools
import operator
from collections.abc import Callable
from typing import Any, SupportsFloat, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._board import Board, stacked
from ._sources import Shape

ArrayFunction: TypeAlias = Callable[[NDArray[Any]], ArrayLike]
# A name, what the core calls, and the size of a batch if it takes any.
Estimator: TypeAlias = tuple[str, Callable[..., object], int | None]

_USUAL_SIZE = 256
_LARGEST_SIZE = 1_000_000


class Batched:
    """A heuristic that `batched` has marked. Calling it calls the function."""

    def __init__(self, function: ArrayFunction, size: int) -> None:
        if not callable(function):
            raise TypeError(f"batched() takes a function, not {type(function).__name__}; a size is given as size=")
        if not 1 <= operator.index(size) <= _LARGEST_SIZE:
            raise ValueError(f"size: expected a number of boards from 1 to {_LARGEST_SIZE:,}")
        functools.update_wrapper(self, function, updated=())
        self.function, self.size, self.__name__ = function, size, _name(function)

    def __call__(self, boards: NDArray[Any]) -> ArrayLike:
        return self.function(boards)

    def _estimate(self, data: bytearray, shape: Shape, names: list[str]) -> NDArray[np.float64]:
        boards = stacked(data, shape, names)
        count = len(boards)
        estimates = np.asarray(self.function(boards))
        if estimates.dtype.kind not in "biuf":
            raise TypeError(f"{self.__name__} gives an array of {estimates.dtype}, not of numbers")
        # A network's last layer often leaves a column.
        if estimates.shape not in ((count,), (count, 1)):
            raise ValueError(f"{self.__name__} gives the shape {estimates.shape} for {count} boards, not ({count},)")
        return np.ascontiguousarray(estimates, np.float64)


Heuristic: TypeAlias = Callable[[Board], SupportsFloat] | Batched


@overload
def batched(function: ArrayFunction, *, size: int = ...) -> Batched: ...
@overload
def batched(function: None = None, *, size: int = ...) -> Callable[[ArrayFunction], Batched]: ...
def batched(
    function: ArrayFunction | None = None, *, size: int = _USUAL_SIZE
) -> Batched | Callable[[ArrayFunction], Batched]:
    """Marks a heuristic that takes an array of up to `size` boards, and returns a number for each.

    >>> import numpy as np
    >>> @batched(size=100)
    ... def misplaced(boards):
    ...     return ((boards != [[1, 2], [3, 0]]) & (boards != 0)).sum(axis=(1, 2))
    >>> misplaced(np.array([[[1, 2], [0, 3]]]))
    array([1])

    The array has the shape (n, rows, columns), as `scramble`'s has.
    """
    return functools.partial(Batched, size=size) if function is None else Batched(function, size)


def estimator(heuristic: Heuristic) -> Estimator:
    if isinstance(heuristic, Batched):
        return heuristic.__name__, heuristic._estimate, heuristic.size
    return _name(heuristic), lambda tiles, shape: heuristic(Board._of(tiles, shape)), None


def _name(function: object) -> str:
    return str(getattr(function, "__name__", type(function).__name__))
