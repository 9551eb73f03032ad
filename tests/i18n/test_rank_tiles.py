"""Ranks are tiles in a paragraph, and words everywhere else."""

import pygame
import pytest

from game.engine.names import a_rank, rank_name
from game.i18n.message import _, ngettext, sentences, shown
from game.ui.art.text import measure, paint_text, tile_text
from game.ui.art.theme import TILE, Style
from game.ui.desktop import language


def bracketed(text, code=None):
    return shown(text, code and language.load(code), tile=lambda rank: f"[{rank}]")


def test_a_rank_is_a_tile_and_a_count_is_not():
    away = ngettext(
        "The next {rank} is {count} draw away.",
        "The next {rank} is {count} draws away.",
        3,
        rank=rank_name(3),
    )
    text = sentences(_("The foundation needs {a_rank}.", a_rank=a_rank(1)), away)
    assert bracketed(text) == "The foundation needs an [1]. The next [3] is 3 draws away."
    assert shown(text, None) == "The foundation needs an Ace. The next 3 is 3 draws away."


@pytest.mark.parametrize(
    ("code", "rank", "words"),
    [("de", 11, "Lege den [11] von"), ("fr", 1, "Jouez l’[1] de"), ("pl", 8, "Zagraj [8] ze")],
)
def test_a_tile_keeps_the_article_of_its_grammatical_form(code, rank, words):
    assert words in bracketed(_("Play the {rank} from the waste.", rank=rank_name(rank)), code)


def test_a_pronoun_for_a_rank_stays_a_word():
    assert shown(rank_name(8), language.load("pl"), "it", lambda rank: "[]") == "ją"


@pytest.mark.parametrize("size", [12, 18, 40])
def test_a_tile_is_painted_inside_its_line(player, size):
    style, text = Style(size, "Regular"), f"a {tile_text('10')}."
    line = paint_text(text, style, "#ff0000")
    assert line.size == measure(text, style)
    assert pygame.mask.from_threshold(line, TILE, (9, 9, 9, 255)).count() > size * size / 4
