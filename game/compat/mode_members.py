"""The members and arguments that the modes have lost."""

from game.coach.task import Task
from game.compat.members import alias, gives, with_old_arguments
from game.engine.deals import Deal
from game.engine.history import Game
from game.modes.achievements import measure_all
from game.modes.attempt import Attempt
from game.modes.classic import ClassicMode
from game.modes.finding_par import find_par
from game.modes.games_going import Places
from game.modes.mode import Standing
from game.modes.puzzles.kinds import MODES, mode_for
from game.modes.puzzles.solving import Solving
from game.profile.player_profile import Profile

alias(Places, take_up_import="catch_up")
measure = with_old_arguments(measure_all, marks="honours")


@gives(ClassicMode)
class _Classic(ClassicMode):
    def size_up(self) -> Task[None]:
        return find_par(self.attempt)


@gives(Solving)
class _Solving(Solving):
    """One class once played every kind of puzzle."""

    def standing(self, shown: Game) -> Standing:
        return mode_for(self._profile, self.saved).standing(shown)

    @property
    def rated(self) -> bool:  # type: ignore[override]
        return vars(MODES[self.saved.kind]).get("rated") is True


def resume_deal(profile: Profile, deal: Deal) -> Attempt | None:
    """Return the latest saved game of this deal, preferring one that is not practice."""
    return Places(profile).of_deal(deal)


def resume(profile: Profile, place: str | None = None) -> Attempt | None:
    """Return the latest saved game, or the latest in that place."""
    attempts = (Attempt(profile, saved) for saved in reversed(profile.games.unfinished()))
    return next((a for a in attempts if place in (None, a.place)), None)
