"""What is stored of Double or Quits: each run as it last stood, and how it ended."""

from collections.abc import Iterable

from game.profile.schema import Run, RunEnd, RunFact

__all__ = ["BEST_KEPT", "INITIALS", "NORMAL", "RELAXED", "RunLog"]

NORMAL, RELAXED = "normal", "relaxed"
BEST_KEPT = 10
INITIALS = 3


class RunLog:
    def __init__(self, facts: Iterable[RunFact] = ()) -> None:
        self.runs: dict[str, Run] = {}  # by attempt, the one last played last
        self.ends: dict[str, RunEnd] = {}  # by id: two windows can each end the same run
        self.merge(facts)

    def add(self, fact: RunFact) -> None:
        if isinstance(fact, RunEnd):
            self.ends[fact.id] = fact
        else:
            self.runs.pop(fact.attempt, None)
            self.runs[fact.attempt] = fact

    def merge(self, facts: Iterable[RunFact]) -> None:
        """What is here already may be later than the store's copy, and stays in front."""
        here: list[RunFact] = [*self.runs.values(), *self.ends.values()]
        for fact in (*facts, *here):
            self.add(fact)

    def unfinished(self) -> list[Run]:
        """The one last played comes first. An end at an earlier level was another window's."""
        ends = sorted(self.ends.values(), key=lambda end: end.level)
        ended = {end.attempt: end.level for end in ends}
        runs = reversed(self.runs.values())
        return [run for run in runs if run.level > ended.get(run.attempt, 0)]

    def best(self, pace: str) -> list[RunEnd]:
        """Of two equal scores, the earlier keeps its place."""
        ends = (end for end in self.ends.values() if end.pace == pace and end.score)
        return sorted(ends, key=lambda end: (-end.score, end.day))[:BEST_KEPT]

    def best_score(self, pace: str = NORMAL) -> int:
        return next((end.score for end in self.best(pace)), 0)

    @property
    def initials(self) -> str:
        """Those last given."""
        return next((end.initials for end in reversed(self.ends.values()) if end.initials), "")
