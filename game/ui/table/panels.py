"""Draws the words round the table: the header, the next rank, the coach's note and the toolbar."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.coach.search.solver import Verdict
from game.engine.cards import KING, LETTERS, Card, double, rank_label
from game.engine.rules import Position
from game.engine.score import MOST_STARS
from game.i18n.message import _, joined, pgettext
from game.modes.mode import Header
from game.store.settings import CHOICES
from game.ui.art.look import Look
from game.ui.art.theme import BODY, CAPTION, FIGURE, HEADING, SMALL, STRONG, XS, Colour, M, S, Style
from game.ui.input.bindings import Do
from game.ui.table.layout import Layout
from game.ui.widgets import basics
from game.ui.widgets.arrange import (
    END,
    MIDDLE,
    START,
    centred,
    column,
    group,
    row,
    share,
    sized,
    spread,
    within,
)
from game.ui.widgets.basics import label, paragraph
from game.ui.widgets.box import NOTHING, Area, Box, Control
from game.ui.widgets.buttons import Choice, button, links

_SLIDER = 300  # units
_LEAST = 90  # per cent: the text size of a long note in a small window

VERDICTS = {
    Verdict.WINNABLE: ("tick", _("Still winnable")),
    Verdict.LOST: ("cross", _("No win left")),
    Verdict.UNKNOWN: ("question", _("Not sure")),
}


class Note(NamedTuple):
    """The coach's words beside the table, perhaps with buttons and cards to light up."""

    title: str
    text: str
    tone: Literal["plain", "coach", "warning"] = "coach"
    offers: tuple[Choice, ...] = ()
    cards: tuple[Card, ...] = ()  # to light on the strip
    progress: float | None = None  # of a search that goes on
    footnote: str = ""  # quieter words under the text, left out if there is no room
    stars: int | None = None  # to show over the title
    brief: str = ""  # shown in place of the text if even that has no room


def verdict_colour(look: Look, verdict: Verdict) -> Colour:
    theme = look.theme
    return {Verdict.WINNABLE: theme.mint, Verdict.LOST: theme.warning}.get(verdict, theme.muted)


@lru_cache(maxsize=2)
def header(look: Look, layout: Layout, content: Header) -> Box:
    muted = look.theme.muted
    figures = []
    for name, value in content.figures:
        box = column([basics.caption(look, name, muted), label(look, value, FIGURE)], 0, END)
        figures.append(sized(box, max(box.width, look.em(64)), box.height, END))
    right = row(figures, look.px(M + S))
    light = NOTHING
    if content.light:
        (name, text), colour = VERDICTS[content.light], verdict_colour(look, content.light)
        sign = basics.symbol(name, look.em(15), colour)
        light = row([sign, label(look, text, CAPTION, colour)], look.px(XS + 1))
    # In a narrow window, the last tags give way and a twenty-digit number gets smaller.
    room = layout.header[2] - right.width - look.px(S)
    titles = (label(look, content.title, style) for style in (HEADING, STRONG, CAPTION))
    title = next((box for box in titles if box.width <= room), label(look, _("Deal"), HEADING))
    for count in range(len(content.tags), -1, -1):
        tags = label(look, joined(" · ", content.tags[:count]), SMALL, muted) if count else NOTHING
        if (under := row([tags, light], look.px(M))).width <= room:
            break
    left = column([title, under], look.px(2))
    return group([within(left, layout.header, START), within(right, layout.header, END)])


def arithmetic(rank: int, letters: str = LETTERS) -> list[str]:
    """Write the sums that lead from `rank` to the next: ['Q × 2 = 24', '24 − 13 = 11 = J']."""
    following = double(rank)
    result = str(following)
    if rank_label(following, letters) != result:
        result += f" = {rank_label(following, letters)}"
    if rank * 2 < KING:
        return [f"{rank_label(rank, letters)} × 2 = {result}"]
    return [f"{rank_label(rank, letters)} × 2 = {rank * 2}", f"{rank * 2} − {KING} = {result}"]


@lru_cache(maxsize=2)
def next_rank(look: Look, layout: Layout, position: Position) -> Box:
    """Show the rank that the foundation needs, and the sum that gives it."""
    if position.won:
        return NOTHING
    theme = look.theme
    rank = position.foundation[-1].rank
    needed = rank_label(position.needed, look.letters)
    if layout.compact:
        wraps = f" − {KING}" if rank * 2 > KING else ""
        sum_ = f"{rank_label(rank, look.letters)} × 2{wraps} = {needed}"
        name = label(look, _("Next: {rank}", rank=needed), STRONG, theme.gold)
        box = column([name, label(look, sum_, SMALL, theme.muted)])
        if box.height > layout.next[3] + look.px(S):
            box = label(look, sum_, STRONG, theme.gold)
        if box.height > layout.next[3] + look.px(S):
            return NOTHING  # the dial shows it too
        return group([within(box, layout.next, START, MIDDLE)])
    size = layout.next[3]
    numeral = basics.lettering(needed, Style(round(size * 0.72), "Black"), theme.gold)
    sums = [label(look, line, BODY) for line in arithmetic(rank, look.letters)]
    words = column([basics.caption(look, pgettext("rank", "Next"), theme.muted), *sums], look.px(2))
    box = row([sized(numeral, round(size * 0.86), size), words], look.px(M))
    return group([within(box, layout.next, START)])


