"""The map of the course: each chapter is a dial, with its puzzles round the rim."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.engine.score import MOST_STARS
from game.i18n.figures import done_of, stars_of_three
from game.i18n.message import _, sentences
from game.puzzles import course as words
from game.puzzles.course import CHAPTERS, Chapter
from game.ui.art.look import Look
from game.ui.art.shapes import around, paint_ring, stroke_threads
from game.ui.art.theme import CLEAR, HEADING, SMALL, XS, Colour, M, S, Style
from game.ui.widgets import basics
from game.ui.widgets.arrange import (
    MIDDLE,
    centred,
    column,
    grid,
    group,
    over,
    row,
    share,
    sized,
    spread,
)
from game.ui.widgets.box import Box, Control, Placed, controlled, picture
from game.ui.widgets.buttons import Choice, button

_LEAST_WIDTH = 250  # units, of a chapter
_DIAL = 240  # units: two rows of three then fit the usual window
_RIM, _NODE, _STAR = 0.4, 0.145, 0.052  # of the dial's width
_THREADS = 90

Open = Callable[[str], object]  # given a puzzle's id


def course_map(
    look: Look, width: int, solved: Mapping[str, int], next_: str, play: Open, watch: Open
) -> Box:
    """Lay out the chapters. `solved` has each puzzle's stars, and `watch` opens an example."""
    gap = look.px(M - XS)
    across = max(1, min(3, width // (look.px(_LEAST_WIDTH) + look.em(60))))
    inner = share(width, across, gap) - 2 * look.px(M)
    size = min(inner, look.em(_DIAL) if across < 3 else look.px(_DIAL))
    insides = []
    for chapter in CHAPTERS:
        dial = _dial(look, size, chapter, solved, next_, play, watch)
        insides.append(column([_heading(look, inner, chapter, solved), dial], look.px(XS), MIDDLE))
    tall = max(box.height for box in insides)
    return grid([basics.panel(look, sized(box, inner, tall)) for box in insides], across, gap)


def _heading(look: Look, width: int, chapter: Chapter, solved: Mapping[str, int]) -> Box:
    theme, stars = look.theme, sum(solved.get(puzzle.id, 0) for puzzle in chapter.puzzles)
    most = MOST_STARS * len(chapter.puzzles)
    count = done_of(stars, most)
    sign = basics.symbol("star", look.em(15), theme.gold if stars else theme.muted)
    right = row([sign, basics.label(look, count, SMALL, theme.muted)], look.px(XS))
    room = width - right.width - look.px(S)
    name = basics.label(look, words.CHAPTER_NAMES[chapter.id], HEADING, room=room)
    return spread(name, right, width, look.px(S))


def _dial(
    look: Look,
    size: int,
    chapter: Chapter,
    solved: Mapping[str, int],
    next_: str,
    play: Open,
    watch: Open,
) -> Box:
    """Draw a chapter's puzzles. Once begun it has a string figure, which turns gold by the end."""
    theme, centre = look.theme, (size / 2, size / 2)
    rim, puzzles = 2 * round(size * _RIM), chapter.puzzles
    done = sum(puzzle.id in solved for puzzle in puzzles) / len(puzzles)
    parts: list[Placed] = [centred(picture(rim, rim, paint_ring, rim, theme.line, 1), *centre)]
    tint = pygame.Color(theme.thread).lerp(theme.gold, done * 0.7).hex[:7]
    if done or next_ in (puzzle.id for puzzle in puzzles):
        figure = picture(rim, rim, _paint_figure, rim, CHAPTERS.index(chapter) + 2, tint, alpha=150)
        parts.append(centred(figure, *centre))
    for nth, puzzle in enumerate(puzzles):
        stars, at = solved.get(puzzle.id, 0), around(centre, size * _RIM, nth / len(puzzles))
        state = stars_of_three(stars)
        says = sentences(
            words.puzzle_name(chapter.id, nth + 1), state if stars else _("Not solved yet.")
        )
        node = _node(look, size, nth + 1, stars, puzzle.id == next_)
        control = Control(puzzle.id, says, partial(play, puzzle.id), size)
        parts.append(centred(controlled(node, control), *at))
    room = round(size * (2 * _RIM - 2 * _NODE))
    then = next((puzzle for puzzle in puzzles if puzzle.id not in solved), puzzles[0])
    example = Choice(_("Example"), partial(watch, then.id), key=f"example:{chapter.id}")
    middle = button(look, example, min(room, button(look, example).width))
    return group([*parts, centred(middle, *centre)], size, size)


def _node(look: Look, size: int, nth: int, stars: int, is_next: bool) -> Box:
    theme, across = look.theme, round(size * _NODE)
    fill, edge, colour = theme.sheet, theme.mint if stars else theme.muted, theme.text
    if is_next:
        fill, edge, colour = theme.gold, CLEAR, theme.ink
    face = basics.disc(across, fill, edge, look.px(2 if stars else 1))
    number = basics.lettering(str(nth), Style(round(across * 0.46), "Bold"), colour)
    if is_next:
        halo = basics.glow(across * 3 // 4, across * 3 // 4, across // 3, theme.gold, 150)
        return over(face, halo, face, number)
    if not stars:
        return over(face, number)
    small = round(size * _STAR)
    colours = [theme.gold] * stars + [theme.button] * (MOST_STARS - stars)
    earned = row(basics.symbol("star", small, colour) for colour in colours)
    room = (earned.width + look.px(XS + 2), small + look.px(XS))
    plate = over(basics.rounded(*room, small, theme.sheet, theme.line, 1), earned)
    return group([(0, 0, over(face, number)), centred(plate, across / 2, across)], across, across)


def _paint_figure(size: int, times: int, tint: Colour) -> pygame.Surface:
    figure = pygame.Surface((size, size), pygame.SRCALPHA)
    figure.fill((*pygame.Color(tint).rgb, 0))
    stroke_threads(figure, figure.get_rect(), _THREADS, times, 0.5, tint)
    return figure
