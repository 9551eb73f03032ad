"""Shows notices: short messages that go away by themselves, and cover nothing meanwhile."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

import pygame

from game.ui.art.look import Look
from game.ui.art.text import measure, paint_text
from game.ui.art.theme import BODY, CAPTION, XS, M, S
from game.ui.widgets import basics
from game.ui.widgets.arrange import MIDDLE, START, column, group, over, within
from game.ui.widgets.box import Area, Box
from game.ui.widgets.pages import sheet_width
from game.ui.widgets.view import Mark, View, flatten

COPIED = "copied"  # the topic of a notice that does not follow the player to the next table

_MOST = 2  # the rest wait their turn
_LETTERS_A_SECOND = 14
_STEPS = 60  # down the window, at which room is looked for
_WIDTHS = (620, 420, 280)  # units of text, tried in turn
_BAR_SHARE = 0.1  # of the window's height; past this, a bar's type steps down


class Notices:
    """Queues notices, and shows them in free room or else in a bar along the screen's foot."""

    def __init__(self) -> None:
        self.bar = 0  # its height, which the scenes must leave free
        self._until: dict[str, float | None] = {}
        self._latest_on: dict[str, str] = {}  # by topic
        self._placed_for: object = None
        self._placed: tuple[pygame.Rect, Box] | None = None

    def add(self, message: str, topic: str = "", stays: bool = False) -> None:
        """Queue a message. One with a topic replaces the last on it, and may stay until dropped."""
        if topic:
            self.drop(topic)
            self._latest_on[topic] = message
        # 'Sound off' replaces 'Sound on'; but nothing pushes out a long message unread.
        self._until = {old: end for old, end in self._until.items() if len(old) > 30}
        self._until[message] = math.inf if stays else None

    def drop(self, topic: str) -> None:
        self._until.pop(self._latest_on.pop(topic, ""), None)

    def expire(self, now: float) -> bool:
        """Start and stop the messages' time on screen. True if one has gone."""
        for message, end in list(self._until.items())[:_MOST]:
            if end is None:
                self._until[message] = now + 1.5 + len(message) / _LETTERS_A_SECOND
            elif now > end:
                del self._until[message]
                return True
        return False

    def marks(self, look: Look, area: Area | None = None, views: Sequence[View] = ()) -> list[Mark]:
        """Place them clear of `views`, as near as may be to `area` or the top of the window."""
        messages = list(self._until)[:_MOST]
        if not messages:
            self.bar, self._placed_for = 0, None
            return []
        if not self.bar:  # a bar stays while there are notices, so that the scene moves only once
            stays = self._placed and self._placed[0].collidelist([*_words_and_controls(views)]) < 0
            if not stays or self._placed_for != (look, messages):
                self._placed = _in_free_room(look, messages, area, views)
                self._placed_for = (look, messages)
            if self._placed:
                rect, box = self._placed
                return flatten(group([(rect.x, rect.y, box)])).marks
        box = _bar(look, messages)
        self.bar = box.height
        return flatten(group([(0, look.height - box.height, box)])).marks


def _words_and_controls(views: Sequence[View]) -> Iterator[pygame.Rect]:
    for view in views:
        yield from (target.visible for target in view.targets.values())
        yield from (_seen(mark) for mark in view.marks if mark.picture.paint is paint_text)


def _seen(mark: Mark) -> pygame.Rect:
    return pygame.Rect(mark.area).clip(mark.clip or mark.area)


def _in_free_room(
    look: Look, messages: Sequence[str], area: Area | None, views: Sequence[View]
) -> tuple[pygame.Rect, Box] | None:
    window, gap = pygame.Rect(0, 0, look.width, look.height), 2 * look.px(XS)
    taken = [*_words_and_controls(views)]
    for view in views[-1:]:  # in front, pictures count too, and so does all of what can scroll
        taken += [_seen(mark) for mark in view.marks if not _seen(mark).contains(window)]
        taken += [view.port] if view.port and view.reach else []
    taken = [rect.inflate(3 * gap, gap) for rect in taken if rect]
    for units in _WIDTHS:
        box = _panels(look, messages, sheet_width(look, units))
        x, y, _ = within(box, area or (0, look.px(M), look.width, 0), MIDDLE, START)
        wanted = pygame.Rect(x, y, box.width, box.height)
        if rect := _nearest_room(wanted, window.inflate(-2 * gap, -gap), taken):
            return rect, box
    return None


def _nearest_room(
    wanted: pygame.Rect, window: pygame.Rect, taken: Sequence[pygame.Rect]
) -> pygame.Rect | None:
    """Return a place close to `wanted`, and of its size, that touches nothing taken."""
    step = max(1, window.height // _STEPS)
    lefts = range(window.left, window.right - wanted.width + 1, 2 * step)
    tops = range(window.top, window.bottom - wanted.height + 1, step)
    spots = product((wanted.left, *lefts), (wanted.top, *tops))
    places = (
        wanted.move_to(topleft=at) for at in sorted(spots, key=partial(math.dist, wanted[:2]))
    )
    return next((at for at in places if window.contains(at) and at.collidelist(taken) < 0), None)


def _panels(look: Look, messages: Sequence[str], widest: int) -> Box:
    boxes = []
    for message in messages:
        width = min(measure(look.words(message), look.type(BODY))[0], widest)
        words = basics.paragraph(look, message, width, BODY, look.theme.ink, MIDDLE)
        box = basics.panel(look, words, look.theme.text, S + XS)
        shadow = basics.glow(box.width, box.height, look.px(M), None, 130)
        boxes.append(over(Box(box.width, box.height), shadow, box))
    return column(boxes, look.px(S), MIDDLE)


def _bar(look: Look, messages: Sequence[str]) -> Box:
    plain = look._replace(settings=look.settings._replace(text_size=100))
    width, ink = look.width - 2 * look.px(M), look.theme.ink
    for size, style in (look, BODY), (plain, BODY), (plain, CAPTION):
        lines = (basics.paragraph(size, each, width, style, ink, MIDDLE) for each in messages)
        words = column(lines, look.px(XS), MIDDLE)
        height = words.height + 2 * look.px(S)
        if height <= _BAR_SHARE * look.height:
            break
    return over(basics.rounded(look.width, height, 0, look.theme.text), words)
