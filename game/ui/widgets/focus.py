"""Finds where an arrow takes the focus, and shows the focus."""

from collections.abc import Iterable, Mapping

import pygame

from game.ui.art.look import Look
from game.ui.art.theme import CLEAR, HOVER
from game.ui.input.bindings import Do, prompt
from game.ui.widgets import basics
from game.ui.widgets.arrange import group
from game.ui.widgets.box import Placed
from game.ui.widgets.view import Mark, Target, flatten

_REACH = 6

ARROWS: Mapping[str, tuple[int, int]] = {
    Do.LEFT: (-1, 0),
    Do.RIGHT: (1, 0),
    Do.UP: (0, -1),
    Do.DOWN: (0, 1),
}


def neighbour(start: pygame.Rect, targets: Iterable[Target], arrow: str) -> Target | None:
    """Return the nearest target that lies wholly beyond `start` in the arrow's direction."""
    dx, dy = ARROWS[arrow]

    def distances(rect: pygame.Rect) -> tuple[int, int, int]:
        """Measure how far ahead a rectangle is, how far aside, and how far off centre."""
        across = max(rect.left - start.right, start.left - rect.right)
        down = max(rect.top - start.bottom, start.top - rect.bottom)
        x, y = rect.centerx - start.centerx, rect.centery - start.centery
        ahead, aside, offset = (across, down, y) if dx else (down, across, x)
        return (ahead if x * dx + y * dy > 0 else -1), max(0, aside), abs(offset)

    def cost(target: Target) -> float:
        ahead, aside, offset = distances(target.rect)
        # Left and right keep to their row; up and down go to the next row.
        return ahead + aside * (20 if dx else 0.2) + offset * 0.02

    return min((t for t in targets if distances(t.rect)[0] >= 0), key=cost, default=None)


def ring(look: Look, rect: pygame.Rect, radius: int) -> Placed:
    """Place the focus ring round a rectangle."""
    reach = look.px(_REACH)
    size = rect.inflate(2 * reach, 2 * reach).size
    box = basics.rounded(*size, radius + reach, CLEAR, look.theme.text, look.px(2.6))
    return rect.x - reach, rect.y - reach, box


def show(look: Look, target: Target) -> list[Mark]:
    """Return the marks of the focus ring, and for a gamepad of the button to press."""
    parts = [ring(look, target.rect, target.control.radius)]
    if look.device == "pad" and target.control.act:
        badge = basics.tag(look, prompt(look, Do.ACCEPT), look.theme.text, look.theme.ink)
        reach = look.px(_REACH)
        parts.append((target.rect.right + reach - badge.width, target.rect.y - reach, badge))
    return [mark._replace(clip=target.clip) for mark in flatten(group(parts)).marks]


def sheen(target: Target) -> list[Mark]:
    """Return the marks that lighten a control under the pointer."""
    box = basics.rounded(*target.rect.size, target.control.radius, HOVER)
    assert box.picture is not None
    return [Mark((*target.rect.topleft, *target.rect.size), box.picture, target.clip)]
