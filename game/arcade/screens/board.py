"""Spots and draws the parts of a run's table that an ordinary one lacks."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from game.arcade import words
from game.arcade.dealing import Boss
from game.arcade.run import PLACES
from game.arcade.screens import art
from game.engine import events
from game.engine.cards import Card
from game.i18n.message import _, joined, number, sentences
from game.ui.art.look import Look
from game.ui.art.theme import HEADING, SMALL, STRONG, XS, S, Style
from game.ui.drawing.timing import ease_out, progress
from game.ui.table.effects import POINTS_TIME, points
from game.ui.table.layout import Layout
from game.ui.table.stage import SoundIn, Stage
from game.ui.widgets import basics
from game.ui.widgets.arrange import MIDDLE, START, centred, column, group, over, row, share, within
from game.ui.widgets.box import NOTHING, Area, Box, Placed, faded
from game.ui.widgets.buttons import button_height

_SHELF, _LOW_SHELF, _LANE_NAME = 72, 52, 86  # units
ENTRANCE_TIME, BURN_TIME = 2.0, 0.9


class Areas(NamedTuple):
    """Where those parts go."""

    sum: Area
    note: Area
    lane: Area
    title: Area
    meter: Area
    buttons: Area
    places: tuple[Area, ...]  # on the shelf


def room_for_shelf(look: Look) -> float:
    """Return the units that the shelf adds to the footer. In a low window, it shares the row."""
    return max(0, _LOW_SHELF - button_height(look) / look.unit) if _is_low(look) else _SHELF + S


def _is_low(look: Look) -> bool:
    return look.height < look.px(700)


@lru_cache(maxsize=2)
def areas(look: Look, layout: Layout) -> Areas:
    left, top, width, height = layout.footer
    low, gap, button = _is_low(look), look.px(S), button_height(look)
    high = look.px(_LOW_SHELF if low else _SHELF)
    wide = high if low else min(look.em(250), share(width, PLACES, gap))
    first = left if low else left + (width - PLACES * (wide + gap) + gap) // 2
    shelf = top + height - high
    places = tuple((first + nth * (wide + gap), shelf, wide, high) for nth in range(PLACES))
    taken = PLACES * (wide + gap) if low else width * 9 // 20
    buttons = (left + taken, top + (height - button) * low // 2, width - taken, button)
    start = first + look.em(_LANE_NAME)
    lane = (start, top, 0 if low else left + taken - start, button)
    if layout.compact or layout.next[1] + layout.next[3] + layout.card > layout.note[1]:
        x, y, across, down = layout.note if layout.compact else layout.coach
        tall = min(round(across * 0.36), round(down * 0.48))
        whole, note = (x, y, across, tall), (x, y + tall + gap, across, down - tall - gap)
        lane = layout.next if layout.compact else lane
    else:  # a tall window
        whole, note = layout.next, layout.note
    x, y, across, down = layout.header
    wide = min(look.em(396), across * 9 // 20)
    start = min(whole[0], x + across - wide) if whole[0] > look.width * 0.6 else x + across - wide
    head = (x, y, min(look.em(400), start - x - gap), down)
    return Areas(whole, note, lane, head, (start, y, wide, down), buttons, places)


@lru_cache(maxsize=2)
def title(look: Look, area: Area, table: int, lives: int, tags: tuple[str, ...]) -> Placed:
    """Place the table's number, the lives and the run's standing."""
    name = art.numeral(
        look, words.table(table), look.em(HEADING.size), look.theme.text, area[2] * 0.65
    )
    top = row([name, art.hearts(look, lives, look.px(20)) if lives else NOTHING], look.px(S + XS))
    line = basics.label(look, joined(" · ", tags), SMALL, look.theme.muted, area[2])
    return within(column([top, line], look.px(2)), area, START)


def lane_name(look: Look, layout: Layout, lane: Area) -> Placed:
    """Place the name of a lane that lies in the footer, which has no room over it."""
    if layout.compact or not lane[2]:
        return 0, 0, NOTHING
    wide, style = look.em(_LANE_NAME), Style(12, "Bold")
    name = basics.words_fitted(
        look, _("To play, in order"), wide - look.px(S), style, look.theme.muted
    )
    return within(name, (lane[0] - wide, lane[1], wide, lane[3]), START)


def meter(look: Look, area: Area, score: int, coming: int, target: int) -> Placed:
    """Place the table's score over a bar that fills to the target, with the open chain in faint."""
    theme, width, passed = look.theme, area[2], score >= target
    colour, thick = theme.gold if passed else theme.mint, look.px(13)
    goal = basics.label(
        look, words.target(target), STRONG, theme.gold if passed else theme.text, width * 0.52
    )
    goal = row([basics.symbol("tick", goal.height, theme.gold), goal]) if passed else goal
    figure = art.numeral(look, number(score), (area[3] - thick) * 0.85, colour, width * 0.42)
    bars = [(0, 0, basics.rounded(width, thick, thick, theme.panel, theme.line, look.px(1)))]
    for reached, fill in ((score + coming, f"{colour}50"), (score, colour)):
        if reached:
            long = max(thick, round(width * min(1, reached / max(1, target))))
            bars.append((0, 0, basics.rounded(long, thick, thick, fill)))
    line = row([figure, goal], width - figure.width - goal.width)
    return within(column([line, group(bars, width, thick)]), area)


def boss_note(look: Look, boss: Boss, width: int, height: int, title: str) -> Box:
    """Draw a Queen's or a King's portrait beside the rule."""
    face = art.portrait(boss.id, min(height, width // 3))
    room = width - face.width - look.px(S + XS)
    name = basics.label(look, title, STRONG, look.theme.warning, room)
    rules = [
        basics.paragraph(look, boss.rule, room, Style(size, "Regular")) for size in (17, 14, 11)
    ]
    rule = next((box for box in rules if box.height + name.height <= height), rules[-1])
    box = row([face, column([name, rule], look.px(2))], look.px(S + XS))
    return basics.readable(look, box, sentences(title, boss.rule))


def entrance(boss: Boss, look: Look, layout: Layout, t: float) -> Iterator[Placed]:
    """Sweep a Queen or a King across the table, with a pause in the middle."""
    high, theme = look.height * 2 // 5, look.theme
    name = art.pill(look, boss.name, min(look.px(36), look.width / 22), theme.warning, theme.ink)
    rule = basics.label(look, boss.rule, STRONG, room=look.width * 0.85)
    whole = column(
        [art.portrait(boss.id, high), name, basics.panel(look, rule, theme.sheet, S)],
        look.px(XS),
        MIDDLE,
    )
    away = (1 - ease_out(min(1, t * 6))) - progress(t, 0.86, 0.14) ** 2
    yield centred(whole, look.width * (0.5 + away * 0.8), look.height * 0.4)


def burnt(king: Card, place: int, look: Look, layout: Layout, t: float) -> Iterator[Placed]:
    """Lift a King out of a reserve in flames."""
    x, y = layout.reserves[place]
    king_alight = over(basics.card(look, king, layout.card), art.charm("streak", layout.card))
    yield centred(faded(king_alight, (1 - t) * 2), x, y - ease_out(t) * layout.card)


class RunStage(Stage):
    """A stage on which cards bounce, and a play shows its chips."""

    bounce = 1.0

    def scored(self, played: events.Played, count: int) -> None:
        self.add(0, POINTS_TIME, partial(points, played.card.rank, count))

    def lapped(self, sound_in: SoundIn) -> None:
        """Let a lap pass, since it scores nothing here."""
