"""Keeps a deal of each difficulty and an endless puzzle ready, so that none is waited for."""

from functools import partial
from random import Random

from game.coach.grades import find_deal
from game.coach.task import Task, finish
from game.engine.deals import OpenDeal
from game.puzzles.making import make
from game.puzzles.puzzle import Puzzle
from game.store.settings import CHOICES
from game.ui.jobs import Jobs


class Dealer:
    def __init__(self, random: Random) -> None:
        self.jobs = Jobs()
        self._random = random
        self._ready: dict[str, int | OpenDeal] = {}
        self._puzzle: Puzzle | None = None
        self._technique: str | None = None  # that endless puzzles must need
        self._aim: int | None = None  # the rating of the puzzle last asked for
        for difficulty in reversed(CHOICES["difficulty"]):
            self._prepare(str(difficulty))

    def is_ready(self, difficulty: str) -> bool:
        return difficulty in self._ready

    def wait_for(self, difficulty: str) -> Task[None]:
        """Work on that difficulty's next deal until it is ready."""
        while not self.is_ready(difficulty):
            self.jobs.hurry(difficulty, 1)
            yield

    def seed(self) -> int:
        """Pick the seed of a new run, short enough to be read out."""
        return self._random.randrange(10**5, 10**9)

    def take(self, difficulty: str) -> int | OpenDeal:
        deal = self._ready.pop(difficulty, None) or finish(find_deal(difficulty, self._random))
        self._prepare(difficulty)
        return deal

    def take_puzzle(self, rating: int) -> Puzzle:
        """Return the puzzle that is ready, even if a result has moved the rating since."""
        puzzle, self._puzzle, self._aim = self._puzzle, None, None
        puzzle = puzzle or finish(make(rating, self._random, self._technique))
        self.prepare_puzzle(rating)
        return puzzle

    def practise(self, technique: str | None) -> None:
        """Make only puzzles that need this technique from now on, or with None any."""
        if technique != self._technique:
            self._technique, self._puzzle, self._aim = technique, None, None
            self.jobs.cancel("puzzle")

    @property
    def has_puzzle(self) -> bool:
        return self._puzzle is not None

    def wait_for_puzzle(self) -> Task[None]:
        """Work on the puzzle that is being prepared until it is ready."""
        while "puzzle" in self.jobs:
            self.jobs.hurry("puzzle", 1)
            yield

    def prepare_puzzle(self, rating: int) -> None:
        if rating != self._aim:
            self._aim = rating
            self.jobs.start(
                "puzzle",
                make(rating, self._random, self._technique),
                partial(setattr, self, "_puzzle"),
            )

    def _prepare(self, difficulty: str) -> None:
        keep = partial(self._ready.__setitem__, difficulty)
        self.jobs.start(difficulty, find_deal(difficulty, self._random), keep)
