"""What the tables of games and puzzles share: the pencil, and the warning that help costs stars."""

import re

from game.coach.techniques.policies import has_unseen_cards
from game.engine.history import Game
from game.engine.rules import PLAYS
from game.i18n.message import _, ngettext, sentences
from game.modes import pencil_words as words
from game.modes.facts import to_beat
from game.modes.mode import Mode
from game.ui.drawing.timing import Steps
from game.ui.input.bindings import Do
from game.ui.input.controls import Action, Pointer
from game.ui.scene import Host
from game.ui.scenes.pencil import PencilScene
from game.ui.scenes.table_scene import TableScene
from game.ui.table.panels import Header, Note
from game.ui.widgets.buttons import Choice

_STEP = re.compile("d+|.")  # draws in a row go over together
_SLOWEST_STEP, _QUICKEST_STEP, _WHOLE_LINE = 0.3, 0.11, 4.0  # seconds
_NOTICED_AFTER = 0.7  # seconds for which a warning must stand, with no other press


class ThinkingScene(TableScene):
    """A table with a pencil. A subclass writes `arrive` in place of `make`."""

    def __init__(self, app: Host, game: Game, mode: Mode) -> None:
        super().__init__(app, game, mode)
        self.table.makes_room = True
        self._playing_out: Steps | None = None
        self._line_end = 0
        self._warning: Steps | None = None

    def arrive(self, cursor: int) -> None:
        """Show the mode's game after this many moves, and do whatever follows a move."""
        raise NotImplementedError

    def make(self, move: str) -> None:
        served = self.pencil_serves
        self.mode.play(move)
        self.arrive(self.table.game.cursor + len(move))
        if self.pencil_serves and not served and self.table.note is None:
            self.table.note = Note(words.ALL_SEEN, words.FREE, "plain")

    def header(self) -> Header:
        header = super().header()
        if theirs := to_beat(self.app.profile, self.table.game.deal):
            moves = ngettext("{count} move", "{count} moves", theirs)
            return header._replace(tags=(_("To beat: {score}", score=moves), *header.tags))
        return header

    # The pencil.

    @property
    def pencil_serves(self) -> bool:
        return not has_unseen_cards(self.table.game.position) and (
            self.playing_out or not self.mode.over
        )

    def pencil_button(self) -> Choice:
        return Choice(words.PENCIL, self._open_pencil, Do.PENCIL)

    def _open_pencil(self) -> None:
        position = self.table.game.position
        if self.mode.over:
            self.table.tell(Note(_("No line to try"), _("No move is left."), "plain"))
        elif has_unseen_cards(position):
            self.table.tell(Note(words.TOO_SOON, words.too_soon(len(position.stock)), "plain"))
        elif self.ready_for_pencil():
            self.app.sounds.play("pencil")
            self.app.push(PencilScene(self, self.play_line))

    def ready_for_pencil(self) -> bool:
        """Say whether a line may start from here. If not, tell the player why."""
        return True

    def play_line(self, moves: str) -> None:
        """Make and save a line's moves at once. The table follows them one by one."""
        self.jobs.clear()  # their answers were about the position before
        self._line_end = self.table.game.cursor + len(moves)
        self.mode.play(moves)
        self.table.jump(self.mode.game.at(self.table.game.cursor))
        self.focus = Do.PENCIL  # where a second press of Enter does no harm
        self._playing_out = self.scheduler.run(self._play_out(moves))
        if self.look.settings.speech or self.look.settings.reduced_motion:
            self._end_line()
            takes = words.takes(sum(move in PLAYS for move in moves))
            self.app.say(_("Played the line: {takes}.", takes=takes), interrupt=False)

    @property
    def playing_out(self) -> bool:
        """Whether the table is still catching up with a line that the pencil played."""
        return self._playing_out is not None

    def _play_out(self, moves: str) -> Steps:
        steps, table = _STEP.findall(moves), self.table
        pace = max(_QUICKEST_STEP, min(_SLOWEST_STEP, _WHOLE_LINE / len(steps)))
        table.note = None
        for step in steps:
            yield self.look.seconds(pace)
            cursor = table.game.cursor + len(step)
            if cursor >= min(self._line_end, self.mode.game.cursor):
                break
            table.show(self.mode.game.at(cursor))
        self._end_line()

    def _end_line(self) -> None:
        self.scheduler.cancel(self._playing_out)
        self._playing_out = None
        self.arrive(min(self._line_end, self.mode.game.cursor))

    def act(self, action: Action) -> None:
        if self.playing_out:
            self._end_line()
            if self.app.scene is self and action.name != Do.ACCEPT:
                self.act(action)
        elif action.name == Do.PENCIL:
            self._open_pencil()
        else:
            super().act(action)

    def point(self, pointer: Pointer) -> None:
        if self.playing_out and pointer.kind != "move":
            if pointer.kind == "press":  # it was aimed at cards that are about to move
                self._end_line()
        else:
            super().point(pointer)

    # The warning.

    def warns(self, setting: str, title: str, cost: str) -> bool:
        """Warn that help costs stars, unless `setting` says that was done. Return whether it did.

        It is a note and not a question, so other keys work as ever. It counts as said only once
        it has stood for a moment, so a held or hammered key cannot get past it.
        """
        if getattr(self.look.settings, setting):
            return False
        text, offer = sentences(cost, words.ASK_AGAIN), None
        if self.pencil_serves:
            text = sentences(text, words.FREE)
            offer = self.pencil_button()._replace(key="offered pencil")
        note = Note(title, text, "warning", offer)
        if self.table.note != note:
            self.app.sounds.play("refuse")
            self.table.tell(note)

        def noticed() -> None:
            if self.table.note == note:
                self.app.change(**{setting: True})

        self.scheduler.cancel(self._warning)
        self._warning = self.scheduler.after(_NOTICED_AFTER, noticed)
        return True
