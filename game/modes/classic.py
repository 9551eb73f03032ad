"""The ordinary game: one attempt at a deal, timed, saved and recorded."""

from game.coach.task import Task
from game.engine.history import Game
from game.modes.attempt import Attempt
from game.modes.mode import Mode, Standing
from game.profile.facts.games import CLASSIC
from game.profile.player_profile import Profile
from game.profile.statistics import clock_text
from game.text.deals import grade_name
from game.text.message import _


class Classic(Mode):
    place = CLASSIC  # where it is saved

    def __init__(self, profile: Profile, attempt: Attempt) -> None:
        self._profile, self.attempt = profile, attempt

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def occasion(self) -> str:
        """What sets this deal apart from any other."""
        return ""

    @property
    def clock(self) -> str:
        """Nothing, for a player who hides it."""
        return clock_text(self.attempt.seconds) if self._profile.settings.show_clock else ""

    def play(self, move: str) -> None:
        self.attempt.play(move)

    def size_up(self) -> Task[None]:
        """Work out the deal's par; and if no fair player wins it, whether anything does."""
        from game.coach.par import par  # the launch need not load the searches
        from game.coach.search.solver import Verdict, solve

        attempt, opening = self.attempt, self.game.positions[0]
        attempt.set_par(None if attempt.unwinnable else (yield from par(opening)))
        if attempt.par is None and not attempt.unwinnable:
            attempt.unwinnable = (yield from solve(opening)).verdict is Verdict.LOST

    def standing(self, shown: Game) -> Standing:
        attempt, (title, _tags, figures) = self.attempt, super().standing(shown)
        kind = _("Practice") if attempt.practice else _("Assisted") if attempt.assisted else ""
        grade = _("Cannot be won") if attempt.unwinnable else grade_name(attempt.grade)
        aim = _("Par {moves}", moves=attempt.par) if attempt.par and not attempt.practice else ""
        tags = (grade, self.occasion, kind, aim)
        figures += ((_("Moves"), str(shown.cursor)),)
        figures += ((_("Time"), self.clock),) if self.clock else ()
        return Standing(title, tuple(filter(None, tags)), figures)
