"""Carries out Rewind, which goes back to the last position that can be won."""

from collections.abc import Callable

from game.coach.explaining.rewind import Rewind, rewind
from game.text import findings
from game.text.message import _, ngettext
from game.ui.background.jobs import Jobs, followed
from game.ui.input.bindings import Do
from game.ui.table.panels import Note
from game.ui.table.table import Table
from game.ui.widgets.buttons import Choice

_JOB = "rewind"


class Rewinder:
    """Starts Rewind's search, shows its progress, and tells the player what it found."""

    def __init__(self, table: Table, jobs: Jobs, go_back: Callable[[int], object]) -> None:
        self._table, self._jobs, self._go_back = table, jobs, go_back
        self._so_far: Rewind | None = None

    def ask(self) -> None:
        """Start the search, or if it is under way, settle for the best that it has found."""
        if _JOB not in self._jobs:
            self._so_far = None
            text = _("Looking for the last position that can be won…")
            self._table.tell(Note(_("Rewind"), text, progress=0))
            self._jobs.start(_JOB, followed(rewind(self._table.game), self._report), self._finish)
        elif self._so_far:
            self._jobs.cancel(_JOB)
            self._finish(self._so_far)

    def _report(self, found: Rewind) -> None:
        now = None
        if found.cursor is not None:
            self._so_far, now = found, Choice(_("Go there"), self.ask, Do.REWIND)
        text = findings.so_far(found.cursor)
        self._table.note = Note(_("Rewind"), text, offer=now, progress=found.progress)
        self._table.app.redraw()

    def _finish(self, found: Rewind) -> None:
        table = self._table
        if found.cursor is None:
            text = _("No win was found for this deal, even from the start.")
            text = findings.NEVER_WINNABLE if found.proven else text
            table.tell(Note(_("Nowhere to rewind"), text, "warning"))
        elif found.cursor == table.game.cursor:
            table.tell(Note(_("No need to rewind"), _("This position can still be won.")))
        else:
            back = table.game.cursor - found.cursor
            self._go_back(found.cursor)
            title = ngettext("Rewound {count} move", "Rewound {count} moves", back)
            text = (
                _("This position can still be won. Try another way, or take a hint.")
                if found.proven
                else _("This position can be won. Later ones may be too, but that is not proven.")
            )
            table.tell(Note(title, text))
