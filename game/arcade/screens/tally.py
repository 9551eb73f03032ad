"""Counts a cashed chain up on screen: each charm fires in turn, and the score flies to the meter.

The rules have already scored it. The tally only trails them, so no input ever waits for it.
"""

import math
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from game.arcade import words
from game.arcade.charms import ADDING, CHARMS, Does
from game.arcade.scoring import Cashing, Step
from game.arcade.screens import art
from game.i18n.message import _, joined, number, pgettext
from game.ui.art.theme import XS, Colour, S, Style
from game.ui.drawing.timing import Glide, Steps, ease_both, ease_out, mix, overshoot, progress
from game.ui.scene import Scene
from game.ui.table.effects import sparks
from game.ui.table.layout import Point
from game.ui.widgets import basics
from game.ui.widgets.arrange import MIDDLE, centred, column, over, row
from game.ui.widgets.box import NOTHING, Area, Box, Placed, faded, scaled, warped

# Seconds at the normal speed. Each is shorter while other chains are waiting.
_RISE, _LAND, _TOTAL, _FLY, _BANNER = 0.36, 0.14, 0.45, 0.28, 1.1
_KICK, _SHAKE, _COUNT = 0.22, 0.4, 0.45
_NOTES = 6  # rising ones, for the charms


class Spots(NamedTuple):
    """Where the tally's parts are on screen."""

    sum: Area  # chips × mult
    meter: Point
    banner: Point
    charms: Mapping[str, Point]


class _PopUp(NamedTuple):
    began: float
    seconds: float
    draw: Callable[[Spots, float], Iterator[Placed]]


