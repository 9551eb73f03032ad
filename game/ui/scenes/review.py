"""Step through a game, and see where it was won or lost."""

from collections.abc import Sequence

from game.coach.review import Review, Shortest, review, shortest_win
from game.coach.solver import Verdict
from game.engine.history import Game
from game.ui.app import App
from game.ui.table import narration
from game.ui.table.outcome import comparison
from game.ui.table.panels import VERDICTS, Note
from game.ui.table.piles import Advice
from game.ui.table.replay import ReplayScene
from game.ui.widgets.buttons import Choice


class ReviewScene(ReplayScene):
    name = "Review"

    def __init__(self, app: App, game: Game) -> None:
        self._whole = game.play("")  # without what was undone
        super().__init__(app, self._whole)
        self._review: Review | None = None
        self._shortest: Shortest | None = None
        self._touched = False
        if game.position.won:
            self.jobs.start("shortest", shortest_win(self._whole), self._compared)
        self.jobs.start("review", review(self._whole), self._reviewed)
        self.explain()

    def nudge(self, by: int) -> None:
        self._touched = True
        super().nudge(by)

    def tools(self) -> Sequence[Choice]:
        if self._whole.position.won:
            return self.around_tools(Choice("Best found", self._watch, idle=not self._shortest))
        if self.marked is None:
            return self.around_tools()
        if self.game.cursor == self.marked:
            return self.around_tools(Choice("See the win", self._watch, primary=True, key="lesson"))
        return self.around_tools(Choice("Losing move", self._to_losing_move, key="lesson"))

    def explain(self) -> None:
        game, found = self.game, self._review
        if found is None:
            self.note = Note("Review", "Looking for the moves that mattered…", "plain")
        elif game.position.won:
            text = (
                comparison(game.cursor, self._shortest)
                if self._shortest
                else "Looking for a shorter win…"
            )
            self.tell(Note(f"Won in {game.cursor} moves", text))
        elif game.cursor == self.marked and found.better:
            played, better = (
                narration.move_name(game.position, m)
                for m in (game.line[game.cursor], found.better[0])
            )
            note = Note(
                "The next move lost it",
                f"You chose to {played}. The way to win was to {better}.",
                "warning",
            )
            self.tell(note, Advice(found.better[0], "Wins"))
        else:
            verdict = found.verdicts[game.cursor]
            text = "The game went no further."
            if game.can_redo:
                text = (
                    "Here you chose to "
                    f"{narration.move_name(game.position, game.line[game.cursor])}."
                )
            self.tell(
                Note(VERDICTS[verdict][1], text, "warning" if verdict is Verdict.LOST else "coach")
            )

    def _reviewed(self, found: Review) -> None:
        self._review, self.verdicts, self.marked = found, found.verdicts, found.losing_move
        if self.marked is None or self._touched:
            self.explain()
        else:
            self._to_losing_move()

    def _compared(self, shortest: Shortest) -> None:
        self._shortest = shortest
        if self.game.position.won:
            self.explain()

    def _to_losing_move(self) -> None:
        assert self.marked is not None
        self.seek(self.marked)

    def _watch(self) -> None:
        if self._shortest:
            self.app.open("solution", self._whole.at(0), self._shortest.line)
        elif self._review and self._review.better and self.marked is not None:
            self.app.open("solution", self._whole.at(self.marked), self._review.better)
