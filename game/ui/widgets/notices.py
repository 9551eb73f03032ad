"""Short messages at the top of the window that go away by themselves."""

from game.ui.art.look import Look
from game.ui.art.text import measure
from game.ui.art.theme import BODY, CAPTION, XS, M, S, Style
from game.ui.widgets import basics
from game.ui.widgets.box import MIDDLE, START, Area, Box, column, group, over, within
from game.ui.widgets.pages import sheet_width
from game.ui.widgets.view import Mark, flatten

_MOST = 2  # the rest wait their turn
_LETTERS_A_SECOND = 14


class Notices:
    def __init__(self) -> None:
        self._until: dict[str, float | None] = {}

    def add(self, message: str) -> None:
        # 'Sound off' replaces 'Sound on'; but nothing pushes out a long message unread.
        self._until = {old: end for old, end in self._until.items() if len(old) > 30}
        self._until[message] = None

    def expire(self, now: float) -> bool:
        """Start and stop the messages' time on screen. True if one has gone."""
        for message, end in list(self._until.items())[:_MOST]:
            if end is None:
                self._until[message] = now + 1.5 + len(message) / _LETTERS_A_SECOND
            elif now > end:
                del self._until[message]
                return True
        return False

    def marks(self, look: Look, area: Area | None = None) -> list[Mark]:
        """At the top of the window; or in `area`, as large as they fit there."""
        if not self._until:
            return []
        if area is None:
            top = (0, look.px(M), look.width, 0)
            boxes = self._boxes(look, sheet_width(look, 620), BODY, S + XS, MIDDLE)
            return flatten(group([within(boxes, top, MIDDLE, START)])).marks
        plain = look._replace(settings=look.settings._replace(text_size=100))
        for size, style in (look, BODY), (plain, BODY), (plain, CAPTION):
            boxes = self._boxes(size, area[2] - 2 * look.px(S), style, S, START)
            if boxes.height <= area[3]:
                break
        return flatten(group([within(boxes, area, START, START)])).marks

    def _boxes(self, look: Look, widest: int, style: Style, margin: int, across: float) -> Box:
        boxes = []
        for message in list(self._until)[:_MOST]:
            width = min(measure(look.words(message), look.type(style))[0], widest)
            words = basics.paragraph(look, message, width, style, look.theme.ink, MIDDLE)
            box = basics.panel(look, words, look.theme.text, margin)
            boxes.append(over(box, basics.glow(box.width, box.height, look.px(M), None, 130), box))
        return column(boxes, look.px(S), across)
