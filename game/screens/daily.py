"""The daily page: a day's puzzle and its deal, the streak, and a calendar to choose the day."""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache, partial
from typing import NamedTuple

from game.classic import shares as sharing
from game.classic.facts import GameLog
from game.classic.honours import DailyWin
from game.classic.mode import DailyMode
from game.classic.places import Places
from game.classic.screens.opening import open_daily
from game.classic.statistics import daily_won
from game.coach.grades import grade
from game.engine.deals import daily_deal, opening
from game.engine.history import Game
from game.engine.names import deal_name, grade_name
from game.engine.records import RecordError, read_record
from game.i18n import dates
from game.i18n.dates import dated, month_and_year
from game.i18n.figures import stars_of_three
from game.i18n.message import _, joined, labelled, ngettext, sentences
from game.modes import dailies
from game.modes.dailies import DAILY, strength
from game.puzzles import shares as puzzle_shares
from game.puzzles.facts import PuzzleLog, counted_attempt
from game.puzzles.screens.opening import open_daily_puzzle
from game.screens.calendar import month_of_dailies, star_row, turned
from game.ui.art.theme import FIGURE, HEADING, SMALL, TITLE, XS, L, M, S
from game.ui.input.bindings import Do
from game.ui.input.controls import Action
from game.ui.scene import Host, Scene
from game.ui.scenes.copying import share_choice
from game.ui.widgets import basics
from game.ui.widgets.arrange import MIDDLE, START, column, grid, row, sized
from game.ui.widgets.box import Box
from game.ui.widgets.buttons import Choice, button_rows
from game.ui.widgets.pages import page, page_width


class _Daily(NamedTuple):
    """One of a day's two games, as the page shows it."""

    name: str
    how_hard: str
    stars: int
    under_way: bool
    choices: list[Choice]

    @property
    def says(self) -> str:
        stars = stars_of_three(self.stars)
        return sentences(self.name, self.how_hard, stars if self.stars else _("Not won yet"))


class DailyScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._today = self._day = dates.today()
        self._month = self._day.replace(day=1)

    def shown(self) -> None:
        self.focus = self._next_step()

    def summed_up(self) -> None:
        if (today := dates.today()) != self._today:
            self._today = self._day = today
            self._month = today.replace(day=1)
            self.changed()
        if self.focus not in self.view.targets:
            self.focus = self._next_step()

    def act(self, action: Action) -> None:
        shares = [c for each in self._dailies() for c in each.choices if c.action == Do.SHARE]
        if action.name == Do.SHARE and shares:
            shares[0].act()
        else:
            super().act(action)

    def describe(self) -> str:
        return sentences(DAILY, self._day_in_words(), *self._streak_in_words())

    def build(self) -> Box:
        look, profile = self.look, self.app.profile
        width, gap = page_width(look), look.px(M)
        beside = width >= look.em(800)
        left = (width - gap) * 2 // 5 if beside else width
        right = (width - gap - left if beside else width) - 2 * gap
        won = (profile[GameLog].ledger, self._best_wins, profile[PuzzleLog])
        sides = [
            self._day_panel(left - 2 * gap, beside),
            month_of_dailies(look, right, *won, self._month, self._day, self._turn, self._choose),
        ]
        tall = max(side.height for side in sides) if beside else 0
        panels = [basics.panel(look, sized(s, s.width, tall or s.height)) for s in sides]
        body = grid(panels, 1 + beside, gap)
        return page(look, DAILY, self.back, body, self.scroll)

    def _day_panel(self, width: int, roomy: bool) -> Box:
        look, step = self.look, self._next_step()
        parts = [
            basics.label(look, dated(self._day, self._today), TITLE, room=width),
            *(self._daily_box(each, step, width) for each in self._dailies()),
            self._streak_box(width),
        ]
        return column(parts, look.px(L + XS if roomy else S + XS), MIDDLE)

    def _daily_box(self, daily: _Daily, step: str, width: int) -> Box:
        look = self.look
        stars = star_row(look, daily.stars, look.px(28))
        room = width - stars.width - look.px(S)
        words = column([
            basics.label(look, daily.name, HEADING, room=room),
            basics.paragraph(look, daily.how_hard, room, SMALL, look.theme.muted),
        ])  # fmt: skip
        head = row([sized(words, room, words.height, START), stars], look.px(S))
        choices = [choice._replace(primary=choice.id == step) for choice in daily.choices]
        return column([head, button_rows(look, choices, width)], look.px(S + XS))

    def _streak_box(self, width: int) -> Box:
        look, theme = self.look, self.look.theme
        now, longest = self._streak()
        flame = basics.symbol("flame", look.em(24), theme.gold if now else theme.muted)
        figure = basics.label(
            look, dailies.day_count(now), FIGURE, room=width - flame.width - look.px(S)
        )
        aside = _("Win the deal or the puzzle on its day to keep your streak.")
        if not now:
            aside = _("Win the deal or the puzzle on its day to start a streak.")
        elif self._streak_is_kept:
            aside = _("Today counts towards your streak.")
        parts = [
            row([flame, figure], look.px(XS)),
            basics.paragraph(look, aside, width, SMALL, theme.muted, MIDDLE),
        ]
        if longest > now:
            parts.append(basics.label(look, self._streak_in_words()[1], SMALL, theme.muted, width))
        says = sentences(*self._streak_in_words(), aside)
        return basics.readable(look, column(parts, 0, MIDDLE), says)

    @property
    def _streak_is_kept(self) -> bool:
        profile = self.app.profile
        return self._today in dailies.days_won(profile)

    def _streak(self) -> tuple[int, int]:
        return dailies.daily_streak(self.app.profile, self._today)

    def _streak_in_words(self) -> tuple[str, str]:
        now, longest = map(dailies.day_count, self._streak())
        return labelled(_("Daily streak"), now), labelled(_("Longest"), longest)

    def _day_in_words(self) -> str:
        return sentences(dated(self._day, self._today), *(each.says for each in self._dailies()))

    def _dailies(self) -> tuple[_Daily, _Daily]:
        win = self._best_win()
        return self._puzzle(Do.NOTHING if win else Do.SHARE), self._deal(win)

    def _next_step(self) -> str:
        """Return the id of the gold button: a game under way, else one to win, else a share."""
        first = min(self._dailies(), key=lambda each: (bool(each.stars), not each.under_way))
        return first.choices[0].id

    def _puzzle(self, share_key: Do) -> _Daily:
        log, day = self.app.profile[PuzzleLog], self._day
        stars, saved = log.daily_stars(day), log.tries.get(counted_attempt(str(day)))
        under_way = bool(saved and saved.moves and not stars)
        text = _("Continue the puzzle") if under_way else _("Solve the puzzle")
        solve = partial(open_daily_puzzle, self.app, day)
        choices = [Choice(text, solve, key="puzzle")]
        if stars:
            streak = self._streak()[0]
            share = share_choice(self.app, partial(puzzle_shares.of_daily_puzzle, day, log, streak))
            choices = [
                share._replace(text=_("Share the puzzle"), action=share_key, key="puzzle"),
                Choice(_("Practise"), solve, key="practise"),
            ]
        return _Daily(_("Puzzle"), strength(day), stars, under_way, choices)

    def _deal(self, win: tuple[Game, int, int | None] | None) -> _Daily:
        day, going = self._day, self.app.profile[Places].at(DailyMode.place)
        deal = daily_deal(day)
        stars = win[1] if win else int(daily_won(self.app.profile[GameLog].ledger, day))
        under_way = bool(going and going.day == day and going.in_progress)
        text = _("Continue") if under_way else _("Play again") if stars else _("Play the deal")
        choices = [Choice(text, partial(open_daily, self.app, day), key="go")]
        facts = [grade_name(_grade(day))]
        if win:
            choices.append(share_choice(self.app, partial(sharing.of_win, win[0], day, *win[1:])))
            facts.append(ngettext("Won in {count} move", "Won in {count} moves", win[0].cursor))
        return _Daily(deal_name(deal), joined(" · ", facts), stars, under_way, choices)

    @property
    def _best_wins(self) -> Mapping[int, DailyWin]:
        honours = self.app.profile[GameLog].honours
        return honours.best_wins if honours else {}

    def _best_win(self) -> tuple[Game, int, int | None] | None:
        """Return the best win of the chosen day's deal, with its stars and par."""
        win = self._best_wins.get(daily_deal(self._day))
        return (game, *win[1:]) if win and (game := _replayed(win.record)) else None

    def _choose(self, day: date) -> None:
        self._day, self.scroll = day, 0
        self.focus = self._next_step()
        self.changed()
        self.app.say(self._day_in_words())

    def _turn(self, months: int) -> None:
        self._month = turned(self._month, months)
        self.app.say(month_and_year(self._month))


@lru_cache(maxsize=1)
def _grade(day: date) -> str:
    return grade(opening(daily_deal(day)))


@lru_cache(maxsize=1)
def _replayed(record: str) -> Game | None:
    try:
        return read_record(record)
    except RecordError:
        return None
