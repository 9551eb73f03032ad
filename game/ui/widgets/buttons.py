"""Buttons, tabs and switches."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.ui.art.look import Look
from game.ui.art.text import measure
from game.ui.art.theme import CAPTION, CLEAR, RADIUS, SMALL, STRONG, M, S
from game.ui.prompts import prompt
from game.ui.widgets import basics
from game.ui.widgets.basics import label
from game.ui.widgets.box import (
    MIDDLE,
    NOTHING,
    Box,
    Control,
    column,
    controlled,
    flow,
    over,
    row,
    share,
    sized,
)

T = TypeVar("T")


class Choice(NamedTuple):
    """Something that a button offers."""

    text: str
    act: Callable[[], object]
    action: str = ""  # the key or gamepad action that does the same
    detail: str = ""  # a second line
    primary: bool = False
    symbol: str = ""  # shown instead of the text
    idle: bool = False  # nothing to do now; pressing it says why
    key: str = ""  # keeps the focus when the text changes


def button_height(look: Look) -> int:
    return look.em(STRONG.size * 1.2) + look.px(22)


def button(look: Look, choice: Choice, width: int = 0) -> Box:
    """With no `width`, as wide as its words. In a narrow one the prompt is dropped first."""
    theme = look.theme
    colour = theme.ink if choice.primary else theme.muted if choice.idle else theme.text
    quiet = theme.ink if choice.primary else theme.muted
    if choice.symbol:
        face = basics.symbol(choice.symbol, look.em(20), colour)
    else:
        face = label(look, choice.text, STRONG, colour)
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
    fill = theme.gold if choice.primary else theme.panel if choice.idle else theme.button
    says = f"{choice.text}. {choice.detail}" if choice.detail else choice.text
    says += ", unavailable" if choice.idle else ""
    control = Control(choice.key or choice.text, says, choice.act, look.px(RADIUS))
    return controlled(
        over(basics.plate(look, width, height, fill, CLEAR if choice.idle else None), face), control
    )


def button_rows(look: Look, choices: Sequence[Choice], width: int, most: int = 2) -> Box:
    """Buttons that fill `width`, up to `most` in a row. One with a detail has a row to itself."""
    gap = look.px(S + 3)
    rows: list[list[Choice]] = []
    for choice in choices:
        joined = [*rows[-1], choice] if rows else []
        if 1 < len(joined) <= most and all(
            not other.detail
            and measure(other.text, look.type(STRONG))[0] + look.px(M)
            <= share(width, len(joined), gap)
            for other in joined
        ):
            rows[-1] = joined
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
) -> Box:
    """One of several. The chosen one is filled and underlined, so colour is not the only sign."""

    def tab(value: T, text: str) -> Box:
        box = button(look, Choice(text, partial(choose, value), primary=value == chosen))
        assert box.control is not None
        says = f"{name}: {text}" + (", selected" if value == chosen else "")
        box = box._replace(control=box.control._replace(key=f"{name}: {text}", says=says))
        if value != chosen:
            return box
        line = basics.rounded(look.px(M + S), look.px(3), look.px(1), look.theme.ink)
        return over(box, sized(line, box.width, box.height - look.px(S), MIDDLE, 1))

    return flow((tab(value, text) for value, text in options.items()), width, look.px(S))


def switch(
    look: Look, text: str, detail: str, on: bool, flip: Callable[[], object], width: int
) -> Box:
    theme, height, margin = look.theme, look.em(26), look.px(S)
    knob = basics.disc(height - look.px(S), theme.ink if on else theme.muted)
    track = basics.rounded(
        height * 2, height, height // 2, theme.gold if on else theme.button, theme.line, look.px(1)
    )
    lever = over(track, sized(knob, track.width - look.px(S), height, float(on)))
    word = "On" if on else "Off"
    state = row(
        [sized(label(look, word, CAPTION, theme.muted), look.em(28), height), lever], margin
    )
    room = width - state.width - 3 * margin
    words = column([
        basics.paragraph(look, text, room),
        basics.paragraph(look, detail, room, SMALL, theme.muted) if detail else NOTHING,
    ])  # fmt: skip
    line = row([words, state], margin)
    control = Control(text, f"{text}: {word}. {detail}".strip(), flip, look.px(RADIUS))
    return controlled(sized(line, width, line.height + 2 * margin), control)
