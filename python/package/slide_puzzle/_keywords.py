"""The keywords that functions share, and what is done around each call to the core."""

import difflib
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypedDict

from . import _core, _sources
from ._heuristics import Heuristic, estimator
from ._progress import Bar
from ._sources import BoardLike, Shape


class Target(TypedDict, total=False):
    puzzle: str | None
    goal: BoardLike | None
    size: int | Shape | str | None


class Counting(TypedDict, total=False):
    metric: str | None


class Style(TypedDict, total=False):
    notation: str | None


class Framing(TypedDict, total=False):
    pairs: bool
    column: str | None
    header: bool | None
    index: bool | None


class Aim(TypedDict, total=False):
    optimal: bool
    effort: str | None


class Guidance(TypedDict, total=False):
    heuristic: str | Heuristic | None
    weight: float | None
    goal_test: str | None
    move_order: str | None


class Storage(TypedDict, total=False):
    memory_limit: int | str | None
    threads: int | None
    cache_dir: str | os.PathLike[str] | None
    no_cache: bool


class Limits(Storage, total=False):
    time_limit: float | None
    node_limit: int | None


class Resources(Limits, total=False):
    progress: bool | Callable[[str, int, int | None], object] | None


class Solving(Target, Counting, Style, Aim, Guidance, Resources, total=False):
    algorithm: str | None
    stats: bool


class BatchSolving(Solving, Framing, total=False):
    pass


class Measuring(Target, Counting, Framing, Aim, Resources, total=False):
    pass


class Listing(Target, Counting, Style, Limits, total=False):
    pass


class Scrambling(Target, Counting, Resources, total=False):
    pass


class Comparing(Target, Counting, Style, Framing, Guidance, Resources, total=False):
    stats: bool


class Sweeping(Target, Counting, Guidance, Resources, total=False):
    stats: bool


class Checking(Target, Counting, Style, Aim, Limits, total=False):
    shortest: bool


class Tracing(Target, Counting, Style, Guidance, Limits, total=False):
    algorithm: str | None


class Auditing(Target, Counting, Framing, Resources, total=False):
    pass


class Reviewing(Target, Counting, Style, Aim, Resources, total=False):
    pass


class Playing(Target, Counting, Style, Storage, total=False):
    effort: str | None


def checked(function: str, group: type, given: Mapping[str, Any]) -> dict[str, Any]:
    """The keywords as the core takes them, if all are in `group`."""
    known = group.__annotations__
    for name in given.keys() - known.keys():
        hint = "".join(f"; did you mean {near!r}?" for near in difflib.get_close_matches(name, known, 1, 0.7))
        raise TypeError(f"{function}() takes no keyword {name!r}{hint}")
    keywords = dict(given)
    if keywords.get("goal") is not None:
        keywords["goal"] = _sources.one(keywords["goal"], "goal: ")
    if callable(keywords.get("heuristic")):
        keywords["own_heuristic"] = estimator(keywords.pop("heuristic"))
    progress = keywords.pop("progress", None)
    if callable(progress):
        keywords["progress"] = progress
    elif progress not in (None, False, True):
        raise TypeError(f"progress: expected True, False or a function, not {type(progress).__name__}")
    elif progress:
        keywords["progress"] = Bar()
    return keywords


@contextmanager
def guarded(keywords: Mapping[str, Any] | None = None) -> Iterator[None]:
    """Turns a panic into an ordinary exception, and takes the progress bar away."""
    try:
        yield
    except _core.Panic as panic:
        _core.forget_solvers()
        raise RuntimeError(f"a bug in slide_puzzle stopped this call: {panic}") from None
    finally:
        if keywords and isinstance(bar := keywords.get("progress"), Bar):
            bar.close()


@contextmanager
def keeping(so_far: Callable[[], object]) -> Iterator[None]:
    """What was answered before an exception goes with it: as `slide_partial`, and as `partial` if that name is free."""
    try:
        yield
    except BaseException as error:
        fields = vars(error)
        is_ours = "slide_partial" in fields and fields.get("partial") is fields["slide_partial"]
        fields["slide_partial"] = so_far()
        if is_ours or not hasattr(error, "partial"):
            fields["partial"] = fields["slide_partial"]
        raise


def raise_any(error: BaseException | None) -> None:
    """Raises the exception that ended the core's work, if one did."""
    if error is not None:
        raise error
