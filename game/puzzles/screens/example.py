"""A chapter's worked example, on the real table: the tempting move, the right one, and why."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.coach.explaining import reasons
from game.coach.explaining.lesson_words import jammed
from game.coach.task import finish
from game.coach.techniques.ladder import BE_PATIENT, DIG, ON_SIGHT
from game.coach.techniques.policies import follow, is_choice, other_move
from game.engine.history import Game
from game.engine.records import read_record
from game.engine.rules import PLAYS
from game.i18n.message import _, pgettext, sentences
from game.modes.mode import Header, Replay
from game.puzzles import course as words
from game.puzzles.course import CHAPTERS, Chapter
from game.puzzles.puzzle import judge
from game.puzzles.screens import opening
from game.puzzles.solving import slip_title
from game.ui.art.theme import PACE
from game.ui.drawing.timing import Steps
from game.ui.input.bindings import Do
from game.ui.scene import Host
from game.ui.scenes.table_scene import TableScene
from game.ui.table.panels import Note
from game.ui.table.piles import CardTags
from game.ui.widgets.buttons import Choice

_PACE, _LAST_CARDS_PACE = 0.6, 0.15  # seconds, for a move that needs no explaining
_NEXT, _START = "next", "start"


class _Slide(NamedTuple):
    game: Game
    note: Note
    stops: bool = True
    tags: CardTags | None = None


class _Example(Replay):
    scored, needs_strip = False, True

    def header(self, shown: Game) -> Header:
        return Header(_("Worked example"), (self._name,), ())


class ExampleScene(TableScene):
    def __init__(self, app: Host, chapter: str, then: str) -> None:
        self._slides = list(_slides(next(each for each in CHAPTERS if each.id == chapter)))
        self._replay = _Example(self._slides[0].game, words.CHAPTER_NAMES[chapter])
        super().__init__(app, self._replay)
        self.table.numbered = True
        self._then, self._at = then, 0
        self._running: Steps | None = None
        self.focus = _NEXT
        self._show(0)

    def toolbar(self) -> Sequence[Choice]:
        start, over = partial(opening.open_course, self.app, self._then), self._over
        onward = Choice(pgettext("move", "Next"), self._next, Do.DRAW, primary=True, key=_NEXT)
        return (
            Choice(_("Back"), self.back, Do.BACK),
            Choice(pgettext("move", "Previous"), self._previous, Do.UNDO, idle=not self._at),
            *([] if over else [onward]),
            Choice(_("Your turn") if over else _("To the puzzle"), start, primary=over, key=_START),
        )

    @property
    def _over(self) -> bool:
        return self._replay.game.position.won

    def _show(self, at: int) -> None:
        self._at, slide = at, self._slides[at]
        self._replay.go_to(slide.game)
        self.table.show(slide.game)
        self.table.note = slide.note
        if slide.stops:
            self.table.tell(slide.note, slide.tags)
            self.scheduler.cancel(self._running)
            self._running, self.focus = None, _START if self._over else _NEXT

    def _next(self) -> None:
        """Play on to the next stop, or jump there if the cards are already moving."""
        if self._running:
            self._show(next(at for at in self._stops() if at > self._at))
        else:
            self._running = self.scheduler.run(self._play_on())
            self.scheduler.step()

    def _previous(self) -> None:
        self._show(max((at for at in self._stops() if at < self._at), default=0))

    def _stops(self) -> list[int]:
        return [at for at, slide in enumerate(self._slides) if slide.stops]

    def _play_on(self) -> Steps:
        while True:
            self._show(self._at + 1)
            pace = _PACE if self.table.game.position.refill else _LAST_CARDS_PACE
            yield pace * PACE[self.look.settings.speed]


def _slides(chapter: Chapter) -> Iterator[_Slide]:
    start = read_record(chapter.example.record)
    game = start.play(chapter.example.line).at(start.cursor)
    rule = Note(words.CHAPTER_NAMES[chapter.id], words.CHAPTER_RULES[chapter.id], "plain")
    yield _Slide(game, rule)
    held = tempted = False
    while game.can_redo:
        position, line = game.position, game.line[game.cursor :]
        advice = finish(reasons.explain_move(position, line)) if is_choice(position) else None
        if advice and not tempted and (slip := _temptation(game)):
            yield from slip
            tempted = True
        # A hold teaches, and the play that it was for. Simply taking what is wanted needs no word.
        if advice and (
            held or advice.keeps or advice.technique not in (ON_SIGHT.id, BE_PATIENT.id)
        ):
            title = words.CHAPTER_NAMES.get(advice.technique or "", _("Why"))
            tags = CardTags(line[0], pgettext("on a card", "Next"), advice.keeps)
            yield _Slide(game, Note(title, advice.why, cards=advice.cards), tags=tags)
        else:
            text = _("Each card that is wanted can simply be taken.")
            yield _Slide(game, Note(_("Playing on"), text, "plain"), stops=False)
        held, game = bool(advice) and line[0] not in PLAYS, game.redo()
    yield _Slide(game, Note(_("And that wins"), sentences(rule.text, _("Now try it yourself."))))


def _temptation(game: Game) -> list[_Slide]:
    """Return slides of the other move and of where it jams, if that move loses."""
    line = game.line[game.cursor :]
    move = other_move(game.position, line[0])
    ruling = finish(judge(game.position, move, line))
    if ruling.line is not None:
        return []
    note = Note(slip_title(game.position, move), ruling.why, "warning", cards=ruling.cards)
    slipped = game.play(move)
    rest = ruling.jam + follow(slipped.play(ruling.jam).position, DIG.policy)[0]
    lost = slipped.play(rest)
    end = sentences(jammed(lost.position.needed), _("So take it back."))
    return [
        _Slide(slipped, note),
        *(_Slide(lost.at(at), note, False) for at in range(slipped.cursor + 1, lost.cursor)),
        _Slide(lost, Note(note.title, end, "warning")),
    ]
