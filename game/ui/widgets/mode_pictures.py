"""Makes the small pictures on the menu's tiles."""

from game.engine.cards import Card
from game.profile import days
from game.ui.art.look import Look
from game.ui.art.theme import ARCADE, TILE, TILE_COVERED, XS, Style
from game.ui.art.tiles import Finish
from game.ui.table.tiles import gap_finishes, tile
from game.ui.widgets import basics
from game.ui.widgets.box import END, MIDDLE, START, Box, over, row, sized


def _cards(look: Look, high: int) -> Box:
    width = round(high / 1.4)
    hand = (Card(1, "S"), Card(2, "H"), Card(4, "C"))
    return row((basics.card(look, card, width) for card in hand), -width // 2)


def _leaf(look: Look, high: int) -> Box:
    """Make the picture of a calendar's page."""
    theme, radius = look.theme, high // 8
    band = basics.rounded(high, high // 4, radius, theme.gold)
    day = basics.lettering(str(days.today().day), Style(round(high * 0.52), "Black"), theme.ink)
    paper = basics.rounded(high, high, radius, TILE)
    return over(
        paper, sized(band, high, high, MIDDLE, START), sized(day, high, high - radius, MIDDLE, END)
    )


def _tiles(look: Look, high: int) -> Box:
    size, (first, second) = (round(high * 0.52), round(high * 0.76)), gap_finishes(look)
    plain = Finish("plain", TILE_COVERED, look.theme.ink, TILE_COVERED)
    shown = ((5, plain), (8, first), (3, second))
    box = row((tile(look, size, rank, finish) for rank, finish in shown), look.px(XS))
    return sized(box, box.width, high)


def _times_two(look: Look, high: int) -> Box:
    words = basics.lettering("×2", Style(round(high * 0.5), "Black"), ARCADE.ink)
    chip = over(basics.rounded(high, high * 4 // 5, high // 4, ARCADE.mint), words)
    box = row([basics.symbol("bolt", high * 2 // 3, look.theme.gold), chip])
    return sized(box, box.width, high)


PICTURES = {"game": _cards, "daily": _leaf, "puzzles": _tiles, "arcade": _times_two}
