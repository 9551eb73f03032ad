"""The panel for a solved puzzle."""

from collections.abc import Sequence

from game.engine.history import Game
from game.modes.puzzles.ratings import change_of_rating, rating_history
from game.modes.puzzles.solving import Solving
from game.profile.facts.puzzle_log import DAILY, HINT, SLIP
from game.text.figures import stars_of_three
from game.text.message import _, labelled, number, sentences
from game.ui.art.theme import S
from game.ui.drawing.easing import ease_out, mix
from game.ui.scene_base import Host
from game.ui.scenes.results.panel import ResultPanel
from game.ui.widgets.box import MIDDLE, Box, column, sized
from game.ui.widgets.buttons import Choice

_COUNT_TIME = 0.8


class Solved(ResultPanel):
    units_wide = 440

    def __init__(self, app: Host, solving: Solving, text: str, choices: Sequence[Choice]) -> None:
        super().__init__(app, _("Solved!"), text, choices)
        self._solving = solving
        self.catch_up()

    def catch_up(self) -> None:
        log, saved = self.app.profile.puzzles, self._solving.saved
        self._earned = {
            _("Solved"): True,
            _("No slip"): not log.cost_a_star(saved.attempt, SLIP),
            _("No hint"): not log.cost_a_star(saved.attempt, HINT),
        }
        self._history = rating_history(log) if self._solving.rated else None
        self._change = change_of_rating(log, saved.attempt) if self._history else 0

    @property
    def game(self) -> Game:
        return self._solving.game

    def describe(self) -> str:
        stars = stars_of_three(sum(self._earned.values()))
        figures = (labelled(*figure) for figure in self._figures(1))
        return sentences(self.title, stars, *figures, self.text)

    def body(self, width: int) -> Box:
        look = self.look
        line = self.figures(width, self._figures(ease_out(self.through(0, _COUNT_TIME))))
        stars = self.stars(width, self._earned)
        whole = column([stars, line, super().body(width)], look.px(S + 4), MIDDLE)
        return sized(whole, width, whole.height)

    def _figures(self, counted: float) -> list[tuple[str, str]]:
        if self._solving.saved.kind == DAILY:
            moves = [(_("Moves"), number(len(self._solving.saved.moves)))]
            theirs = self.app.places.moves_to_beat.get(self.game.deal)
            return [*moves, (_("Friend's moves"), number(theirs))] if theirs else moves
        if self._history is None:
            return []
        rating = self._history.rating
        return [
            (_("Rating"), number(round(mix(rating - self._change, rating, counted)))),
            (_("Change"), f"{self._change:+}".replace("-", "−")),
            (_("Streak"), number(self._history.streak)),
        ]
