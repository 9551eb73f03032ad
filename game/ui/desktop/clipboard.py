"""Reads and writes the system's clipboard."""

import sys
from pathlib import Path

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


def take_drops() -> list[pygame.Event] | None:
    """Return the drops, or None if one was not in UTF-8. The other events stay in the queue."""
    try:
        drops = pygame.event.get((pygame.DROPFILE, pygame.DROPTEXT))
    except (SystemError, UnicodeDecodeError):  # pygame loses every event of the failed call
        return None
    files = [drop for drop in drops if drop.type == pygame.DROPFILE and not _is_argument(drop)]
    # X11 gives dropped text a line at a time.
    text = "\n".join(drop.text for drop in drops if drop.type == pygame.DROPTEXT)
    return [*files, pygame.Event(pygame.DROPTEXT, text=text)] if text else files


def _is_argument(drop: pygame.Event) -> bool:
    """Say whether a drop is a word of the command line, which macOS reports as a dropped file."""
    arguments = {Path(word).absolute() for word in sys.orig_argv[1:]}
    return Path(drop.file).absolute() in arguments
