"""The timeline under a table: it steps through a replay, and shows where a win was still left."""

from collections.abc import Callable, Sequence
from itertools import accumulate, groupby

from game.coach.explaining.lesson import Lesson
from game.coach.search.solver import Verdict
from game.engine.history import Game
from game.i18n.message import _, pgettext
from game.modes import routes
from game.modes.mode import Replay
from game.ui.art.theme import CLEAR, PACE, RADIUS, S, Style
from game.ui.drawing.timing import Steps
from game.ui.input.bindings import Do
from game.ui.input.controls import Action
from game.ui.scene import Host
from game.ui.scenes.table_scene import TableScene
from game.ui.table import panels
from game.ui.table.table import Table
from game.ui.widgets import basics
from game.ui.widgets.arrange import MIDDLE, START, centred, group, over, within
from game.ui.widgets.box import Box, Control
from game.ui.widgets.buttons import Choice

TIMELINE = "timeline"
_HEIGHT, _WIDEST = 26, 900
ROOM = _HEIGHT + S + 5
_PAGE = 10  # moves
_FLAG = 17  # its height
_WITH_SPEECH = 4.0  # seconds more before each move
# The bar's thickness tells the verdict too, for eyes that the colours do not reach.
_THICKNESS = {Verdict.WINNABLE: 14, Verdict.UNKNOWN: 8, Verdict.LOST: 4}


