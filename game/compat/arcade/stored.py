"""What is stored of 1.1's runs, by the names that it had."""

from game.compat.members import gives
from game.profile.facts.old_runs import BEST_KEPT, LIVES, NORMAL, RELAXED, how_far, is_touched
from game.profile.facts.old_runs import OldRun as Run
from game.profile.facts.old_runs import OldRunEnd as RunEnd
from game.profile.facts.old_runs import OldRunLog as RunLog
from game.profile.facts.runs import INITIALS

__all__ = [
    "BEST_KEPT",
    "INITIALS",
    "LIVES",
    "NORMAL",
    "RELAXED",
    "Run",
    "RunEnd",
    "RunLog",
    "how_far",
    "is_touched",
]


@gives(RunLog)
class _RunLog(RunLog):
    @property
    def runs(self) -> dict[str, Run]:
        """The runs by attempt, the one last played last."""
        return {run.attempt: run for run in self.all(Run)}

    @property
    def ends(self) -> dict[str, RunEnd]:
        """The ends of runs by id, the latest last."""
        return {end.id: end for end in self.all(RunEnd)}

    def best_score(self, pace: str = NORMAL) -> int:
        ends = (end.fact for end in self.every(RunEnd))
        return max((end.score for end in ends if end.pace == pace), default=0)
