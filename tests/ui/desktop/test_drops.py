"""Files and text that the desktop drops on the window, sent through SDL's own queue."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

from game.modes import routes
from game.ui.desktop.system import poll_for_event, sdl
from tests.player import key_event
from tests.ui.desktop.test_window import window  # noqa: F401


class DropEvent(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("file", ctypes.c_void_p),
        ("rest", ctypes.c_ubyte * 40),
    )


def drop(kind, data):
    copy = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)(("SDL_strdup", sdl()))
    assert sdl().SDL_PushEvent(ctypes.byref(DropEvent(kind, 0, copy(data)))) == 1


@pytest.fixture
def game(window, monkeypatch):  # noqa: F811
    """The window, with lists of its `notices` and of the files that it was asked to import."""
    pygame.event.clear()
    window.notices, window.imports = [], []
    monkeypatch.setattr(window.app, "notify", window.notices.append)
    monkeypatch.setattr(window.app.profile, "import_from", window.imports.append)
    return window


@pytest.mark.parametrize("kind", [pygame.DROPFILE, pygame.DROPTEXT])
def test_a_drop_that_is_not_utf_8_gets_a_notice_and_loses_no_key(game, kind):
    drop(kind, "/home/zoë/doublets.db".encode("latin-1"))
    poll_for_event(0)
    pygame.event.post(key_event("return"))
    game.frame(0, 0)
    assert game.app.at(routes.TUTORIAL)
    (notice,) = game.notices
    assert "not in UTF-8" in game.app.look.words(notice)


def test_a_file_in_another_alphabet_is_imported(game):
    drop(pygame.DROPFILE, "/home/Зоя/doublets.db".encode())
    game.frame(0, 0)
    assert (game.imports, game.notices) == ([Path("/home/Зоя/doublets.db")], [])


@pytest.mark.parametrize("name", ["main.py", str(Path("main.py").absolute()), "617"])
def test_an_argument_that_macos_sends_as_a_drop_is_not_imported(game, monkeypatch, name):
    monkeypatch.setattr(sys, "orig_argv", ["python", "main.py", "--speech", "--deal", "617"])
    drop(pygame.DROPFILE, name.encode())
    game.frame(0, 0)
    assert (game.imports, game.notices) == ([], [])