class Timeline:
    """Steps a replay. It calls `arrived` at each position, and `touched` if the player asked."""

    def __init__(
        self,
        table: Table,
        replay: Replay,
        arrived: Callable[[], object],
        touched: Callable[[], object],
    ) -> None:
        self._table, self._replay, self._arrived, self._touched = table, replay, arrived, touched
        self.verdicts: Sequence[Verdict] = [Verdict.UNKNOWN] * len(replay.game.positions)
        self.marked: int | None = None  # the losing move
        self.costly: Sequence[int] = ()  # the moves to learn from
        self.costly_name = _("Lesson")  # what their flags say
        self._flags: dict[int, int] = {}  # where on the bar each of those was last drawn
        self._width, self._reach = 1, 0  # of the bar, and from a flag's middle to its end

    def seek(self, cursor: int) -> None:
        game = self._replay.game.at(cursor)
        if game.cursor != self._table.game.cursor:
            self._replay.go_to(game)
            self._table.show(game, _("Move {number}.", number=game.cursor))
            self._arrived()

    def nudge(self, by: int) -> None:
        self._touched()
        self.seek(self._replay.game.cursor + by)

    def earlier(self) -> None:
        self.nudge(-1)

    def later(self) -> None:
        self.nudge(1)

    def play_on(self, lesson: Lesson | None = None) -> None:
        """Begin a practice game from this position. It keeps a `lesson`'s habit in sight."""
        app, game = self._table.app, self._replay.game.play("")  # without the moves to come
        if game.position.status == "playing":
            app.go(routes.PRACTICE(game, lesson))
        else:
            app.notify(_("Step back to a point with a move left."))

    def toolbar(self, back: Callable[[], object], *middle: Choice) -> Sequence[Choice]:
        game = self._replay.game
        return (
            Choice(_("Back"), back, Do.BACK),
            Choice(pgettext("move", "Previous"), self.earlier, Do.UNDO, idle=not game.can_undo),
            Choice(pgettext("move", "Next"), self.later, Do.REDO, idle=not game.can_redo),
            *middle,
            Choice(_("Play from here"), self.play_on, key="play on"),
        )

    def act(self, action: Action) -> bool:
        """Handle a key, and return whether it was meant for the timeline."""
        whole = len(self._replay.game.line)
        jumps: dict[str, int] = {
            Do.HOME: -whole,
            Do.END: whole,
            Do.PAGE_UP: -_PAGE,
            Do.PAGE_DOWN: _PAGE,
        }
        if action.name in jumps:
            self.nudge(jumps[action.name])
        return action.name in jumps

    def wheel(self, notches: float) -> None:
        self.nudge(-round(notches))

    def under(self, table: Box) -> Box:
        """Add the timeline to the footer of that view of the table."""
        look, footer, game = self._table.look, self._table.layout.footer, self._replay.game
        bar = self._bar(min(footer[2] - 2 * look.px(RADIUS), look.px(_WIDEST)))
        moves = len(game.line)
        control = Control(
            TIMELINE,
            _(
                "Timeline, move {number} of {whole}. Left and right step through it.",
                number=game.cursor,
                whole=moves,
            ),
            radius=look.px(RADIUS),
            adjust=self.nudge,
            slide=self._slide,
        )
        whole = bar._replace(control=control)
        return group([within(whole, footer, MIDDLE, START), (0, 0, table)])

    def _slide(self, along: float) -> None:
        """Go to the move under the pointer, or to the one whose flag is there."""
        game, reach = self._replay.game, self._reach
        flagged = (move for move, x in self._flags.items() if abs(x - along * self._width) <= reach)
        self.nudge(next(flagged, round(along * len(game.line))) - game.cursor)

    def _bar(self, width: int) -> Box:
        look, game = self._table.look, self._replay.game
        theme, height, moves = look.theme, look.px(_HEIGHT), max(1, len(game.line))

        def x(cursor: float) -> int:
            return round(height / 2 + (width - height) * max(0, min(1, cursor / moves)))

        parts, start = [], 0
        for verdict, alike in groupby(self.verdicts):
            end = start + len(list(alike))
            thick, left = look.px(_THICKNESS[verdict]), x(start - 0.5)
            colour = panels.verdict_colour(look, verdict)
            stretch = basics.rounded(x(end - 0.5) - left, thick, thick, colour)
            parts.append((left, (height - thick) // 2, stretch))
            start = end
        thumb = basics.rounded(look.px(10), height, look.px(5), theme.text, theme.ink, look.px(2))
        parts.append(centred(thumb, x(game.cursor), height / 2))
        flagged = sorted({*self.costly, *(() if self.marked is None else (self.marked,))})
        flags = [self._flag(move, width // 4) for move in flagged]
        self._reach = half = max((flag.width for flag in flags), default=0) // 2
        wanted = [max(x(move), half) for move in flagged]
        places = apart(wanted, 2 * half + look.px(2), min(x(moves), width - half))
        self._flags, self._width = dict(zip(flagged, places, strict=True)), width
        parts += (centred(flag, at, height / 2) for flag, at in zip(flags, places, strict=True))
        return group(parts, width, height)

    def _flag(self, move: int, room: int) -> Box:
        """Make the mark that says in a word what a move is."""
        look, theme = self._table.look, self._table.look.theme
        costly = move in self.costly
        word = self.costly_name if costly else pgettext("on the timeline", "Lost here")
        name = basics.fitted(look.words(word), Style(look.px(12), "Bold"), theme.ink, room)
        fill, high = theme.gold if costly else theme.warning, look.px(_FLAG)
        wide = name.width + high * 2 // 3
        pill = basics.rounded(wide, high, high // 2, fill, theme.ink, look.px(1))
        # A flag hides the thumb, so it takes the thumb's colour as a rim.
        rim = look.px(_HEIGHT) - high
        colour = theme.text if move == self._replay.game.cursor else CLEAR
        return over(basics.rounded(wide + rim, high + rim, high, colour), pill, name)


def apart(places: Sequence[int], gap: int, last: int) -> list[int]:
    """Move rising places along until they are `gap` apart, with none beyond `last`.

    >>> apart([10, 12, 98, 99], 20, 100)
    [10, 30, 80, 100]
    """
    pushed = accumulate(places, lambda before, place: max(place, before + gap))
    return [min(at, last - gap * (len(places) - nth)) for nth, at in enumerate(pushed, 1)]


class ReplayScene(TableScene):
    """A table that only shows a game, with a timeline under it."""

    name = ""  # the tag above the table

    def __init__(self, app: Host, game: Game) -> None:
        self._replay = Replay(game, self.name)
        super().__init__(app, self._replay, ROOM)
        self.timeline = Timeline(self.table, self._replay, self.explain, self.touched)
        self.table.numbered = True
        self.focus = TIMELINE
        self._playing: Steps | None = None

    def explain(self) -> None:
        """Write the note for the position that the timeline has reached."""
        raise NotImplementedError

    def wait(self) -> float:
        """Return how many seconds to wait before the next move, while the line plays itself."""
        return 1.0

    @property
    def running(self) -> bool:
        """Whether the line is playing itself out."""
        return self._playing is not None

    def toggle(self) -> None:
        """Let the line play itself out, or pause it."""
        if self.running:
            self.pause()
        elif not self._replay.over:
            self._playing = self.scheduler.run(self._play_out())

    def pause(self) -> None:
        self.scheduler.cancel(self._playing)
        self._playing = None

    def touched(self) -> None:
        """Pause, since the player is stepping through the line by hand."""
        self.pause()

    def _play_out(self) -> Steps:
        while not self._replay.over:
            wait, settings = self.wait(), self.look.settings
            yield wait + _WITH_SPEECH if settings.speech else wait * PACE[settings.speed]
            if self.app.scene is not self:
                break
            self.timeline.seek(self._replay.game.cursor + 1)
        self._playing = None
        self.changed()

    def build(self) -> Box:
        return self.timeline.under(super().build())

    def act(self, action: Action) -> None:
        held_pause = action.repeat and action.name in (Do.DRAW, Do.SPACE)
        if not (held_pause or self.timeline.act(action)):
            super().act(action)

    def wheel(self, notches: float) -> None:
        self.timeline.wheel(notches)
