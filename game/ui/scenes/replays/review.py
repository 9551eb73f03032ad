"""Step through a game: see where it was lost and why, and find the better move."""

from collections.abc import Sequence
from functools import partial

from game.coach.explaining import reasons
from game.coach.explaining.review import Findings, Shortest, examine, keeps_win, shortest_win
from game.coach.search.solver import Verdict
from game.coach.techniques.policies import is_choice
from game.engine.history import Game
from game.modes.attempt import note_help
from game.text import moves, techniques
from game.text.message import _, ngettext, pgettext, sentences
from game.ui.background.jobs import followed
from game.ui.routes import SolutionOf
from game.ui.scene_base import Host
from game.ui.scenes.puzzles import opening_puzzles
from game.ui.scenes.replays.timeline import ReplayScene
from game.ui.scenes.results.won import comparison
from game.ui.table.panels import VERDICTS, Note
from game.ui.table.piles import CardTags
from game.ui.widgets.buttons import Choice

_LESSON = "lesson"


class ReviewScene(ReplayScene):
    name = _("Review")

    def __init__(self, app: Host, game: Game) -> None:
        self._whole = game.play("")  # without what was undone
        note_help(app.profile, game.deal)  # however the player came here
        super().__init__(app, self._whole)
        self._found: Findings | None = None
        self._better: reasons.Advice | None = None  # once the player has found it, or asked
        self._why_seen = False
        self._shortest: Shortest | None = None
        self._touched = False
        if game.position.won:
            self.jobs.start("shortest", shortest_win(self._whole), self._compared)
        self.jobs.start("review", followed(examine(self._whole), self._so_far), self._reviewed)
        text = _("Looking for the moves that mattered…")
        self._searching = Note(_("Review"), text, "plain", progress=0)
        self.explain()

    def tools(self) -> Sequence[Choice]:
        if self._whole.position.won:
            best = Choice(_("Best found"), self._watch, idle=not self._shortest, key=_LESSON)
            return self.timeline.tools(self.back, best)
        slips = Choice(_("Slips"), self._to_next_slip, key="slips")
        lesson, losing = self._lesson(), self.timeline.marked
        *tools, play_on = self.timeline.tools(
            self.back,
            *([slips] if self.timeline.costly else []),
            *([lesson._replace(key=_LESSON)] if lesson else []),
        )
        at_the_loss = losing is not None and self.table.game.cursor - losing in (0, 1)
        if at_the_loss and self._whole.positions[losing or 0].pass_number > 1:
            solve = partial(opening_puzzles.solve_game, self, self._whole)
            play_on = Choice(_("As a puzzle"), solve, key="puzzle")
        return (*tools, play_on)

    def _lesson(self) -> Choice | None:
        """Offer the next step through the losing move: why it lost, a better one, the win."""
        losing, cursor = self.timeline.marked, self.table.game.cursor
        if losing is None:
            return None
        if cursor == losing + 1:
            return Choice(_("Better move"), self._show_better, primary=True)
        if cursor != losing:
            return Choice(_("Losing move"), partial(self.timeline.seek, losing))
        if self._better and self._why_seen:
            return Choice(_("See the win"), self._watch, primary=True)
        return Choice(_("Why it lost"), self.timeline.later, primary=True)

    def explain(self) -> None:
        table, game, found = self.table, self.table.game, self._found
        losing = found.losing_move if found else None
        table.playable = game.cursor == losing and not self._better
        if found is None:
            table.note = self._searching
        elif game.position.won:
            text = _("Looking for a shorter win…")
            title = ngettext("Won in {count} move", "Won in {count} moves", game.cursor)
            table.tell(
                Note(title, comparison(game.cursor, self._shortest) if self._shortest else text)
            )
        elif table.playable:
            text = _("The move that you made here lost the game. Play one that keeps the win.")
            table.tell(Note(_("Find the better move"), text))
        elif game.cursor == losing and self._better:
            self._tell_better(self._better, _("The better move"))
        elif game.cursor - 1 == losing:
            self._why_seen = True
            made = moves.chose(game.moves[-1], game.undo().position.needed)
            title = _("Move {number} lost it", number=game.cursor)
            table.tell(Note(title, sentences(made, found.why), "warning", cards=found.cards))
        else:
            table.tell(self._ordinary_note(found))

    def _ordinary_note(self, found: Findings) -> Note:
        game = self.table.game
        if slip := next((slip for slip in found.costly if slip.move == game.cursor), None):
            made = moves.chose_here(game.line[game.cursor], game.position.needed)
            return Note(_("A costly slip"), sentences(made, slip.why), cards=slip.cards)
        if game.can_redo and not is_choice(game.position):
            text = _("There was nothing to decide here.")
        elif game.can_redo:
            text = moves.chose_here(game.line[game.cursor], game.position.needed)
        else:
            text = found.why if found.losing_move is None else _("The game went no further.")
        verdict = found.verdicts[game.cursor]
        return Note(VERDICTS[verdict][1], text, "warning" if verdict is Verdict.LOST else "coach")

    def make(self, move: str) -> None:
        """Judge a try at the better move. Of several draws, only the first is the choice."""
        game, move = self.table.game, move[0]
        if move == game.line[game.cursor]:
            self.timeline.later()
        else:
            line = self._found.better if self._found else None
            judging = keeps_win(game.position, move, line)
            self.jobs.start("try", judging, partial(self._judged, game.cursor))

    def _judged(self, cursor: int, verdict: Verdict) -> None:
        if cursor != self.table.game.cursor:
            return
        if verdict is Verdict.WINNABLE:
            self.app.sounds.play("hint")
            self._show_better(_("Yes, that keeps the win"))
            return
        self.app.sounds.play("refuse")
        title = _("That loses too") if verdict is Verdict.LOST else _("No win found after that")
        self.table.tell(Note(title, _("Try another move, or see why yours lost."), "warning"))

    def _show_better(self, title: str = _("The better move")) -> None:
        found = self._found
        assert found and found.better and found.losing_move is not None
        losing = found.losing_move

        def show(advice: reasons.Advice) -> None:
            self._better, self.focus, self.table.playable = advice, _LESSON, False
            self._replay.go_to(self._whole.at(losing))
            self.table.show(self._replay.game)
            self._tell_better(advice, title)

        reason = reasons.explain_move(self._whole.positions[losing], found.better)
        self.jobs.start("better", reason, show)

    def _tell_better(self, advice: reasons.Advice, title: str) -> None:
        assert advice.move is not None
        title = techniques.titled(title, advice.technique)
        tags = CardTags(advice.move, pgettext("on a card", "Wins"), advice.keeps)
        self.table.tell(Note(title, advice.why, cards=advice.cards), tags)

    def touched(self) -> None:
        self._touched = True

    def _so_far(self, found: Findings) -> None:
        self.timeline.verdicts = found.verdicts
        self._searching = self._searching._replace(text=found.why, progress=found.progress)
        self.table.note = self._searching
        self.app.redraw()

    def _reviewed(self, found: Findings) -> None:
        self._found, timeline = found, self.timeline
        timeline.verdicts, timeline.marked = found.verdicts, found.losing_move
        timeline.costly = [slip.move for slip in found.costly]
        if found.losing_move is None or self._touched:
            self.explain()
        else:
            timeline.seek(found.losing_move)

    def _compared(self, shortest: Shortest) -> None:
        self._shortest = shortest
        if self.table.game.position.won:
            self.explain()

    def _to_next_slip(self) -> None:
        slips, cursor = self.timeline.costly, self.table.game.cursor
        self.timeline.seek(next((slip for slip in slips if slip > cursor), slips[0]))

    def _watch(self) -> None:
        found = self._found
        if self._shortest:
            self.app.go(SolutionOf(self._whole.at(0), self._shortest.line))
        elif found and found.losing_move is not None:
            self.app.go(SolutionOf(self._whole.at(found.losing_move)))
