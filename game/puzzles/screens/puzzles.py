"""The page of puzzles: the course, the endless supply, and the player's own."""

from functools import partial

from game.coach.techniques.ladder import LADDER
from game.engine.names import deal_name, pass_name
from game.engine.records import read_record
from game.engine.rules import FULL_FOUNDATION
from game.i18n.figures import done_of
from game.i18n.message import _, joined, labelled, ngettext, number, pgettext, sentences
from game.modes import routes
from game.puzzles import course, own
from game.puzzles.course import COURSE as COURSE_PUZZLES
from game.puzzles.facts import COURSE, ENDLESS, OWN, PuzzleLog
from game.puzzles.rating import rating_history
from game.puzzles.screens import opening
from game.puzzles.screens import rating_chart as charts
from game.puzzles.screens.course_map import course_map
from game.ui.art.theme import BODY, TITLE, XS, M, S
from game.ui.scene import Host, Scene
from game.ui.widgets import basics
from game.ui.widgets.arrange import MIDDLE, column, grid, share, sized
from game.ui.widgets.box import NOTHING, Box
from game.ui.widgets.buttons import Choice, button, tabs
from game.ui.widgets.pages import page, page_width

_GO = "go"
_CHARTED = 100


class Puzzles(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._tabs = {COURSE: _CourseTab(self), ENDLESS: _EndlessTab(self), OWN: _OwnTab(self)}
        self._kind = COURSE
        self._was_left = True  # and not just under a dialog
        self._body: tuple[object, Box] | None = None

    @property
    def _tab(self) -> "_Tab":
        return self._tabs[self._kind]

    def shown(self) -> None:
        """Open on the kind last played, with its next puzzle in focus."""
        if not self._was_left:
            return
        self._was_left = False
        last = self.app.profile[PuzzleLog].last(*self._tabs)
        self._show(last.kind if last else COURSE)
        self.focus = _GO

    def covered(self) -> None:
        super().covered()
        self._was_left = True

    def summed_up(self) -> None:
        if self._kind == OWN:
            self._tab.shown()

    def describe(self) -> str:
        return sentences(_("Puzzles"), self._tab.name, self._tab.summary())

    def build(self) -> Box:
        look, width = self.look, page_width(self.look)
        same = (look, self._kind, self.app.profile[PuzzleLog].version, bool(self.jobs))
        if self._body is None or self._body[0] != same:
            self._body = (same, sized(box := self._tab.body(width), width, box.height))
        names = {kind: tab.name for kind, tab in self._tabs.items()}
        kinds = tabs(look, _("Puzzles"), names, self._kind, self._choose, width, "kind")
        return page(look, _("Puzzles"), self.back, self._body[1], self.scroll, kinds)

    def _show(self, kind: str) -> None:
        self._kind, self.scroll = kind, 0
        self._tab.shown()

    def _choose(self, kind: str) -> None:
        self._show(kind)
        self.app.fade()
        self.app.say(self._tab.summary(), interrupt=False)


class _Tab:
    """The part of the page that is about one kind of puzzle."""

    name: str

    def __init__(self, scene: Scene) -> None:
        self.app, self.jobs, self._log = scene.app, scene.jobs, scene.app.profile[PuzzleLog]

    def body(self, width: int) -> Box:
        raise NotImplementedError

    def summary(self) -> str:
        """Say how far the player has come with this kind."""
        raise NotImplementedError

    def shown(self) -> None:
        """Hear that the tab has been opened."""

    def _go(self, width: int, choice: Choice) -> Box:
        wide = min(width, self.app.look.em(440))
        return button(self.app.look, choice._replace(primary=True, key=_GO), wide)

    def _words(self, width: int, text: str) -> Box:
        look = self.app.look
        box = basics.paragraph(look, text, min(width, look.em(700)), BODY, look.theme.muted, MIDDLE)
        return basics.readable(look, box, text)


class _CourseTab(_Tab):
    name = pgettext("of puzzles", "Course")

    def summary(self) -> str:
        done, whole = len(self._log.solved(COURSE)), len(COURSE_PUZZLES)
        return _("{done} of {whole} solved", done=done, whole=whole)

    def body(self, width: int) -> Box:
        app, solved = self.app, self._log.solved(COURSE)
        last = tried.puzzle if (tried := self._log.last(COURSE)) else ""
        following = puzzle.id if (puzzle := course.recommended(solved, last)) else ""
        if following:
            chapter, nth = course.place_of(following)
            text = _("Continue") if last else _("Start the course")
            detail = joined(" · ", (course.puzzle_name(chapter.id, nth), self.summary()))
            go = partial(opening.teach, app, following)
            top = self._go(width, Choice(text, go, detail=detail))
        else:
            top = self._words(width, _("You have solved the whole course."))
        play = partial(opening.teach, app)
        chapters = course_map(self.app.look, width, solved, following, play, self._watch)
        return column([top, chapters], self.app.look.px(M - XS), MIDDLE)

    def _watch(self, then: str) -> None:
        self.app.go(routes.WORKED_EXAMPLE(course.place_of(then)[0].id, then))


class _EndlessTab(_Tab):
    name = pgettext("of puzzles", "Endless")

    def shown(self) -> None:
        opening.prepare_endless(self.app)

    def summary(self) -> str:
        return sentences(*(labelled(*figure) for figure in self._figures()))

    def _figures(self) -> list[tuple[str, str]]:
        now = rating_history(self._log)
        return [
            (_("Rating"), number(now.rating)),
            (_("Streak"), number(now.streak)),
            (_("Best streak"), number(now.best_streak)),
            (pgettext("how many puzzles", "Solved"), number(len(self._log.solved(ENDLESS)))),
        ]

    def body(self, width: int) -> Box:
        look = self.app.look
        gap = self.app.look.px(M - XS)
        ratings = rating_history(self._log).ratings
        across = 4 if width >= look.em(560) else 2
        inner = share(width, across, gap) - 2 * look.px(S + XS)
        figures = []
        for name, value in self._figures():
            lines = [
                basics.caption(look, name, look.theme.gold, inner),
                basics.label(look, value, TITLE),
            ]
            box = column(lines, 0, MIDDLE)
            tile = basics.panel(look, sized(box, inner, box.height), margin=S + XS)
            figures.append(basics.readable(look, tile, labelled(name, value)))
        chart = NOTHING
        if len(ratings) > 1:
            line = [round(rating.value) for rating in ratings[-_CHARTED:]]
            size = (width - 2 * look.px(M), max(look.em(90), look.height * 3 // 10))
            chart = basics.panel(look, charts.rating_line(look, *size, line))
        text, detail = _("Next puzzle"), _("One that you should solve two times in three")
        if self._log.unfinished(ENDLESS):
            text, detail = _("Continue"), _("Your unfinished puzzle")
        go = Choice(text, partial(opening.open_endless, self.app), detail=detail)
        note = _(
            "Your rating moves with the first try only. It falls if you take a hint, give up, or "
            "slip: make a move that throws the win away. A puzzle's own rating is only an "
            "estimate, from the game's search for its wins."
        )
        names = {"": pgettext("technique", "Any"), **{each.id: each.name for each in LADDER}}
        chosen = look.settings.endless_technique
        only = tabs(look, _("Technique"), names, chosen, self._need, width, "technique")
        parts = [self._go(width, go), only, grid(figures, across, gap), chart]
        return column([*parts, self._words(width, note)], gap, MIDDLE)

    def _need(self, technique: str) -> None:
        self.app.change(endless_technique=technique)
        opening.prepare_endless(self.app)


class _OwnTab(_Tab):
    name = pgettext("of puzzles", "Your own")

    def shown(self) -> None:
        self._look_back(True)

    def summary(self) -> str:
        waiting = len(own.waiting(self._log))
        return ngettext("{count} is waiting.", "{count} are waiting.", waiting)

    def _look_back(self, more: bool) -> None:
        if more:
            self.jobs.start("look back", own.look_back(self.app.profile), self._look_back)

    def body(self, width: int) -> Box:
        look, gap = self.app.look, self.app.look.px(S + XS)
        across = 2 if width >= look.em(640) else 1
        buttons, begun = [], {each.puzzle for each in self._log.unfinished(OWN) if each.moves}
        for nth, puzzle in enumerate(own.waiting(self._log)[: own.LISTED]):
            game = read_record(puzzle.record)
            done = len(game.position.foundation)
            facts = (
                pass_name(game.pass_number, game.passes),
                done_of(done, FULL_FOUNDATION),
                _("Under way") if puzzle.id in begun else "",
            )
            choice = Choice(
                deal_name(game.deal),
                partial(opening.open_own, self.app, puzzle),
                detail=joined(" · ", facts),
                primary=nth == 0,
                key=f"own:{nth}" if nth else _GO,
            )
            buttons.append(button(look, choice, share(width, across, gap)))
        text = _("Most games that you lose leave a turning point here, until you solve it.")
        if solved := len(self._log.solved(OWN)):
            text = sentences(text, ngettext("{count} solved", "{count} solved", solved))
        if self.jobs:
            text = sentences(text, _("Looking through your lost games…"))
        elif not buttons:
            text = sentences(text, _("None is waiting."))
        return column([self._words(width, text), grid(buttons, across, gap)], look.px(M), MIDDLE)
