"""Says what to press for an action, on the device last used."""

from game.ui.art.look import Look
from game.ui.input.bindings import Do, key_for


def prompt(look: Look, action: Do) -> str:
    return key_for(action, look.device == "pad")
