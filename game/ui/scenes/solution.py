"""Plays a winning line out, at a speed that can be followed."""

from collections.abc import Sequence

from game.coach.policies import fitting
from game.coach.review import last_winnable
from game.coach.solver import Verdict, solve
from game.coach.task import Task
from game.engine.history import Game
from game.engine.rules import DRAW
from game.engine.words import counted
from game.ui.app import App
from game.ui.art.theme import PACE
from game.ui.table import narration
from game.ui.table.panels import Note
from game.ui.table.piles import Advice
from game.ui.table.replay import ReplayScene
from game.ui.widgets.buttons import Choice

_BEFORE_A_DRAW, _BEFORE_A_CHOICE = 0.4, 1.0
_WITH_SPEECH = 4.0


class SolutionScene(ReplayScene):
    name = "Solution · Practice"

    def __init__(self, app: App, game: Game, line: str | None = None) -> None:
        super().__init__(app, game.play(""))
        self._running = False
        self._found = False
        self.note = Note("Solution", "Looking for a win…", "plain")
        if line is None:
            self.jobs.start("solution", _winning_game(game), self._begin)
        else:
            self._begin(game.play(line).at(game.cursor))

    def tools(self) -> Sequence[Choice]:
        text = "Pause" if self._running else "Resume"
        return self.around_tools(
            Choice(text, self._toggle, "draw", idle=not self.game.can_redo, key="pause")
        )

    def nudge(self, by: int) -> None:
        self._running = False
        super().nudge(by)

    def explain(self) -> None:
        game = self.game
        self.cancel_timers()
        if not self._found:
            return
        if not game.can_redo:
            self._running = False
            self.tell(
                Note(
                    "Solved",
                    f"That wins in {game.cursor} moves. It is practice, and is not recorded.",
                )
            )
            return
        move = game.line[game.cursor]
        fits = fitting(game.position)
        holds = "" if move in fits else fits
        text = f"Next, {narration.move_name(game.position, move)}" + (
            ", and hold back what fits." if holds else "."
        )
        self.note, self.advice = Note("Solution", text), Advice(move, "Next", holds)
        if self._running:
            settings = self.look.settings
            wait = _BEFORE_A_DRAW if move == DRAW and not holds else _BEFORE_A_CHOICE
            self.after(
                _WITH_SPEECH if settings.speech else wait * PACE[settings.speed], self._advance
            )

    def _begin(self, game: Game | None) -> None:
        if game is None:
            self.tell(
                Note(
                    "No solution", "No win was found for this deal, even from the start.", "warning"
                )
            )
            return
        if back := self.game.cursor - game.cursor:
            self.app.notify(f"The last proven win starts {counted(back, 'move')} earlier.")
        self.verdicts = [Verdict.WINNABLE] * len(game.positions)
        self._found = self._running = True
        self.show(game)
        self.explain()

    def _advance(self) -> None:
        if self._running and self.app.scene is self:
            self.seek(self.game.cursor + 1)
        else:
            self._running = False

    def _toggle(self) -> None:
        self._running = not self._running and self._found
        self.explain()


def _winning_game(game: Game) -> Task[Game | None]:
    """A won line, with its cursor where it parts from the player's."""
    cursor = yield from last_winnable(game)
    if cursor is None:
        return None
    line = (yield from solve(game.positions[cursor])).line
    if line is None:
        cursor, line = 0, (yield from solve(game.positions[0])).line
    return None if line is None else game.at(cursor).play(line).at(cursor)
