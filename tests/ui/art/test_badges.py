"""The badges, the medals and the symbols, as pixels."""

import re
from itertools import combinations

import pygame
import pytest

from game.modes.achievements import all_achievements
from game.resources import ASSETS
from game.ui.art.badges import paint_badge, paint_medal
from game.ui.art.shapes import paint_symbol
from game.ui.art.theme import ARCADE, THEMES
from tests.colours import contrast

FAMILY = {each.name: each.family.name for each in all_achievements()}
FAMILIES = {family: [n for n in FAMILY if FAMILY[n] == family] for family in FAMILY.values()}
NAMES = list(FAMILY)
THEME = THEMES["emerald"]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def unlike(one, other):
    """How many pixels are in only one of the two masks."""
    return one.count() + other.count() - 2 * one.overlap_area(other, (0, 0))


def test_each_badge_has_one_drawing_in_the_colours_that_are_tinted():
    files = sorted((ASSETS / "badges").glob("*.svg"))
    assert sorted(file.stem for file in files) == sorted(NAMES)
    for file in files:
        colours = set(re.findall(r"#\w+", file.read_text(encoding="utf-8")))
        assert colours <= {"#fbf7ee", "#cbd3d6", "#ffc857", "#1c2030"}, file.name


@pytest.mark.parametrize("size", [40, 81, 200])
@pytest.mark.parametrize("earned", [True, False])
def test_badges_are_square_on_a_clear_ground_and_all_differ(size, earned):
    badges = [paint_badge(name, FAMILY[name], size, earned, THEME) for name in NAMES]
    for badge in badges:
        assert badge.size == (size, size)
        assert badge.get_at((0, 0)).a == 0
        assert badge.get_bounding_rect().height > 0.8 * size
    assert len(set(map(pixels, badges))) == len(NAMES)


@pytest.mark.parametrize("theme", [*THEMES.values(), ARCADE])
def test_an_unearned_badge_is_dim_but_can_be_made_out(theme):
    sheet = pygame.Color(theme.sheet)

    def boldest(name, earned):
        badge = paint_badge(name, FAMILY[name], 40, earned, theme)
        middle = (badge.get_at((x, y)) for x in range(10, 30) for y in range(10, 30))
        return max(contrast(pixel, sheet) for pixel in middle)

    for name in NAMES:
        assert 3 <= boldest(name, False) < 0.7 * boldest(name, True), name


def test_shape_alone_tells_families_metals_and_what_is_earned():
    badges = [
        paint_badge(names[0], FAMILY[names[0]], 40, earned, THEME)
        for names in FAMILIES.values()
        for earned in (True, False)
    ]
    for group in (badges, [paint_medal(metal, 40) for metal in ("bronze", "silver", "gold")]):
        for one, other in combinations(map(pygame.mask.from_surface, group), 2):
            assert unlike(one, other) > 30


def test_drawing_on_a_badge_does_not_spoil_the_next():
    before = pixels(paint_badge("swift", FAMILY["swift"], 40, True, THEME))
    paint_badge("swift", FAMILY["swift"], 40, True, THEME).fill("magenta")
    assert pixels(paint_badge("swift", FAMILY["swift"], 40, True, THEME)) == before


@pytest.mark.parametrize("name", sorted(file.stem for file in (ASSETS / "symbols").iterdir()))
def test_a_symbol_is_all_in_the_colour_asked_for(name):
    symbol = paint_symbol(name, 48, "#ff8000")
    solid = pygame.mask.from_surface(symbol, 254)
    tinted = pygame.mask.from_threshold(symbol, "#ff8000", (4, 4, 4, 255))
    assert solid.overlap_area(tinted, (0, 0)) == solid.count() > 0
