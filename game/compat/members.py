"""Ways to give one of today's classes or functions what a release had."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


def gives(*classes: type) -> Callable[[type[T]], type[T]]:
    """Copy the decorated class's public members to each of these classes."""

    def give(old: type[T]) -> type[T]:
        for name, member in vars(old).items():
            for kind in classes if not name.startswith("_") else ():
                setattr(kind, name, member)
        return old

    return give


def alias(kind: type, **new_names: str) -> None:
    """Let a class's members answer to their old names, and a named tuple take them as arguments."""
    for old, new in new_names.items():
        setattr(kind, old, getattr(kind, new))
    if set(new_names.values()) & set(getattr(kind, "_fields", ())):
        kind.__new__ = with_old_arguments(kind.__new__, **new_names)  # type: ignore[assignment]


def with_old_arguments(function: Callable[..., T], **new_names: str) -> Callable[..., T]:
    """Wrap a function so that it takes some of its arguments by their old names."""

    def wrapper(*arguments: Any, **named: Any) -> T:
        return function(*arguments, **{new_names.get(name, name): v for name, v in named.items()})

    old_names, now = {new: old for old, new in new_names.items()}, inspect.signature(function)
    then = [p.replace(name=old_names.get(p.name, p.name)) for p in now.parameters.values()]
    vars(wrapper)["__signature__"] = now.replace(parameters=then)
    return wrapper
