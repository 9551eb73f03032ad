"""The review: it opens on a lost game's lesson, and plays out the winning line and the player's."""

from collections.abc import Sequence
from typing import NamedTuple

from game.classic.attempt import note_help
from game.classic.screens import review_notes as notes
from game.classic.screens.review_notes import lesson_note, lesson_tags
from game.coach.explaining.costly import Detour, detours
from game.coach.explaining.lesson import Lesson
from game.coach.explaining.review import Findings, Shortest, examine, shortest_win
from game.coach.search.solver import Verdict
from game.coach.task import Task
from game.coach.techniques.policies import fitting
from game.engine.history import Game
from game.i18n.message import _, pgettext
from game.ui.input.bindings import Do
from game.ui.input.controls import Action
from game.ui.jobs import followed
from game.ui.scene import Host
from game.ui.scenes.replay import TIMELINE, ReplayScene
from game.ui.table.panels import Note
from game.ui.table.piles import CardTags
from game.ui.widgets.buttons import Choice

_TRY, _LESSON, _WIN, _MARK = "try", "lesson", "win", "mark"
_BEFORE_A_DRAW, _BEFORE_A_PLAY, _BEFORE_THE_FIRST = 0.14, 0.5, 0.9  # seconds


class _Fork(NamedTuple):
    """Where a better line leaves the player's, and its moves from there."""

    move: int
    line: str


