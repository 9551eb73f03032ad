"""Takes the files and text that were dropped on the window out of the event queue."""

import sys
from pathlib import Path

import pygame


def take_drops() -> list[pygame.Event] | None:
    """Returns the drops, or None if one was not in UTF-8. The other events stay in the queue."""
    try:
        drops = pygame.event.get((pygame.DROPFILE, pygame.DROPTEXT))
    except (SystemError, UnicodeDecodeError):  # pygame loses every event of the failed call
        return None
    return [drop for drop in drops if not _is_argument(drop)]


def _is_argument(drop: pygame.Event) -> bool:
    """Say whether a drop is a word of the command line, which macOS reports as a dropped file."""
    arguments = {Path(word).absolute() for word in sys.orig_argv[1:]}
    return drop.type == pygame.DROPFILE and Path(drop.file).absolute() in arguments
