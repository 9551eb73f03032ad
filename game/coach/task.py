"""A task is long work written as a generator, so that its caller can pause or drop it."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar, cast

T = TypeVar("T")
Report = TypeVar("Report")

# Yields about every millisecond, and returns its answer.
Task: TypeAlias = Generator[None, None, T]


def finish(task: Generator[object, None, T]) -> T:
    """Step a task to its end, and return its answer."""
    try:
        while True:
            next(task)
    except StopIteration as end:
        return cast(T, end.value)


def within(steps: int, task: Task[T]) -> Task[T | None]:
    """Return a task's answer, or None if it takes more than this many steps."""
    try:
        for _ in range(steps):
            next(task)
            yield
    except StopIteration as end:
        return cast(T, end.value)
    return None


def metered(task: Task[T]) -> Task[tuple[T, int]]:
    """Return a task's answer and how many steps it took, counting the last, short one."""
    steps = 0
    while True:
        steps += 1
        try:
            next(task)
        except StopIteration as end:
            answer = cast(T, end.value)
            break
        yield
    yield
    return answer, steps


def reporting(report: Report, task: Generator[object, None, T]) -> Generator[Report, None, T]:
    """Wrap a task so that it yields `report` at every step."""
    try:
        while True:
            next(task)
            yield report
    except StopIteration as end:
        return cast(T, end.value)


def quietly(task: Generator[object, None, T]) -> Task[T]:
    """Turn a generator that yields its progress into a plain task, which yields None."""
    return reporting(None, task)
