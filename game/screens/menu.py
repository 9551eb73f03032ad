"""The title screen."""

import math
from functools import partial

from game.arcade import words
from game.arcade.facts import RunLog
from game.classic.facts import GameLog
from game.classic.mode import DailyMode
from game.classic.places import Places
from game.classic.statistics import daily_won
from game.engine.names import grade_name
from game.i18n import dates
from game.i18n.dates import short_day
from game.i18n.message import _, joined, ngettext, number, pgettext
from game.modes import routes
from game.modes.dailies import DAILY, daily_streak
from game.modes.routes import Route
from game.puzzles.facts import COURSE, ENDLESS, LEFT, OWN, SOLVED, PuzzleLog
from game.puzzles.rating import rating_history, solved_count
from game.screens import unfinished
from game.screens.menu_art import SETTLES_AFTER, emblem, mode_tiles
from game.ui.art.shapes import paint_drawing
from game.ui.art.theme import BODY, XL, L, M, S
from game.ui.drawing.timing import progress
from game.ui.input.bindings import Do, key_for
from game.ui.input.controls import Action
from game.ui.scene import Host, Scene
from game.ui.scenes.copying import copy_record
from game.ui.scenes.dialog import Dialog, stay
from game.ui.widgets import basics
from game.ui.widgets.arrange import MIDDLE, centred, column, group, row, share, sized
from game.ui.widgets.box import Box, picture
from game.ui.widgets.buttons import Choice, button, links
from game.ui.widgets.pages import scroller

_LOGO_SHAPE = 502.5 / 106
_COUNTING = _("Counting…")  # while a long history is read, just after the launch