class ReviewScene(ReplayScene):
    name = _("Review")

    def __init__(self, app: Host, game: Game) -> None:
        self._own = game.play("")  # without what was undone
        note_help(app.profile, game.deal)  # however the player came here
        super().__init__(app, self._own)
        self.mode.needs_strip, self.mode.scored = True, False
        self._found: Findings | None = None
        self._lesson: Lesson | None = None
        self._shortest: Shortest | None = None
        self._detours: tuple[Detour, ...] = ()
        self._fork: _Fork | None = None  # while the better line is on the table
        self._touched = False
        if game.position.won:
            self.timeline.costly_name = pgettext("on the timeline", "Costly")
            self.jobs.start("shortest", _shorter_wins(self._own), self._compared)
        self.jobs.start("review", followed(examine(self._own), self._so_far), self._reviewed)
        text = _("Looking for the moves that mattered…")
        self._searching = Note(_("Review"), text, "plain", progress=0)
        self.explain()

    # The buttons. Their names never change, and one thing at a time is gold.

    def toolbar(self) -> Sequence[Choice]:
        back, game = Choice(_("Back"), self.back, Do.BACK), self.table.game
        idle = game.position.status != "playing"
        try_it = Choice(_("Try it from here"), self._try, idle=idle, key=_TRY)
        win = Choice(_("Winning line"), self._play_better, idle=not self._better, key=_WIN)
        if self._own.position.won:
            marks = Choice(_("Costly choices"), self._to_next_detour, key=_MARK)
            looking = self._detour is None or self._fork is not None
            return (
                back,
                marks._replace(idle=not self._detours, primary=looking and bool(self._detours)),
                win._replace(text=_("Shorter win"), primary=not looking),
                try_it,
            )
        away = self._lesson is not None and not self._at_lesson
        return (
            back,
            Choice(_("Lesson"), self._to_lesson, primary=away, idle=not self._lesson, key=_LESSON),
            Choice(_("Your line"), self._play_own, idle=not self._lesson, key="own"),
            win,
            try_it._replace(primary=self._at_lesson),
        )

    def act(self, action: Action) -> None:
        pauses = action.name == Do.DRAW or (action.name == Do.SPACE and self.focus == TIMELINE)
        if pauses and not action.repeat:
            self.toggle()
        elif action.name in (Do.UNDO, Do.REDO):
            self.timeline.nudge(-1 if action.name == Do.UNDO else 1)
        else:
            super().act(action)

    @property
    def _at_lesson(self) -> bool:
        return self._lesson is not None and self.table.game.cursor == self._lesson.move

    @property
    def _detour(self) -> Detour | None:
        cursor = self._fork.move if self._fork else self.table.game.cursor
        return next((detour for detour in self._detours if detour.move == cursor), None)

    @property
    def _better(self) -> _Fork | None:
        """The line that the review offers in place of the player's."""
        if found := self._lesson or self._detour:
            return _Fork(found.move, found.line)
        if self._shortest and len(self._shortest.line) < self._own.cursor:
            return _Fork(0, self._shortest.line)
        return None

    def _try(self) -> None:
        lesson, game = self._lesson, self.table.game
        on_its_line = self._at_lesson or self._fork is not None
        self.touched()
        self.timeline.play_on(
            lesson if lesson and on_its_line and game.cursor >= lesson.move else None
        )

    def _play_better(self) -> None:
        if fork := self._better:
            self._play_from(fork.move, fork)
        else:
            self._no_line()

    def _play_own(self) -> None:
        if self._lesson:
            self._play_from(self._lesson.move, None)
        else:
            self._no_line()

    def _no_line(self, why: str = _("No better line was found.")) -> None:
        self.app.notify(_("Still looking…") if self.jobs else why)

    def _to_lesson(self) -> None:
        if self._lesson:
            self._show(self._lesson.move, None)
            self.focus = _TRY
        else:
            self._no_line()

    def _to_next_detour(self) -> None:
        cursor = self._fork.move if self._fork else self.table.game.cursor
        if marks := [detour.move for detour in self._detours]:
            self._show(next((mark for mark in marks if mark > cursor), marks[0]), None)
        else:
            self._no_line(_("No costly choice was found."))

    # The two lines.

    def _show(self, cursor: int, fork: _Fork | None) -> None:
        """Put the player's line on the table at this move, or else a better one."""
        self.pause()
        self._fork = fork
        game = self._own.at(cursor).play(fork.line).at(cursor) if fork else self._own.at(cursor)
        self._replay.go_to(game)
        self.table.show(game, _("Move {number}.", number=cursor))
        self._mark()
        self.explain()

    def _play_from(self, cursor: int, fork: _Fork | None) -> None:
        self._show(cursor, fork)
        self.focus = TIMELINE
        self.toggle()
        self.table.tell(self._note())

    def toggle(self) -> None:
        self._touched = True
        super().toggle()
        self.explain()

    def touched(self) -> None:
        self._touched, was_running = True, self.running
        super().touched()
        if was_running:
            self.explain()

    def wait(self) -> float:
        game = self._replay.game
        if game.cursor == (self._better and self._better.move):
            return _BEFORE_THE_FIRST
        return _BEFORE_A_PLAY if fitting(game.position) else _BEFORE_A_DRAW

    def _mark(self) -> None:
        timeline, found, fork = self.timeline, self._found, self._fork
        marks = (self._lesson,) if self._lesson else self._detours
        timeline.costly = [fork.move] if fork else [mark.move for mark in marks]
        timeline.marked = found.losing_move if found and not fork else None
        if fork:
            timeline.verdicts = [Verdict.WINNABLE] * len(self._replay.game.positions)
        elif found:
            timeline.verdicts = found.verdicts

    # The notes.

    def explain(self) -> None:
        table, game = self.table, self.table.game
        if self.running and game.can_redo:
            table.note, table.advice = self._note(), None
        elif self._lesson and self._at_lesson:
            table.tell(lesson_note(self._lesson, game.position), lesson_tags(self._lesson))
        elif (note := self._note()) is self._searching:
            table.note = note  # it changes too often to be spoken
        else:
            table.tell(note, self._better_move())
            if self.running:  # the line has just ended
                self.focus = _LESSON if self._lesson else _MARK

    def _better_move(self) -> CardTags | None:
        """Point at the move that would have been better, wherever the timeline has a marker."""
        found, cursor = self._found, self.table.game.cursor
        if self._fork:
            return None
        if detour := self._detour:
            return CardTags(detour.line[0], pgettext("on a card", "Shorter"))
        if found and found.better and cursor == found.losing_move:
            return CardTags(found.better[0], pgettext("on a card", "Wins"))
        return None

    def _note(self) -> Note:
        game, lesson, fork = self.table.game, self._lesson, self._fork
        if fork and game.cursor >= fork.move:
            return (
                notes.on_the_winning_line(lesson, game)
                if lesson
                else notes.on_the_shorter_win(game)
            )
        if self.running and game.can_redo:
            return notes.on_the_way_to(self._own.position)
        if game.position.won:
            return notes.at_the_win(game, self._shortest)
        if not fork and (detour := self._detour):
            return notes.at_a_detour(game, detour)
        if self._found:
            return notes.at_a_move(self._own.at(game.cursor), self._found)
        return self._searching

    # What the searches find.

    def _so_far(self, found: Findings) -> None:
        if not self._fork:
            self.timeline.verdicts = found.verdicts
        self._searching = self._searching._replace(text=found.why, progress=found.progress)
        if not self._lesson:
            self._learn(found)
        self.app.redraw()

    def _reviewed(self, found: Findings) -> None:
        self._found = found
        self._mark()
        if not self._lesson:
            self._learn(found)
        elif not (self._at_lesson or self.running):
            self.explain()

    def _learn(self, found: Findings) -> None:
        """Open on the lesson as soon as it is known, unless the player is already looking round."""
        self._lesson = found.lesson
        self._mark()
        if found.lesson and not self._touched:
            self._to_lesson()
        else:
            self.explain()

    def _compared(self, found: tuple[Shortest, tuple[Detour, ...]]) -> None:
        self._shortest, self._detours = found
        self._mark()
        if self._detours and not self._touched:
            self.focus = _MARK
        if not self.running:
            self.explain()


def _shorter_wins(game: Game) -> Task[tuple[Shortest, tuple[Detour, ...]]]:
    """Return the shortest win found for a won game's deal, and the game's detours."""
    marks = yield from detours(game)
    best = yield from shortest_win(game)
    for mark in marks:
        if mark.move + len(mark.line) < len(best.line):
            best = Shortest(game.moves[: mark.move] + mark.line, False)
    return best, marks
