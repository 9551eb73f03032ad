"""Reads and writes the system's clipboard."""

import pygame


def read() -> str:
    """Return the clipboard's text, or "" if it holds something else."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""


def write(text: str) -> bool:
    """Put text on the clipboard, and return whether that worked."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True
