"""Plays a winning line out, at a speed that can be followed."""

from collections.abc import Sequence

from game.coach.explaining import reasons
from game.coach.explaining.review import solution
from game.coach.search.solver import Verdict
from game.coach.task import Task
from game.coach.techniques import names
from game.coach.techniques.policies import fitting, is_choice
from game.engine.history import Game
from game.engine.rules import WASTE
from game.i18n.message import _, joined, ngettext, pgettext
from game.modes.move_words import comes_next
from game.ui.input.bindings import Do
from game.ui.scene import Host
from game.ui.scenes.replay import ReplayScene
from game.ui.table.panels import Note
from game.ui.table.piles import CardTags
from game.ui.widgets.buttons import Choice

# Seconds. A choice about a reserve has a reason that takes some reading.
_BEFORE_A_DRAW, _BEFORE_A_PLAY, _BEFORE_A_CHOICE = 0.4, 1.0, 2.8
_NEXT = pgettext("on a card", "Next")


class SolutionScene(ReplayScene):
    name = joined(" · ", (_("Solution"), _("Practice")))

    def __init__(
        self, app: Host, game: Game, line: str | None = None, watched: bool = False
    ) -> None:
        if watched:
            self.name = joined(" · ", (_("A shared game"), _("Practice")))
        super().__init__(app, game.play(""))
        self._found = False
        self.table.note = Note(_("Solution"), _("Looking for a win…"), "plain")
        if line is None:
            self.jobs.start("solution", _winning_game(game), self._begin)
        else:
            self._begin(game.play(line).at(game.cursor))

    def toolbar(self) -> Sequence[Choice]:
        text = _("Pause") if self.running else _("Resume")
        toggle = Choice(text, self.toggle, Do.DRAW, idle=self._replay.over, key="pause")
        return self.timeline.toolbar(self.back, toggle)

    def explain(self) -> None:
        table, game = self.table, self._replay.game
        if not self._found:
            return
        if self._replay.over:
            text = ngettext(
                "That wins in {count} move. It is practice, and is not recorded.",
                "That wins in {count} moves. It is practice, and is not recorded.",
                game.cursor,
            )
            table.tell(Note(_("Solved"), text))
            return
        move, fits = game.line[game.cursor], fitting(game.position)
        holds = "" if move in fits else fits
        table.note = Note(_("Solution"), comes_next(move, game.position.needed, bool(holds)))
        table.advice = CardTags(move, _NEXT, holds)
        reason = reasons.explain_move(game.position, game.line[game.cursor :])
        self.jobs.start("reason", reason, self._give_reason)

    def _give_reason(self, advice: reasons.Advice) -> None:
        if self._replay.over or advice.move is None:
            return
        title = names.titled(_("Solution"), advice.technique)
        self.table.note = Note(title, advice.why, cards=advice.cards)
        self.table.advice = CardTags(advice.move, _NEXT, advice.keeps)
        if is_choice(self._replay.game.position):
            self.app.say(advice.why, interrupt=False)

    def _begin(self, game: Game | None) -> None:
        if game is None:
            text = _("No win was found for this deal, even from the start.")
            self.table.tell(Note(_("No solution"), text, "warning"))
            return
        if back := self.table.game.cursor - game.cursor:
            self.app.notify(
                ngettext(
                    "Went back {count} move, to where a win was found.",
                    "Went back {count} moves, to where a win was found.",
                    back,
                )
            )
        self._found = True
        self.timeline.verdicts = [Verdict.WINNABLE] * len(game.positions)
        self._replay.go_to(game)
        self.table.show(game)
        self.explain()
        self.toggle()

    def wait(self) -> float:
        game = self._replay.game
        if is_choice(game.position) and game.line[game.cursor] != WASTE:
            return _BEFORE_A_CHOICE
        return _BEFORE_A_PLAY if fitting(game.position) else _BEFORE_A_DRAW


def _winning_game(game: Game) -> Task[Game | None]:
    """Find a won line, with its cursor where it parts from the player's."""
    win = yield from solution(game)
    return game.at(win.cursor).play(win.line).at(win.cursor) if win else None
