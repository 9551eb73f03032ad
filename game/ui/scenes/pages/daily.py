"""The daily deal: today's, the streak, and a calendar of stars and medals."""

from datetime import date
from functools import lru_cache, partial

from game.coach.grades import grade
from game.engine.deals import daily_deal, opening
from game.engine.history import Game
from game.engine.records import RecordError, read_record
from game.modes import sharing
from game.modes.daily import DailyMode
from game.profile import dailies, days
from game.profile.statistics import daily_won
from game.text.dates import day_and_month, month_and_year
from game.text.deals import deal_name, grade_name
from game.text.message import _, joined, labelled, ngettext, sentences
from game.ui.art.theme import BODY, FIGURE, SMALL, TITLE, XS, M, S
from game.ui.input.bindings import Do
from game.ui.input.controls import Action
from game.ui.scene_base import Host, Scene
from game.ui.scenes.opening import open_daily, share_choice
from game.ui.widgets import basics
from game.ui.widgets.box import MIDDLE, START, Box, column, grid, padded, row, share, sized
from game.ui.widgets.buttons import Choice, button_rows
from game.ui.widgets.calendar import daily_calendar, star_row, turned
from game.ui.widgets.mode_pictures import PICTURES
from game.ui.widgets.pages import page, page_width


class DailyScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._month = days.today().replace(day=1)
        self._seen = self._news()
        self.focus = "go"

    def shown(self) -> None:
        self.app.profile.refresh()

    def _news(self) -> tuple[object, ...]:
        return id(self.app.profile.ledger), id(self.app.profile.honours), days.today()

    def step(self) -> None:
        if (news := self._news()) != self._seen:
            self._seen = news
            self.app.redraw()

    def act(self, action: Action) -> None:
        if action.name == Do.SHARE and (choice := self._share()):
            choice.act()
        else:
            super().act(action)

    def catch_up(self) -> None:
        self.app.profile.refresh()

    def describe(self) -> str:
        today = days.today()
        return sentences(
            _("Daily deal"),
            day_and_month(today),
            grade_name(_grade(today)),
            _("Daily deal won.") if self._won else _("Daily deal not won."),
            *(labelled(*figure) for figure in self._streaks()),
        )

    @property
    def _won(self) -> bool:
        return daily_won(self.app.profile.ledger, days.today())

    def build(self) -> Box:
        look, profile = self.look, self.app.profile
        width, gap = page_width(look), look.px(M)
        beside = width >= look.em(800)
        left = (width - gap) * 2 // 5 if beside else width
        right = (width - gap - left if beside else width) - 2 * gap
        stars = profile.honours.deal_stars if profile.honours else {}
        play = partial(open_daily, self.app)
        sides = [
            self._today(left - 2 * gap, stars.get(daily_deal(days.today()), int(self._won))),
            daily_calendar(look, right, profile.ledger, stars, self._month, self._turn, play),
        ]
        tall = max(side.height for side in sides) if beside else 0
        panels = [basics.panel(look, sized(s, s.width, tall or s.height)) for s in sides]
        body = grid(panels, 1 + beside, gap)
        return page(look, _("Daily deal"), self.back, body, self.scroll)

    def _today(self, width: int, stars: int) -> Box:
        look, theme, today = self.look, self.look.theme, days.today()
        roomy = look.height > look.em(560)
        facts = joined(" · ", (deal_name(daily_deal(today)), grade_name(_grade(today))))
        head = [
            basics.label(look, day_and_month(today), TITLE, room=width),
            basics.label(look, facts, BODY, theme.muted, width),
        ]
        if look.height > look.em(700):
            head.insert(0, padded(PICTURES["daily"](look, look.px(104)), 0, look.px(S)))
        each = share(width, 2, look.px(S))
        streaks = [
            sized(box, each, box.height)
            for name, value in self._streaks()
            for box in [self._figure(name, value, each)]
        ]
        choices = [choice for choice in (self._go(), self._share()) if choice]
        aside = _("The same deal for everyone. Win it on its day to add to your streak.")
        if win := self._win():
            moves = ngettext("Won in {count} move", "Won in {count} moves", win[0].cursor)
            aside = sentences(moves, _("A new deal comes at midnight."))
        parts = [
            column(head, 0, MIDDLE),
            star_row(look, stars, look.px(52 if roomy else 30)),
            button_rows(look, choices, width),
            row(streaks, look.px(S), START),
            basics.paragraph(look, aside, width, SMALL, theme.muted, MIDDLE),
        ]
        return column(parts, look.px(M + XS if roomy else S), MIDDLE)

    def _figure(self, name: str, value: str, width: int) -> Box:
        look = self.look
        lit = dailies.streak(self.app.profile.ledger, days.today())[0]
        flame = basics.symbol("flame", look.em(24), look.theme.gold if lit else look.theme.muted)
        figure = basics.label(look, value, FIGURE, room=width - flame.width - look.px(S))
        caption = basics.caption(look, name, look.theme.muted, width)
        box = column([caption, row([flame, figure], look.px(XS))], 0, MIDDLE)
        return basics.readable(look, box, labelled(name, value))

    def _streaks(self) -> list[tuple[str, str]]:
        counts = dailies.streak(self.app.profile.ledger, days.today())
        now, best = (ngettext("{count} day", "{count} days", count) for count in counts)
        return [(_("Daily streak"), now), (_("Longest"), best)]

    def _go(self) -> Choice:
        today, going = days.today(), self.app.places.at(DailyMode.place)
        text = _("Play again") if self._won else _("Play today's deal")
        if going and going.day == today and going.in_progress:
            text = _("Continue")
        return Choice(text, partial(open_daily, self.app, today), primary=True, key="go")

    def _win(self) -> tuple[Game, int, int | None] | None:
        """Return today's best win, with its stars and par."""
        honours, today = self.app.profile.honours, days.today()
        win = honours.todays_win if honours else None
        if win is None or not win.record.startswith(f"{daily_deal(today)}:"):
            return None
        try:
            return read_record(win.record), *win[1:]
        except RecordError:
            return None

    def _share(self) -> Choice | None:
        if not (win := self._win()):
            return None
        return share_choice(self.app, partial(sharing.of_win, win[0], days.today(), *win[1:]))

    def _turn(self, months: int) -> None:
        self._month = turned(self._month, months)
        self.app.say(month_and_year(self._month))


@lru_cache(maxsize=1)
def _grade(day: date) -> str:
    return grade(opening(daily_deal(day)))
