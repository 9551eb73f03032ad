"""The palettes, the arcade's among them, which no setting reaches."""

import pygame
import pytest

from game.ui.art.theme import ARCADE, THEMES
from tests.colours import contrast


@pytest.mark.parametrize("theme", [*THEMES.values(), ARCADE], ids=[*THEMES, "arcade"])
def test_every_ink_can_be_read_on_every_ground(theme):
    accents = (theme.gold, theme.mint, theme.warning)
    grounds = (theme.felt, theme.felt_edge, theme.sheet, theme.button)
    pairs = [(ink, ground) for ink in (theme.text, theme.muted, *accents) for ground in grounds]
    for ink, ground in pairs + [(theme.ink, accent) for accent in accents]:
        assert contrast(pygame.Color(ink), pygame.Color(ground)) >= 4.5, (ink, ground)