class Tally:
    """Shows one pop-up at a time, so that none overlap."""

    def __init__(self, scene: Scene, score: int, target: int, loud: bool = True) -> None:
        self._scene, self._app, self._target, self._loud = scene, scene.app, target, loud
        self._waiting: deque[Steps] = deque()
        self._pop_up: _PopUp | None = None
        self._meter = Glide(score, score)
        self._kicked = dict.fromkeys((art.CHIPS, art.MULT), -math.inf)
        self._shaken, self._force = -math.inf, 0.0
        self.cashing: Cashing | None = None  # the one being counted
        self._so_far = 0, 0  # its chips and mult
        self.firing = ""  # a charm

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    @property
    def score(self) -> int:
        """The table's score, as far as it has been counted."""
        if (score := round(self._meter.at(self._app.now))) != self._meter.end:
            self._app.keep_moving()
        return score

    def cash(self, cashing: Cashing) -> None:
        self._queue(self._counted(cashing))

    def clear(self, times: int) -> None:
        """Announce a cleared table, and multiply its score."""
        self._queue(self._cleared(times))

    def announce(self, text: str, colour: Colour, sound: str) -> None:
        self._queue(self._banner(text, colour, sound))

    def kick(self) -> None:
        """Make both numbers jump, as a card joins the chain."""
        if not self.cashing:
            self._kicked = dict.fromkeys(self._kicked, self._app.now)

    # The sequence.

    def _queue(self, steps: Steps) -> None:
        self._waiting.append(steps)
        if len(self._waiting) == 1:
            self._scene.scheduler.run(self._in_turn())

    def _in_turn(self) -> Steps:
        while self._waiting:
            yield from self._waiting[0]
            self._waiting.popleft()

    def _counted(self, cashing: Cashing) -> Steps:
        self.cashing, self._so_far = cashing, (cashing.chips, cashing.mult)
        for nth, step in enumerate(cashing.steps, 1):
            self.firing = step.charm
            yield from self._show(_RISE, partial(self._fired, step))
            self._play(f"fire{min(nth, _NOTES)}")
            self._so_far = step.chips, step.mult
            self._kicked[art.colour_of(CHARMS[step.charm].does)] = self._app.now
            self._shake(0.2 + nth / 10)
            yield self._seconds(_LAND)
        self.firing = ""
        force = min(1.0, math.sqrt(cashing.score / max(1, self._target)))
        self._play("cash" if force > 0.5 else "coin" if cashing.score else "refuse")
        self._shake(force)
        yield from self._show(_TOTAL * (0.6 + force), partial(self._total, cashing.score, force))
        yield from self._show(_FLY, partial(self._flown, cashing.score))
        self.cashing = None
        yield from self._add(cashing.score)
        if self._target and (times := cashing.score // self._target) > 1:
            self._shake(min(2, 1 + times / 10))
            text = _("{times}× the target in one chain!", times=number(times))
            yield from self._banner(text, self._app.look.theme.gold, "jackpot")

    def _cleared(self, times: int) -> Steps:
        more = words.amount(Does.TIMES, times) if times > 1 else ""
        yield from self._banner(
            joined(" ", (_("Cleared!"), more)), self._app.look.theme.mint, "lap"
        )
        yield from self._add(round(self._meter.end) * (times - 1))

    def _add(self, points: int) -> Steps:
        before, look = self._meter.end, self._app.look
        self._meter = self._meter.toward(before + points, self._app.now, look.seconds(_COUNT))
        if before < self._target <= before + points:
            self._shake(1)
            yield from self._banner(_("Target passed!"), look.theme.gold, "double")

    def _banner(self, text: str, colour: Colour, sound: str) -> Steps:
        self._play(sound)
        yield from self._show(_BANNER, partial(self._announced, text, colour))

    def _show(self, seconds: float, draw: Callable[[Spots, float], Iterator[Placed]]) -> Steps:
        self._pop_up = _PopUp(self._app.now, self._seconds(seconds), draw)
        yield self._pop_up.seconds
        self._pop_up = None

    def _seconds(self, normal: float) -> float:
        return self._app.look.seconds(normal) / math.sqrt(len(self._waiting))

    def _play(self, sound: str) -> None:
        if self._loud:
            self._app.sounds.play(sound)

    def _shake(self, force: float) -> None:
        self._shaken, self._force = self._app.now, force

    # The view.

    def shaking(self) -> Point:
        """Return how far the shake has moved things, in pixels."""
        t = self._scene.through(self._shaken, _SHAKE)
        reach = self._app.look.px(14) * self._force * (1 - t) ** 2
        return round(reach * math.sin(t * 23)), round(reach * 0.7 * math.cos(t * 31))

    def sum(self, area: Area, chain: Cashing) -> Placed:
        """Place chips × mult, for the chain being counted or else for the one being made."""
        look, (x, y, width, height), (dx, dy) = self._app.look, area, self.shaking()
        shown = self.cashing or chain
        chips, mult = self._so_far if self.cashing else chain.final
        high = round(height * 0.7)
        times = art.numeral(look, "×", high * 0.5, look.theme.text)
        wide = (width - times.width) // 2 - look.px(XS)
        plates = [
            self._plate(pgettext("of a score", "Chips"), chips, art.CHIPS, wide, high),
            times,
            self._plate(pgettext("of a score; the multiplier", "Mult"), mult, art.MULT, wide, high),
        ]
        low, worth = height - high - look.px(XS + 2), NOTHING
        if chain.chain.ranks and not self.cashing:
            text, theme = joined(" ", ("=", number(chain.score))), look.theme
            worth = art.pill(look, text, low * 0.74, theme.gold, theme.ink)
        tiles = art.ranks(look, shown.chain.ranks, low, width - worth.width - look.px(S))
        cards = row([tiles, worth], look.px(S))
        whole = column([row(plates, look.px(XS)), cards], look.px(XS + 2), MIDDLE)
        return x + dx, y + dy, whole

    def _plate(self, name: str, value: int, fill: Colour, width: int, height: int) -> Box:
        look = self._app.look
        kick = (
            round((1 - self._scene.through(self._kicked[fill], _KICK)) * 5) / 14
        )  # in cached steps
        figure = art.numeral(look, number(value), height * 0.56, "#ffffff", width * 0.9)
        title = basics.fitted(
            look.words(name).upper(), Style(max(9, height // 6), "Black"), "#ffffff", width
        )
        face = column(
            [title, over(Box(*figure[:2]), scaled(figure, 1 + kick))], -height // 18, MIDDLE
        )
        return over(basics.rounded(width, height, height // 6, fill, "#ffffff60", look.px(2)), face)

    def pop_up(self, spots: Spots) -> Iterator[Placed]:
        if pop_up := self._pop_up:
            self._app.keep_moving()
            yield from pop_up.draw(spots, progress(self._app.now, *pop_up[:2]))

    def _fired(self, step: Step, spots: Spots, t: float) -> Iterator[Placed]:
        """Make a charm leap from the shelf, and send its number to the chips or the mult."""
        look, does, (x, y) = self._app.look, CHARMS[step.charm].does, spots.charms[step.charm]
        left, top, width, height = spots.sum
        size, flown = look.px(84), ease_both(progress(t, 0.45, 0.55))
        leap = math.sin(math.pi * t)
        yield from sparks(look, x, y, size, 8, t)
        picture = warped(art.charm(step.charm, size), size, size, round(math.sin(t * 12) * 2) * 6)
        yield centred(faded(picture, leap * 3), x, y - leap * size * 0.4)
        text = words.amount(does if does in ADDING else Does.TIMES, step.amount)
        pill = art.pill(look, text, look.px(32), art.colour_of(does))
        end = left + width * (0.25 if does is Does.CHIPS else 0.75), top + height * 0.4
        start = max(x, pill.width * 0.6), y - size * (0.6 + 0.6 * ease_out(min(1, t * 3)))
        yield centred(pill, *(mix(a, b, flown) for a, b in zip(start, end, strict=True)))

    def _score_pill(self, score: int, spots: Spots) -> tuple[Box, float, float]:
        look, (left, top, width, height) = self._app.look, spots.sum
        size = min(height * 0.5, width / max(4, len(number(score))))
        pill = art.pill(look, number(score), size, look.theme.gold, look.theme.ink)
        return pill, left + width / 2, top + height * 0.72 + pill.height / 2

    def _total(self, score: int, force: float, spots: Spots, t: float) -> Iterator[Placed]:
        pill, x, y = self._score_pill(round(score * ease_out(min(1, t * 1.8))), spots)
        yield from sparks(
            self._app.look, x, y, spots.sum[2] * (0.3 + force / 3), round(24 * force), t
        )
        yield centred(scaled(pill, 0.5 + round(overshoot(min(1, t * 3)) * 8) / 16), x, y)

    def _flown(self, score: int, spots: Spots, t: float) -> Iterator[Placed]:
        pill, *start = self._score_pill(score, spots)
        at = (mix(a, b, t * t) for a, b in zip(start, spots.meter, strict=True))
        yield centred(scaled(pill, 1 - round(t * 5) / 8), *at)

    def _announced(self, text: str, colour: Colour, spots: Spots, t: float) -> Iterator[Placed]:
        look, (x, y) = self._app.look, spots.banner
        size = min(look.px(54), look.width * 1.3 / len(look.words(text)))
        pill = art.pill(look, text, size, colour, look.theme.ink)
        yield from sparks(look, x, y, pill.width * 0.8, 24 * (colour != look.theme.warning), t)
        grown = 0.5 + round(overshoot(min(1, t * 4)) * 8) / 16
        yield centred(faded(scaled(pill, grown), (1 - t) * 6), x, y)
