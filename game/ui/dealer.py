"""Keeps a deal of each difficulty ready, so that a new game never waits for its proof."""

from functools import partial
from random import Random

from game.coach.grades import pick_deal
from game.coach.task import finish
from game.profile.settings import CHOICES
from game.ui.jobs import Jobs


class Dealer:
    def __init__(self, random: Random) -> None:
        self.jobs = Jobs()
        self._random = random
        self._ready: dict[str, int] = {}
        for difficulty in reversed(CHOICES["difficulty"]):
            self._prepare(str(difficulty))

    def take(self, difficulty: str) -> int:
        number = self._ready.pop(difficulty, None) or finish(pick_deal(difficulty, self._random))
        self._prepare(difficulty)
        return number

    def _prepare(self, difficulty: str) -> None:
        keep = partial(self._ready.__setitem__, difficulty)
        self.jobs.start(difficulty, pick_deal(difficulty, self._random), keep)
