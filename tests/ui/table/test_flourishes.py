"""What the table adds to a play never misleads, and never hides the foundation."""

from itertools import pairwise

import pygame
import pytest

from game.engine.cards import KING
from game.engine.records import read_record
from game.engine.rules import RESERVES
from game.ui import frames
from game.ui.art.text import paint_text
from game.ui.table import narration
from tests.games import RECORDED
from tests.runs import in_run


def only_kings_to_take():
    """A record, and a reserve whose play takes a King on the way to the win."""
    for row in RECORDED:
        game = read_record(row["record"])
        for cursor, move in enumerate(game.moves if game.position.won else ""):
            position = game.positions[cursor]
            kings = {card.rank for card in position.waste + position.stock} == {KING}
            if kings and position.waste and move in RESERVES:
                return f"{game.deal}:{game.moves[:cursor]}", move
    raise AssertionError("No recorded game has such a play.")


def test_no_warning_of_a_king_when_only_kings_are_left_to_take(player):
    record, reserve = only_kings_to_take()
    position = player.open(record).game.position
    text = player.settle().hover(reserve).text
    assert "King would refill it" in text
    assert "Careful" not in text + narration.pile(position, reserve)
    colours = {
        m.picture.args[2]
        for m in frames.marks(player.app)
        if m.picture.paint is paint_text
        if "King" in m.picture.args[0]
    }
    assert player.app.look.theme.warning not in colours


@pytest.mark.parametrize("size", [(640, 480), (800, 1200), (1920, 1080)])
@pytest.mark.parametrize("arcade", [False, True])
def test_the_points_of_a_play_keep_off_the_foundation(launch, size, arcade):
    player, record = launch(size), "15795:d52dddddddw7d"
    scene = (
        in_run(player, record=record, target=10**6) if arcade else player.open(record)
    ).app.scene
    card, seen = pygame.Rect(scene.table.layout.area(scene.table.layout.foundation)), set()
    player.settle()
    for move in "25461w":
        player.press(move)
        for _ in range(25):
            player.wait(0.03, frame=0.03).app.redraw()
            marks = frames.marks(player.app)
            for pill, words in pairwise(marks):
                if words.picture.paint is paint_text and words.picture.args[0].startswith("+"):
                    seen.add(words.area)
                    assert not card.colliderect(pill.area)
    assert len(seen) > 20