class Menu(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._since = app.now

    def shown(self) -> None:
        self.focus, self.scroll = "", 0
        if self.app.now > self._since:
            self._settle()

    def _settle(self) -> None:
        """Stop the emblem's movement, which would slow a dissolve or a panel over it."""
        self._since = -math.inf

    def back(self) -> None:
        """Do nothing, since there is nothing behind the menu."""

    def act(self, action: Action) -> None:
        if action.name == Do.NEW:
            self.app.go(routes.NEW_DEAL)
        elif action.name == Do.MORE:
            self._more()
        elif action.name == Do.COPY and self.app.profile[Places].current:
            copy_record(self.app, self.app.profile[Places].at_table.game)
        else:
            super().act(action)

    def describe(self) -> str:
        return _(
            "Doublets, menu. Use the arrows and Enter. {read} reads the screen, and {help} is "
            "help.",
            read=key_for(Do.READ),
            help=key_for(Do.HELP),
        )

    def build(self) -> Box:
        look = self.look
        margin = look.px(XL - S)
        width = min(look.em(540), look.width - 2 * margin)
        beside = min(look.width - width - 3 * margin, look.height - 3 * margin, look.px(620))
        logo_width = min(width, look.em(480), look.height * 9 // 16)
        size = (logo_width, math.ceil(logo_width / _LOGO_SHAPE))
        motto = basics.label(look, _("The solitaire of doubling"), BODY, look.theme.muted, width)
        title = column(
            [picture(*size, paint_drawing, "logo", *size), motto], look.px(S + 2), MIDDLE
        )
        room = look.height - title.height - look.px(2 * M + M)
        buttons = scroller(look, self._buttons(width), room, self.scroll)
        menu = column([title, buttons], min(look.px(L), look.px(S) + room - buttons.height), MIDDLE)
        above = min(look.height - menu.height - 5 * margin, look.width - 4 * margin)

        if self.app.scene is not self:
            self._settle()
        if (age := self._age) < SETTLES_AFTER:
            self.app.keep_moving()
        x, y, across = look.width / 2, look.height / 2, max(beside, above)
        if across < look.px(240):
            return group([centred(menu, x, y)])
        if beside >= above:
            gap = min(look.px(2 * XL), (look.width - across - width) / 3)
            emblem_at, menu_at = (x - (width + gap) / 2, y), (x + (across + gap) / 2, y)
        else:
            emblem_at, menu_at = (x, y - (menu.height + margin) / 2), (x, y + (across + margin) / 2)
        return group(
            [*emblem(look, emblem_at, across, min(age, SETTLES_AFTER)), centred(menu, *menu_at)]
        )

    @property
    def _age(self) -> float:
        return SETTLES_AFTER if self.look.settings.reduced_motion else self.app.now - self._since

    def _buttons(self, width: int) -> Box:
        """Lay out one step to take now, a tile for each mode, and links to the rest."""
        look, gap = self.look, self.look.px(S + 3)
        choose = partial(self.app.go, routes.NEW_GAME)
        game = Choice(_("New game"), choose, detail=self._games_won(), key="new game")
        tiles = [(game, "game"), (self._daily(), "daily"), (self._puzzles(), "puzzles")]
        tiles.append((self._arcade(), "arcade"))
        lesser = [
            self._page(_("How to play"), routes.HELP),
            self._page(_("Statistics"), routes.STATS),
            self._page(_("Settings"), routes.SETTINGS),
            Choice(_("More"), self._more, key=Do.MORE),
        ]
        steps = [self._next_step()._replace(primary=True)]
        steps += filter(None, [unfinished.other_games(self.app)])
        each = share(width, len(steps), gap)
        tall = max(button(look, step, each).height for step in steps)
        top = sized(row((button(look, step, each, tall) for step in steps), gap), width, tall)
        modes = mode_tiles(look, tiles, width, gap, progress(self._age, 0.1, 0.4))
        return column([top, modes, links(look, lesser, width)], gap, MIDDLE)

    def _next_step(self) -> Choice:
        """Return the gold button: the game under way, the tutorial at first, or a new deal."""
        app, profile = self.app, self.app.profile
        if going := unfinished.game_to_continue(app):
            return unfinished.way_back(app, _("Continue"), going, "continue")
        has_played = profile[GameLog].ledger.totals or self._counting or app.profile[Places].current
        if not (has_played or profile.settings.tutorial_opened):
            tutorial = self._page(_("Tutorial"), routes.TUTORIAL)
            return tutorial._replace(detail=_("Learn by playing, in two minutes"))
        detail = joined(" · ", (_("A new deal"), grade_name(profile.settings.difficulty)))
        return Choice(
            pgettext("menu", "Play"), partial(app.go, routes.DEAL), detail=detail, key="play"
        )

    @property
    def _counting(self) -> bool:
        """Whether there may be results that have yet to be summed up."""
        return not (self.app.profile.has_history or self.app.profile[GameLog].ledger.totals)

    def _games_won(self) -> str:
        if self._counting:
            return _COUNTING
        wins = self.app.profile[GameLog].ledger.wins
        return ngettext("{count} win", "{count} wins", wins) if wins else _("Easy to Master")

    def _daily(self) -> Choice:
        today, profile = dates.today(), self.app.profile
        deal = daily_won(profile[GameLog].ledger, today)
        puzzle = profile[PuzzleLog].daily_stars(today)
        won = _("Puzzle and deal")
        if deal or puzzle:
            won = (
                _("Both won") if deal and puzzle else _("Deal won") if deal else _("Puzzle solved")
            )
        going = self.app.profile[Places].at(DailyMode.place)
        if going and going.day == today and going.in_progress:
            won = _("Under way")
        streak = daily_streak(profile, today)[0]
        when = _("Streak {count}", count=streak) if streak else short_day(today)
        detail = joined(" · ", (when, _COUNTING if self._counting else won))
        return self._page(DAILY, routes.DAILY)._replace(detail=detail)

    def _arcade(self) -> Choice:
        records, detail = self.app.profile[RunLog].records, _("Chains and charms")
        if run := records.saved:
            detail = joined(" · ", (words.table(run.number), _("Under way")))
        elif records.best_ever:
            detail = joined(" · ", (_("Best run"), number(records.best_ever)))
        return self._page(words.NAME, routes.ARCADE)._replace(detail=detail)

    def _puzzles(self) -> Choice:
        log, detail = self.app.profile[PuzzleLog], _("Learn to plan a win")
        if not self.app.profile.has_history:
            detail = _COUNTING
        elif last := log.last(COURSE, ENDLESS, OWN):
            now = rating_history(log)
            solved = ngettext("{count} solved", "{count} solved", solved_count(log))
            rating = _("Rating {rating}", rating=number(now.rating)) if now.ratings[1:] else ""
            going = last.moves and not log.happened(last.attempt, SOLVED, LEFT)
            detail = joined(" · ", (solved, _("One under way") if going else rating))
        return self._page(_("Puzzles"), routes.PUZZLES)._replace(detail=detail)

    def _more(self) -> None:
        choices = [
            self._page(_("Achievements"), routes.ACHIEVEMENTS),
            self._page(_("Choose a deal"), routes.CHOOSE_DEAL),
            self._page(_("Tutorial"), routes.TUTORIAL),
            Choice(_("Quit"), self.app.quit, key="quit"),
            Choice(_("Close"), stay, Do.BACK),
        ]
        self.app.push(Dialog(self.app, _("More"), "", choices))

    def _page(self, text: str, page: Route) -> Choice:
        return Choice(text, partial(self.app.go, page), key=page.key)