@lru_cache(maxsize=2)
def coach(look: Look, layout: Layout, following: Box, content: Note | None) -> Box:
    """Show the ranks that follow, and the note. A long note takes both places."""
    if content is None:
        return following
    width, height = layout.note[2:]
    if layout.coach != layout.note and _note(look, width, content, False).height > height:
        return _fitted_note(look, layout.coach, content, layout.compact, MIDDLE)
    return group([(0, 0, following), (0, 0, note(look, layout, content))])


def note(look: Look, layout: Layout, content: Note) -> Box:
    down = MIDDLE if layout.compact else START
    return _fitted_note(look, layout.note, content, layout.compact, down)


def _fitted_note(look: Look, area: Area, content: Note, compact: bool, down: float) -> Box:
    """Draw a note at the player's text size, or the nearest that fits."""
    sizes = [int(size) for size in CHOICES["text_size"] if int(size) <= look.settings.text_size]
    for size, tight in (
        *((size, compact) for size in reversed(sizes)),
        (100, True),
        (_LEAST, True),
    ):
        smaller = look._replace(settings=look.settings._replace(text_size=size))
        box = _note(smaller, area[2], content, tight)
        if box.height <= area[3]:
            break
    if box.height > area[3] and content.footnote:
        return _fitted_note(look, area, content._replace(footnote=""), compact, down)
    if box.height > area[3] and content.brief:
        shorter = content._replace(text=content.brief, brief="")
        return _fitted_note(look, area, shorter, compact, down)
    return group([within(box, area, START, down)])


def _note(look: Look, width: int, content: Note, compact: bool) -> Box:
    theme, margin = look.theme, S + 2 if compact else M
    colour = {"plain": theme.text, "coach": theme.mint, "warning": theme.warning}[content.tone]
    inner = width - 2 * look.px(margin)
    offer = row((button(look, each) for each in content.offers), look.px(S))
    beside = bool(content.offers) and inner > 2.2 * offer.width + look.em(100)
    room = inner - offer.width - look.px(M) if beside else inner
    title = paragraph(look, content.title, room, STRONG, colour)
    if content.stars is not None:
        lit = (theme.gold if nth < content.stars else theme.button for nth in range(MOST_STARS))
        stars = row(basics.symbol("star", look.px(20 if compact else 30), each) for each in lit)
        title = spread(label(look, content.title, HEADING, colour), stars, room, look.px(XS))
    text = paragraph(look, content.text, room, SMALL if compact else BODY)
    words = column([title, text], look.px(XS))
    if content.footnote:
        footnote = paragraph(look, content.footnote, room, SMALL, theme.muted)
        words = column([words, footnote], look.px(S))
    if content.offers and not beside:
        first, *rest = content.offers
        buttons = [button(look, first, inner), links(look, rest, inner) if rest else NOTHING]
        words = column([words, column(buttons, 0, MIDDLE)], look.px(S if compact else S + XS))
    if content.progress is not None:
        words = column([words, basics.meter(look, words.width, content.progress)], look.px(S))
    return basics.panel(look, row([words, offer], look.px(M)) if beside else words, margin=margin)


@lru_cache(maxsize=2)
def toolbar(
    look: Look, layout: Layout, choices: tuple[Choice, ...], gap_at: int
) -> tuple[Box, Area]:
    """Draw equal buttons if they fit, or else each as wide as its words and without its key.

    Unless `gap_at` is 0, room is left before that button. Return that area too.
    """
    gap = look.px(S)
    slider = min(look.px(_SLIDER), layout.footer[2] // 4) if gap_at else 0
    room = layout.footer[2] - slider - gap * bool(gap_at)
    natural = [button(look, choice) for choice in choices]
    if (widest := max(box.width for box in natural)) <= share(room, len(choices), gap):
        buttons = [button(look, choice, widest) for choice in choices]
    elif row(natural, gap).width <= room:
        buttons = natural
    else:
        bare = [choice._replace(action=Do.NOTHING, key=choice.id) for choice in choices]
        widths = [button(look, choice).width for choice in bare]
        spare = (room - sum(widths) - gap * (len(bare) - 1)) // len(bare)
        buttons = [button(look, c, w + spare) for c, w in zip(bare, widths, strict=True)]
    buttons[gap_at:gap_at] = [Box(slider, buttons[0].height)] * bool(gap_at)
    x, y, line = within(row(buttons, gap), layout.footer, MIDDLE, END)
    return group([(x, y, line)]), (x + line.parts[gap_at][0], y, slider, line.height)


def slider(look: Look, area: Area, at: int, last: int, control: Control) -> Box:
    """Draw a track with a notch for each stop up to `last`, and a thumb `at` one."""
    theme, (left, top, width, height) = look.theme, area
    across, thick = width - 2 * look.px(S), look.px(6)

    def x(stop: int) -> float:
        return look.px(S) + across * (stop / last if last else 0)

    track = basics.rounded(across, thick, thick, theme.panel, theme.line, 1)
    done = basics.rounded(round(x(at) - x(0)), thick, thick, theme.mint)
    notch = basics.rounded(look.px(1), look.px(12), 0, theme.line)
    thumb = basics.rounded(look.px(12), look.px(26), look.px(6), theme.text if last else theme.line)
    parts = [centred(notch, x(stop), height / 2) for stop in range(last + 1)]
    parts += [(look.px(S), (height - thick) // 2, box) for box in (track, done)]
    parts.append(centred(thumb, x(at), height / 2))
    return group([(left, top, Box(width, height, tuple(parts), control=control))])
