"""Carries out Rewind, which goes back to the lesson of a game that can no longer be won."""

from collections.abc import Callable
from itertools import accumulate

from game.classic.screens.review_notes import lesson_note
from game.coach.explaining import lesson_words
from game.coach.explaining.lesson import Lesson, taught_lesson
from game.coach.explaining.review import Rewind, rewind, settled_lesson
from game.coach.search.solver import Verdict, solve
from game.coach.task import Task
from game.engine.history import Game
from game.engine.rules import Position, apply, is_stuck
from game.i18n.message import _, ngettext
from game.ui.jobs import Jobs, followed
from game.ui.table.panels import Note
from game.ui.table.table import Table

_JOB = "rewind"


class Rewinder:
    """Starts Rewind's search, shows its progress, and tells the player what it found."""

    def __init__(self, table: Table, jobs: Jobs, go_back: Callable[[int], object]) -> None:
        self._table, self._jobs, self._go_back = table, jobs, go_back
        self.lesson: Lesson | None = None  # where it last went back to, if that was a lesson

    def ask(self) -> None:
        """Start the search, unless it is under way."""
        if _JOB not in self._jobs:
            text = _("Looking for the place to go back to…")
            self._table.tell(Note(_("Rewind"), text, progress=0))
            self._jobs.start(_JOB, self._search(), self._found)

    def _search(self) -> Task[Lesson | Rewind]:
        game = self._table.game
        lesson = yield from taught_lesson(game)
        if lesson and is_stuck(game.position):
            return lesson
        point = yield from followed(rewind(game), self._report)
        return (yield from settled_lesson(game, lesson, point)) or point

    def _found(self, found: Lesson | Rewind) -> None:
        self.lesson = found if isinstance(found, Lesson) else None
        if isinstance(found, Rewind):
            self._finish(found)
            return
        table, back = self._table, self._table.game.cursor - found.move
        self._go_back(found.move)
        table.app.notify(_rewound(back))
        table.tell(lesson_note(found, table.game.position))

    def _report(self, found: Rewind) -> None:
        text = lesson_words.so_far(found.cursor)
        self._table.note = Note(_("Rewind"), text, progress=found.progress)
        self._table.app.redraw()

    def _finish(self, found: Rewind) -> None:
        table = self._table
        if found.cursor is None:
            text = _("No win was found for this deal, even from the start.")
            text = lesson_words.NEVER_WINNABLE if found.proven else text
            table.tell(Note(_("Nowhere to rewind"), text, "warning"))
        elif found.cursor == table.game.cursor:
            table.tell(Note(_("No need to rewind"), _("This position can still be won.")))
        else:
            back = table.game.cursor - found.cursor
            self._go_back(found.cursor)
            text = (
                _("This position can still be won. Try another way, or take a hint.")
                if found.proven
                else _("This position can be won. Later ones may be too, but that is not proven.")
            )
            table.tell(Note(_rewound(back), text))


def _rewound(moves: int) -> str:
    return ngettext("Rewound {count} move", "Rewound {count} moves", moves)


class Light:
    """Remembers verdicts by position, so that a stale one cannot show.

    Most moves then need no new search, which also keeps the light from flickering.
    """

    def __init__(self) -> None:
        self._known: dict[Position, Verdict] = {}

    def verdict(self, position: Position) -> Verdict:
        return self._known.get(position, Verdict.UNKNOWN)

    def knows(self, game: Game) -> bool:
        """Say whether this position needs no search. One that follows a lost position is lost."""
        if game.can_undo and self.verdict(game.undo().position) is Verdict.LOST:
            self._known[game.position] = Verdict.LOST
        return game.position in self._known

    def find_out(self, game: Game) -> Task[Verdict]:
        """Search for the verdict. A win also settles the positions before it and along its line."""
        verdict, line = yield from solve(game.position)
        self._known[game.position] = verdict
        if line:  # then so is everything that led here, and everything on the way to the win
            ahead = accumulate(line, apply, initial=game.position)
            self._known |= dict.fromkeys((*game.positions[: game.cursor], *ahead), verdict)
        return verdict
