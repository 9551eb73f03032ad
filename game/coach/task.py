"""Long work in short steps, so that the caller decides when to go on and when to drop it."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar, cast

T = TypeVar("T")

# Yields about every millisecond, and returns its answer.
Task: TypeAlias = Generator[None, None, T]


def finish(task: Task[T]) -> T:
    """Run a task to its end."""
    try:
        while True:
            next(task)
    except StopIteration as end:
        return cast(T, end.value)
