"""Achievements. Each follows from what is stored, so games from before there were any count."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.features import gathered
from game.i18n import dates
from game.modes import dailies
from game.modes.facts import Earned
from game.store.logs import Logs
from game.store.profile import Profile


class Progress(NamedTuple):
    done: int
    goal: int = 1

    @property
    def earned(self) -> bool:
        return self.done >= self.goal


Measure = Callable[[Logs], Progress]


class Family(NamedTuple):
    """A group of achievements, whose badges share a frame."""

    name: str
    title: str


DAILY = Family("daily", dailies.DAILY)


class Achievement(NamedTuple):
    """Something to earn. Its badge is the drawing of that name in `assets/badges/`."""

    name: str
    family: Family
    title: str
    aim: str
    measure: Measure
    # A setting and its value. Only ever for looks: nothing that helps anyone play is locked.
    unlocks: tuple[str, str] | None = None


def all_achievements() -> tuple[Achievement, ...]:
    return gathered("achievements", "ACHIEVEMENTS")


def progress_of(logs: Logs) -> dict[Achievement, Progress]:
    """Return each achievement's progress. One that has been announced stays earned."""
    found = {each: each.measure(logs) for each in all_achievements()}
    return {
        each: Progress(goal if logs.fact(Earned, each.name) else min(int(done), goal), goal)
        for each, (done, goal) in found.items()
    }


def news(logs: Logs) -> list[Achievement]:
    """Return the achievements that are earned but not yet announced."""
    earned = (each for each, progress in progress_of(logs).items() if progress.earned)
    return [each for each in earned if not logs.fact(Earned, each.name)]


def locked(logs: Logs) -> dict[tuple[str, str], Achievement]:
    """Return the tables and card backs still to be won, with the achievement that wins each."""
    unearned = (each for each, progress in progress_of(logs).items() if not progress.earned)
    return {each.unlocks: each for each in unearned if each.unlocks}


def keep(profile: Profile, earned: Iterable[Achievement]) -> None:
    """Store these achievements as earned today."""
    for each in earned:
        profile.note(Earned(each.name, dates.today().isoformat()))
