"""The cards, the logo and the icon, as pixels."""

import re
import struct
import subprocess
import sys
from io import BytesIO

import pygame
import pytest

from game.engine.cards import DECK, JACK, KING, QUEEN, RANKS, SUITS, Card
from game.resources import ASSETS
from game.ui.art.card_parts import PAPER, card_size
from game.ui.art.cards import BACKS, _tint, paint_back, paint_card_back, paint_face
from game.ui.art.theme import THEMES
from tests.colours import contrast

DECKS = ["classic", "large"]
FAN = 0.27  # the share of a card's width that shows in the waste


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def suit_ink(suit, four_colour):
    return _tint(suit, four_colour).ink


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def inked(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (60, 60, 60, 255))


@pytest.mark.parametrize("width", [20, 48, 67, 124, 341])
def test_cards_have_the_exact_size_and_smooth_corners(width):
    faces = [paint_face(Card(rank, "S"), width, deck, False) for rank in RANKS for deck in DECKS]
    backs = [paint_card_back(name, width, THEMES["emerald"]) for name in BACKS]
    for card in faces + backs:
        assert card.size == card_size(width) == (width, round(width * 1.4))
        assert card.get_at((0, card.height // 2)).a == 255
        corner = [card.get_at((x, y)) for x in range(width // 10) for y in range(width // 10)]
        soft = [pixel for pixel in corner if 16 < pixel.a < 255]
        assert soft
        assert min(min(pixel[:3]) for pixel in soft) > 120, "a dark fringe"


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("width", [48, 66, 170])
def test_the_fan_shows_the_whole_index_and_tells_all_cards_apart(deck, width):
    strip = pygame.Rect(0, 0, int(FAN * width), int(0.45 * width))
    seen = set()
    for card in DECK:
        face = paint_face(card, width, deck, False)
        seen.add(pixels(face.subsurface(strip)))
        cut = face.subsurface(strip.right, 2, 1, strip.height - 2)
        assert inked(cut, suit_ink(card.suit, False)).count() == 0, card
    assert len(seen) == len(DECK)


@pytest.mark.parametrize("suit", SUITS)
@pytest.mark.parametrize("rank", range(2, 11))
def test_a_card_has_as_many_separate_pips_as_its_rank(rank, suit):
    middle = paint_face(Card(rank, suit), 200, "classic", False).subsurface(53, 0, 94, 280)
    assert len(inked(middle, suit_ink(suit, False)).connected_components(20)) == rank


@pytest.mark.parametrize("rank", [JACK, QUEEN, KING])
@pytest.mark.parametrize("width", [100, 101])
def test_courts_are_double_headed_with_no_gap(rank, width):
    face = paint_face(Card(rank, "H"), width, "classic", False)
    top = (10, 10, 80, 50)
    turned = pygame.transform.flip(face, True, True)
    assert pixels(face.subsurface(top)) == pixels(turned.subsurface(top))
    assert all(face.get_at((7, y)) != pygame.Color(PAPER) for y in range(66, 75))


def test_inks_are_readable_and_four_colours_are_four():
    assert len({suit_ink(suit, False) for suit in SUITS}) == 2
    inks = {suit_ink(suit, True) for suit in SUITS}
    assert len(inks) == 4
    for suit in SUITS:
        assert suit_ink(suit, False) in inks
        ink = suit_ink(suit, True)
        assert contrast(pygame.Color(PAPER), pygame.Color(ink)) >= 4.5
        assert paint_face(Card(3, suit), 100, "classic", True).get_at((50, 70)) == pygame.Color(ink)


def test_a_back_takes_its_colours_even_when_they_are_the_files_own_swapped():
    back = paint_back(200, "#ffc857", "#24397a")
    assert back.get_at((12, 140)) == pygame.Color("#ffc857")
    assert back.get_at((100, 42)) == pygame.Color("#24397a")


def test_the_backs_differ_and_only_the_first_follows_the_table():
    assert next(iter(BACKS)) == "threads"
    looks = [{pixels(paint_card_back(name, 40, t)) for t in THEMES.values()} for name in BACKS]
    assert [len(each) for each in looks] == [len(THEMES), 1, 1, 1, 1]
    assert len(set.union(*looks)) == len(THEMES) + 4


@pytest.mark.parametrize("name", BACKS)
def test_a_back_fills_its_panel_and_leaves_the_margin(name):
    back = paint_card_back(name, 200, THEMES["emerald"])
    printed = pygame.mask.from_threshold(back, PAPER, (1, 1, 1, 255))
    printed.invert()
    assert printed.connected_component((10, 140)).get_bounding_rects() == [(8, 8, 184, 264)]


def test_a_small_back_keeps_its_dots():
    planet = paint_card_back("orbit", 50, THEMES["emerald"]).get_at((30, 29))
    assert planet == pygame.Color("#ff9d7d")


def test_drawing_on_a_result_does_not_spoil_the_next():
    for paint in (
        lambda: paint_face(Card(5, "C"), 66, "classic", False),
        lambda: paint_back(66, "#24397a", "#ffc857"),
        lambda: paint_card_back("tide", 66, THEMES["emerald"]),
    ):
        before = pixels(paint())
        paint().fill("magenta")
        assert pixels(paint()) == before


def test_the_art_uses_nothing_that_the_loader_drops():
    drawn = {"svg", "title", "defs", "linearGradient", "stop", "g", "path", "rect", "circle"}
    drawn |= {"radialGradient", "ellipse"}
    files = list(ASSETS.rglob("*.svg"))
    assert files
    for file in files:
        assert set(re.findall(r"<(\w+)", file.read_text(encoding="utf-8"))) <= drawn, file.name


def test_the_logo_fills_its_box():
    logo = pygame.image.load_sized_svg(ASSETS / "logo.svg", (900, 900))
    ink = logo.get_bounding_rect()
    assert ink.width >= 0.99 * logo.width
    assert ink.height >= 0.98 * logo.height


def test_icons_are_written_for_each_system(tmp_path):
    command = [sys.executable, "-m", "downloads.make_icons", tmp_path]
    subprocess.run(command, cwd=ASSETS.parent / "build", check=True, capture_output=True)
    assert pygame.image.load(tmp_path / "doublets.png").size == (256, 256)

    ico = (tmp_path / "doublets.ico").read_bytes()
    (count,) = struct.unpack_from("<H", ico, 4)
    sides = []
    for side, length, offset in struct.iter_unpack("<B7xII", ico[6 : 6 + 16 * count]):
        sides.append(side or 256)
        assert pygame.image.load(BytesIO(ico[offset : offset + length])).width == sides[-1]
    assert {16, 32, 48, 256} <= set(sides)

    icns = (tmp_path / "doublets.icns").read_bytes()
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    widths, offset = {}, 8
    while offset < len(icns):
        kind, length = struct.unpack_from(">4sI", icns, offset)
        widths[kind] = pygame.image.load(BytesIO(icns[offset + 8 : offset + length])).width
        offset += length
    assert (widths[b"ic07"], widths[b"ic10"]) == (128, 1024)
