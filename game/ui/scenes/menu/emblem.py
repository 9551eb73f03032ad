"""The title screen's emblem."""

import math
from collections.abc import Iterator

import pygame

from game.engine.cards import CYCLE, Card
from game.ui.art.card_parts import card_size
from game.ui.art.look import Look
from game.ui.art.shapes import stroke_ring, stroke_threads
from game.ui.drawing.easing import ease_both, ease_out, progress
from game.ui.widgets import basics
from game.ui.widgets.box import Placed, centred, faded, strokes, warped

SETTLES_AFTER = 6.0  # then nothing moves, and the title screen costs no CPU
_FADES_IN = 0.25  # which also leaves it out of the launch's first frame
_FANNED, _SHARPENS_EVERY = 1.3, 0.04
_WOVEN = 3.0  # threads are dear to draw, so most of them wait until the hand is fanned
_STEP = 13 / 4  # degrees: a soft shadow can turn in steps, which are cached
_HAND = tuple(map(Card, CYCLE, "SHCDS"))


def emblem(look: Look, centre: tuple[float, float], across: int, age: float) -> Iterator[Placed]:
    """Draw threads that weave the doubling heart, behind a hand that fans out A 2 4 8 3."""
    theme, (x, y) = look.theme, centre
    times = 1.6 + 0.4 * ease_out(progress(age, 0, SETTLES_AFTER))
    if not (shown := progress(age, 0, _FADES_IN)):
        return
    thread, gold = (pygame.Color(theme.felt).lerp(c, shown).hex for c in (theme.thread, theme.gold))
    woven = ease_both(progress(age, 0, _WOVEN))
    yield centred(strokes(across, across, stroke_threads, 120, times, 0.5, thread, woven), x, y)
    yield centred(strokes(across, across, stroke_ring, gold, look.px(2)), x, y)
    width = round(across * 0.22)
    spread = ease_both(progress(age, _FADES_IN, _FANNED - _FADES_IN))
    for place, card in enumerate(_HAND, -2):
        if not spread and card != _HAND[-1]:
            continue  # still squared up under the last
        angle = round(place * 13 * spread, 1)
        lean = math.radians(angle)
        at = (x + math.sin(lean) * across * 0.58, y + across * (0.73 - math.cos(lean) * 0.58))
        # Turning blurs, so a card that has come to rest is drawn from a larger one.
        # They take turns, since all five would make a long frame.
        sharp = age > _FANNED + (place + 2) * _SHARPENS_EVERY
        face = faded(basics.card(look, card, width * 3 // 2 if sharp else width), shown)
        shadow = faded(basics.card_shadow(width, False), shown)
        shadow = warped(shadow, shadow.width, shadow.height, -round(angle / _STEP) * _STEP)
        yield centred(shadow, at[0], at[1] + width * 0.02)
        yield centred(warped(face, *card_size(width), -angle), *at)
