"""The title screen."""

import math
from collections.abc import Iterator
from functools import lru_cache, partial

from game.coach.grades import grade
from game.engine.cards import CYCLE, Card
from game.engine.deals import daily_deal, opening
from game.engine.rules import FULL_FOUNDATION
from game.profile import days
from game.profile.statistics import daily_won
from game.ui import flow
from game.ui.app import App
from game.ui.art.cards import card_size
from game.ui.art.look import Look
from game.ui.art.shapes import paint_drawing, stroke_ring, stroke_threads
from game.ui.art.theme import BODY, XL, L, M, S
from game.ui.controls import Action
from game.ui.easing import ease_both, ease_out, progress
from game.ui.scene import Scene
from game.ui.widgets import basics
from game.ui.widgets.box import (
    MIDDLE,
    Box,
    Placed,
    centred,
    column,
    group,
    picture,
    strokes,
    warped,
)
from game.ui.widgets.buttons import Choice, button_rows
from game.ui.widgets.pages import scroller

_LOGO_SHAPE = 502.5 / 106
_SETTLES_AFTER = 6.0  # then nothing moves, and the title screen costs no CPU
_HAND = tuple(map(Card, CYCLE, "SHCDS"))


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._since = app.now
        self._today = days.today()
        self._date_checked = app.now

    def shown(self) -> None:
        self.focus, self.scroll = "", 0

    def back(self) -> None:
        """There is nothing behind the menu."""

    def act(self, action: Action) -> None:
        if action.name == "new":
            flow.new_deal(self.app)
        elif action.name == "copy" and self.app.attempt:
            flow.copy_record(self.app, self.app.attempt.game)
        else:
            super().act(action)

    def step(self) -> None:
        if self.app.now > self._date_checked + 1:  # midnight brings a new daily deal
            self._date_checked = self.app.now
            if days.today() != self._today:
                self._today = days.today()
                self.app.redraw()

    def describe(self) -> str:
        return "Doublets, menu. Use the arrows and Enter. T reads the screen, and F1 is help."

    def build(self) -> Box:
        look = self.look
        margin = look.px(XL - S)
        width = min(look.em(400), look.width - 2 * margin)
        beside = min(look.width - width - 3 * margin, look.height - 3 * margin, look.px(620))
        logo_width = min(width, look.height * 9 // 16)
        size = (logo_width, math.ceil(logo_width / _LOGO_SHAPE))
        motto = basics.label(look, "The solitaire of doubling", BODY, look.theme.muted)
        title = column(
            [picture(*size, paint_drawing, "logo", *size), motto], look.px(S + 2), MIDDLE
        )
        room = look.height - title.height - look.px(2 * M + M)
        buttons = scroller(look, button_rows(look, self._choices(), width), room, self.scroll)
        menu = column([title, buttons], min(look.px(L), look.px(S) + room - buttons.height), MIDDLE)
        above = min(look.height - menu.height - 5 * margin, look.width - 4 * margin)

        age = _SETTLES_AFTER if look.settings.reduced_motion else self.app.now - self._since
        if age < _SETTLES_AFTER:
            self.app.keep_moving()
        x, y, across = look.width / 2, look.height / 2, max(beside, above)
        if across < look.px(240):
            return group([centred(menu, x, y)])
        if beside >= above:
            gap = min(look.px(2 * XL), (look.width - across - width) / 3)
            emblem, menu_at = (x - (width + gap) / 2, y), (x + (across + gap) / 2, y)
        else:
            emblem, menu_at = (x, y - (menu.height + margin) / 2), (x, y + (across + margin) / 2)
        return group(
            [*_emblem(look, emblem, across, min(age, _SETTLES_AFTER)), centred(menu, *menu_at)]
        )

    def _choices(self) -> list[Choice]:
        app, ledger = self.app, self.app.profile.ledger
        if game := app.unfinished:
            name = (
                "Daily deal" if game.deal == daily_deal(self._today) else flow.deal_name(game.deal)
            )
            where = f"{name} · {len(game.position.foundation)} of {FULL_FOUNDATION}"
            first = Choice("Continue", partial(app.open, "play"), detail=where, primary=True)
        else:
            level = flow.DIFFICULTIES[app.profile.settings.difficulty][0]
            first = Choice(
                "Play", partial(flow.deal, app), detail=f"A new deal · {level}", primary=True
            )
        tutorial = Choice(
            "Tutorial", partial(app.open, "tutorial"), detail="Learn by playing, in two minutes"
        )
        today = self._today
        won = "Won" if daily_won(ledger, today) else "Not won yet"
        daily = f"{today.day} {today:%B} · {_grade_of(daily_deal(today))} · {won}"
        return [
            first,
            *([] if ledger.tallies else [tutorial]),
            Choice("Daily deal", partial(flow.open_daily, app, today), detail=daily),
            Choice("New game", partial(flow.choose_difficulty, app)),
            Choice("Choose a deal", partial(app.open, "choose_deal")),
            Choice("Statistics", partial(app.open, "stats")),
            Choice("How to play", partial(app.open, "how_to_play")),
            Choice("Settings", partial(app.open, "settings")),
            Choice("Quit", app.quit),
        ]


@lru_cache(maxsize=1)
def _grade_of(number: int) -> str:
    return grade(opening(number)).capitalize()


def _emblem(look: Look, centre: tuple[float, float], across: int, age: float) -> Iterator[Placed]:
    """Threads that weave the doubling heart, behind a hand that fans out A 2 4 8 3."""
    theme, (x, y) = look.theme, centre
    times = 1.6 + 0.4 * ease_out(progress(age, 0, _SETTLES_AFTER))
    yield centred(strokes(across, across, stroke_threads, 120, times, 0.5, theme.thread), x, y)
    yield centred(strokes(across, across, stroke_ring, theme.gold, look.px(2)), x, y)
    width = round(across * 0.22)
    spread = ease_both(progress(age, 0.1, 1.1))
    for place, card in enumerate(_HAND, -2):
        if not spread and card != _HAND[-1]:
            continue  # still squared up under the last
        angle = round(place * 13 * spread, 1)
        lean = math.radians(angle)
        at = (x + math.sin(lean) * across * 0.58, y + across * (0.73 - math.cos(lean) * 0.58))
        # Turning blurs, so a card that has come to rest is drawn from a larger one.
        face = basics.card(look, card, width * (2 if spread == 1 else 1))
        shadow = basics.card_shadow(width, False)
        yield centred(
            warped(shadow, shadow.width, shadow.height, -angle), at[0], at[1] + width * 0.02
        )
        yield centred(warped(face, *card_size(width), -angle), *at)
