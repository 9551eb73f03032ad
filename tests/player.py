"""A player for the tests: sends the game real events, and ticks its clock by hand."""

import math
import re
import time
from functools import cache
from random import Random

import pygame

from game.classic.places import Places
from game.classic.screens import opening
from game.engine.records import read_record
from game.modes import routes
from game.store.profile import Profile
from game.ui import dispatch, frames
from game.ui.app import App
from game.ui.art.cards import paint_face
from game.ui.art.text import TILES, paint_text
from tests.searches import remember_searches

FRAME = 1 / 60
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "cmd": pygame.KMOD_LGUI}


remember_searches()


@cache
def display():
    pygame.display.init()
    pygame.font.init()
    window = pygame.Window(size=(64, 64))
    window.get_surface()
    return window


def key_event(name, kind=pygame.KEYDOWN):
    """From a name such as 'w', 'return' or 'ctrl+z', on a QWERTY keyboard."""
    *held, key = name.split("+")
    scancode = getattr(pygame, "KSCAN_" + key.upper().replace(" ", ""))
    text = " " if key == "space" else key if len(key) == 1 else ""
    mod = sum(MODIFIERS[modifier] for modifier in held)
    code = pygame.key.key_code(key)
    return pygame.Event(kind, key=code, scancode=scancode, mod=mod, unicode=text)


def faces(player):
    """Where each card on the table is drawn face up."""
    player.look()
    marks = (mark for mark in frames.marks(player.app) if mark.picture.paint is paint_face)
    width = player.app.scene.table.layout.card
    return {mark.picture.args[0]: mark.area for mark in marks if mark.picture.args[1] == width}


def _tile_name(label, look):
    names = dict(zip("AJQK", ("Ace", "Jack", "Queen", "King"), strict=True))
    return label if look.language else names.get(label, label)


class Player:
    def __init__(self, folder, size=(1280, 800), density=1.0, held=False, **settings):
        display()
        self.profile = Profile(folder, held)
        self.profile.change(**{"undo_warned": True, "hint_warned": True, **settings})
        self.app = App(self.profile, Random(1))
        self.resize(size, density)
        self.app.go(routes.MENU)
        self.app.go(routes.SHUFFLING)

    def resize(self, size, density=1.0):
        self.surface, self.density = pygame.Surface(size, depth=32), density
        self.app.resize(size, density)

    def open(self, record):
        """As `--deal` does."""
        opening.open_game(self.app, read_record(record))
        return self

    def quit(self):
        self.profile.close()

    # Looking.

    @property
    def game(self):
        return self.app.profile[Places].current.game

    @property
    def controls(self):
        return self.app.scene.view.targets

    @property
    def labels(self):
        """The id of each control, by how it is first announced in English: 'Theme: Midnight'."""
        spoken = ((target.control.says, key) for key, target in self.controls.items())
        return {
            re.split(r"\.( |$)|, (selected|unavailable)|: O(n|ff)\b", says)[0]: key
            for says, key in spoken
        }

    def control(self, name):
        """By its id, or by its words."""
        return self.controls[name if name in self.controls else self.labels[name]]

    @property
    def focus(self):
        return self.app.scene.focused.control.key

    @property
    def text(self):
        """All the words on the screen, with a tile read as its rank's name if they are English."""
        pictures = (mark.picture for mark in frames.marks(self.app))
        lines = " ".join(picture.args[0] for picture in pictures if picture.paint is paint_text)
        return TILES.sub(lambda tile: _tile_name(tile[1], self.app.look), lines)

    def look(self):
        frames.draw(self.app, self.surface)
        return self.surface

    # Time.

    def wait(self, seconds=0.0, frame=FRAME):
        for _ in range(max(1, round(seconds / frame))):
            frames.advance(self.app, frame)
            frames.voice(self.app)
            self.app.sounds.wait()
        return self

    def think(self):
        while frames.thinking(self.app):
            frames.think(self.app, math.inf)
        frames.voice(self.app)
        self.app.sounds.wait()
        return self

    def stored(self):
        while not self.profile.settled:
            time.sleep(0.002)
        frames.advance(self.app, 0)
        return self

    def settle(self):
        """Until the searches have answered and nothing moves."""
        self.stored().think()
        for _ in range(150):
            self.app.redraw()
            self.app.stale = False
            frames.marks(self.app)
            if not self.app.stale:
                break
            self.wait(0.1, frame=0.1)
        else:
            raise AssertionError("The screen never came to rest.")
        self.app.redraw()
        return self

    # Hands.

    def send(self, kind, **fields):
        dispatch.handle(self.app, pygame.Event(kind, fields))
        return self

    def press(self, *names):
        for name in names:
            dispatch.handle(self.app, key_event(name))
            dispatch.handle(self.app, key_event(name, pygame.KEYUP))
        return self

    def play(self, moves):
        """By key, until they run out or the game has won itself."""
        for move in moves:
            if not self.game.position.won:
                self.press("d" if move == "r" else move)
        return self

    def type(self, text):
        return self.send(pygame.TEXTINPUT, text=text)

    def paste(self, text):
        pygame.scrap.put_text(text)
        return self.press("ctrl+v")

    def pad(self, *buttons):
        for name in buttons:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
            self.send(pygame.CONTROLLERBUTTONDOWN, button=button)
            self.send(pygame.CONTROLLERBUTTONUP, button=button)
        return self

    def where(self, place):
        """A point, or the middle of a control, in the desktop's units as SDL reports them."""
        x, y = self.control(place).rect.center if isinstance(place, str) else place
        return round(x / self.density), round(y / self.density)

    def hover(self, place):
        return self.send(pygame.MOUSEMOTION, pos=self.where(place))

    def down(self, place):
        return self.send(pygame.MOUSEBUTTONDOWN, pos=self.where(place), button=1)

    def up(self, place):
        return self.send(pygame.MOUSEBUTTONUP, pos=self.where(place), button=1)

    def click(self, *keys, deliberate=True):
        """Wheels each control into sight, or finds it under More. It never double-clicks."""
        for key in keys:
            if key not in {*self.controls, *self.labels} and self._has_more():
                self.click("More")
            for _ in range(200):
                target = self.control(key)
                if target.visible.collidepoint(target.rect.center):
                    break
                above = target.rect.centery < target.clip[1]
                self.send(pygame.MOUSEWHEEL, y=1 if above else -1)
            point = target.rect.center
            if deliberate and (self.app.click or self.app.scene.floats):
                self.wait(0.4, frame=0.1)
            self.down(point).up(point)
        return self

    def _has_more(self):
        return "More" in self.labels and (self.app.at(routes.MENU) or self.app.scene.floats)

    def drag(self, pile, to=None):
        to = to or self.app.scene.table.layout.foundation
        return self.down(pile).hover(to).up(to)
