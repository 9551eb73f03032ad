"""What is stored of 1.1's runs, by the names that it had."""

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
