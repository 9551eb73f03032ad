"""Makes buttons, tabs and switches."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.i18n.message import _, joined, labelled, pgettext, sentences
from game.ui.art.look import Look
from game.ui.art.text import measure
from game.ui.art.theme import CAPTION, CLEAR, RADIUS, SMALL, STRONG, XS, M, S
from game.ui.input.bindings import Do, prompt
from game.ui.widgets import basics
from game.ui.widgets.arrange import MIDDLE, column, flow, over, row, share, sized
from game.ui.widgets.basics import label
from game.ui.widgets.box import NOTHING, Box, Control, controlled

T = TypeVar("T")


class Choice(NamedTuple):
    """Something that a button offers."""

    text: str
    act: Callable[[], object]
    action: str = Do.NOTHING  # the key or gamepad action that does the same
    detail: str = ""  # a second line
    primary: bool = False
    symbol: str = ""  # shown instead of the text
    idle: bool = False  # nothing to do now; pressing it says why
    key: str = ""  # its id, where it has no action to go by
    stays: bool = False  # it leaves its dialog open

    @property
    def id(self) -> str:
        return self.key or self.action


def button_height(look: Look) -> int:
    return look.em(STRONG.size * 1.2) + look.px(22)


def button(look: Look, choice: Choice, width: int = 0, least_height: int = 0) -> Box:
    """Make a button, by default as wide as its words. A narrow one drops its key's prompt first."""
    theme = look.theme
    colour = theme.ink if choice.primary else theme.muted if choice.idle else theme.text
    quiet = theme.ink if choice.primary else theme.muted
    if choice.symbol:
        face = basics.symbol(choice.symbol, look.em(20), colour)
    else:
        face = label(look, choice.text, STRONG, colour, width - look.px(S) if width else math.inf)
    if keys := prompt(look, choice.action):
        prompted = row([face, label(look, keys, CAPTION, quiet)], look.px(S))
        if not width or prompted.width + look.px(M) <= width:
            face = prompted
    width = width or face.width + look.px(2 * (S + 4 if choice.symbol else M + 2))
    height = button_height(look)
    if choice.detail:
        detail = basics.paragraph(look, choice.detail, width - look.px(M), SMALL, quiet, MIDDLE)
        face = column([face, detail], 0, MIDDLE)
        height += detail.height - look.px(4)
    height = max(height, least_height)
    fill = theme.gold if choice.primary else theme.panel if choice.idle else theme.button
    says = joined(". ", (choice.text, choice.detail))
    says = _("{button}, unavailable", button=says) if choice.idle else says
    control = Control(choice.id, says, choice.act, look.px(RADIUS))
    return controlled(
        over(basics.plate(look, width, height, fill, CLEAR if choice.idle else None), face), control
    )


def links(look: Look, choices: Sequence[Choice], width: int) -> Box:
    """Make plain-text buttons, for a screen's less important choices."""
    return flow((_link(look, choice) for choice in choices), width, look.px(XS), MIDDLE)


def _link(look: Look, choice: Choice) -> Box:
    face, keys = label(look, choice.text, SMALL), prompt(look, choice.action)
    if keys:
        face = row([face, label(look, keys, CAPTION, look.theme.muted)], look.px(S - 2))
    box = sized(face, face.width + look.px(M + 2), face.height + look.px(M))
    return controlled(box, Control(choice.id, choice.text, choice.act, look.px(RADIUS)))


def button_rows(look: Look, choices: Sequence[Choice], width: int, most: int = 2) -> Box:
    """Fill `width` with buttons, up to `most` in a row. One with a detail has a row to itself."""
    gap = look.px(S + 3)
    rows: list[list[Choice]] = []
    for choice in choices:
        longer = [*rows[-1], choice] if rows else []
        if 1 < len(longer) <= most and all(
            not other.detail
            and measure(look.words(other.text), look.type(STRONG))[0] + look.px(M)
            <= share(width, len(longer), gap)
            for other in longer
        ):
            rows[-1] = longer
        else:
            rows.append([choice])
    lines = (
        row((button(look, choice, share(width, len(line), gap)) for choice in line), gap)
        for line in rows
    )
    return column(lines, gap)


def tabs(
    look: Look,
    name: str,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    width: int,
    key: str,
) -> Box:
    """Make a tab for each option, with the id `key:value`.

    The chosen one is filled and underlined.
    """

    gap = look.px(S)
    wide = {text: label(look, text, STRONG).width + look.px(2 * M + 4) for text in options.values()}
    trim = math.ceil((sum(wide.values()) + gap * (len(wide) - 1) - width) / len(wide))
    trim = trim if 0 < trim <= look.px(M) else 0  # a little less margin may save a second row

    def tab(value: T, text: str) -> Box:
        choice = Choice(text, partial(choose, value), primary=value == chosen)
        box = button(look, choice, wide[text] - trim)
        assert box.control is not None
        says = labelled(name, text)
        says = _("{option}, selected", option=says) if value == chosen else says
        own = f"{key}:{value}".lower()
        box = box._replace(control=box.control._replace(key=own, says=says))
        if value != chosen:
            return box
        line = basics.rounded(look.px(M + S), look.px(3), look.px(1), look.theme.ink)
        return over(box, sized(line, box.width, box.height - look.px(S), MIDDLE, 1))

    return flow((tab(value, text) for value, text in options.items()), width, gap)


def switch(
    look: Look,
    text: str,
    detail: str,
    on: bool,
    flip: Callable[[], object],
    width: int,
    key: str,
) -> Box:
    """Make a labelled switch that is on or off."""
    theme, height, margin = look.theme, look.em(26), look.px(S)
    knob = basics.disc(height - look.px(S), theme.ink if on else theme.muted)
    track = basics.rounded(
        height * 2, height, height // 2, theme.gold if on else theme.button, theme.line, look.px(1)
    )
    lever = over(track, sized(knob, track.width - look.px(S), height, float(on)))
    word = pgettext("switch", "On") if on else pgettext("switch", "Off")
    said = label(look, word, CAPTION, theme.muted)
    state = row([sized(said, max(said.width, look.em(28)), height), lever], margin)
    room = width - state.width - 3 * margin
    words = column([
        basics.paragraph(look, text, room),
        basics.paragraph(look, detail, room, SMALL, theme.muted) if detail else NOTHING,
    ])  # fmt: skip
    line = row([words, state], margin)
    control = Control(key, sentences(labelled(text, word), detail), flip, look.px(RADIUS))
    return controlled(sized(line, width, line.height + 2 * margin), control)
