"""The version of what is pickled."""

from typing import Any

VERSION = 1


def stored(*parts: object) -> tuple[Any, ...]:
    return (VERSION, *parts)


def restored(state: tuple[Any, ...]) -> tuple[Any, ...]:
    if state[0] != VERSION:
        raise ValueError(f"this was pickled in format {state[0]!r}, by a later slide_puzzle; upgrade to open it")
    return state[1:]


def migrated(fields: dict[str, Any]) -> dict[str, Any]:
    """The record of an answer or a review. One that was stored with no puzzle is of tiles."""
    if "board" in fields and "metric" in fields:
        fields.setdefault("puzzle", "tiles")
    return fields
