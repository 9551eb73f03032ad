"""Checks a stored fact against its annotations.

A field is a `str`, `int`, `float`, `bool` or a tuple of one type, or one of those or None.
`Annotated` narrows it, by a collection of the values allowed or by a function that says yes or no.
"""

import os
import re
from collections.abc import Callable
from datetime import date
from types import NoneType
from typing import Annotated, Any, get_args, get_origin

from game.engine.rules import MOVES


def _is_day(text: str) -> bool:
    return date.fromisoformat(text).isoformat() == text


Id = Annotated[str, re.compile("[0-9a-f]{16}").fullmatch]
Day = Annotated[str, _is_day]
Moves = Annotated[str, lambda moves: not moves.strip(MOVES)]
Seconds = Annotated[float, lambda seconds: 0 <= seconds <= 1e9]


def fresh_id() -> str:
    """Make a random `Id`."""
    return os.urandom(8).hex()


def reader(annotation: Any) -> Callable[[Any], Any]:
    """Return a function that turns a JSON value into that type, or raises an error.

    >>> reader(tuple[Annotated[int, range(5)] | None, ...])([4, None])
    (4, None)
    """
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        plain, allowed = reader(parts[0]), getattr(parts[1], "__contains__", parts[1])
        return lambda value: _passed(value := plain(value), allowed(value))
    if origin is tuple:
        item = reader(parts[0])
        return lambda value: tuple(map(item, _passed(value, type(value) is list)))
    if NoneType in parts:
        some = reader(parts[0])
        return lambda value: None if value is None else some(value)
    if hasattr(annotation, "_fields"):
        fields = {name: reader(each) for name, each in annotation.__annotations__.items()}
        return lambda state: annotation(**{n: fields[n](v) for n, v in dict(state).items()})
    if annotation is str:
        return lambda value: _passed(value, str.isprintable(value))
    if annotation is float:
        return lambda value: float(_passed(value, type(value) in (int, float)))
    return lambda value: _passed(value, annotation in (Any, type(value)))


def _passed(value: Any, test: object) -> Any:
    if not test:
        raise ValueError(f"Doublets never stores {value!r} there.")
    return value
