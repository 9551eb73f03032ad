"""Runs the coach's searches a little at a time, between frames."""

from collections.abc import Callable, Generator
from functools import partial
from time import perf_counter
from typing import Any, Protocol, TypeVar, cast

from game.coach.task import Task, finish

_REPORT_EVERY = 0.04  # of the whole: each report costs a frame's drawing


class _Report(Protocol):
    @property
    def progress(self) -> float: ...


T = TypeVar("T")
R = TypeVar("R", bound=_Report)


def followed(search: Generator[R, None, T], hear: Callable[[R], object]) -> Task[T]:
    """Wrap a search that yields its findings as a task that passes some of them to `hear`."""
    heard = 0.0
    try:
        while True:
            report = next(search)
            if report.progress >= heard + _REPORT_EVERY:
                heard = report.progress
                hear(report)
            yield
    except StopIteration as end:
        return cast(T, end.value)


class Jobs:
    def __init__(self) -> None:
        self._running: dict[str, tuple[Task[Any], Callable[[Any], object]]] = {}
        self.ready: dict[str, Any] = {}  # answers found ahead of need, by their jobs' names

    def __bool__(self) -> bool:
        return bool(self._running)

    def __contains__(self, name: str) -> bool:
        return name in self._running

    def start(self, name: str, task: Task[T], done: Callable[[T], object]) -> None:
        """Start a job, in place of any of that name. The newest runs first, as it is awaited."""
        self._running.pop(name, None)
        self._running[name] = (task, done)

    def cancel(self, name: str) -> None:
        self._running.pop(name, None)

    def hurry(self, name: str, steps: int) -> None:
        """Give that job a start now, for an answer that should be in the very next frame."""
        for _ in range(steps):
            if name not in self._running or self._step(name):
                return

    def prepare(self, name: str, search: Task[object]) -> None:
        """Start a slow search now, so that its answer need not be waited for."""
        self.start(name, search, partial(self.ready.__setitem__, name))

    def wait_for(self, name: str, search: Callable[[], Task[object]]) -> Task[None]:
        if name not in self and name not in self.ready:
            self.prepare(name, search())
        while name not in self.ready:
            self.hurry(name, 1)
            yield

    def take(self, name: str, search: Callable[[], Task[T]]) -> T:
        """Return an answer, finding it now if none is ready, and start on the next."""
        found = self.ready.pop(name, None) or finish(search())
        self.prepare(name, search())
        return found

    def clear(self) -> None:
        self._running.clear()

    def work(self, until: float) -> bool:
        """Take steps until that `perf_counter` time, at least one. Return whether a job ended."""
        while self._running:
            if self._step(next(reversed(self._running))):
                return True
            if perf_counter() >= until:
                break
        return False

    def _step(self, name: str) -> bool:
        task, done = self._running[name]
        try:
            next(task)
        except StopIteration as end:
            if self._running.pop(name, None):  # unless it has cancelled itself
                done(end.value)
            return True
        return False
