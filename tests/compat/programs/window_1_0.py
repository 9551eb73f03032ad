"""Drives the app as a program could with 1.0."""

from random import Random

import pygame
from game.profile.profile import Profile
from game.ui.app import App

from game.engine.history import new_game
from game.engine.rules import lay_out
from game.profile.folders import data_folder
from game.ui import flow

if __name__ == "__main__":
    pygame.init()
    pygame.Window(size=(64, 64)).get_surface()
    app = App(Profile(data_folder()), Random(1))
    app.resize((800, 600))
    app.open("menu")
    flow.start(app, new_game(617))
    app.scene.take("d")
    assert app.scene.game.moves == app.attempt.game.moves == app.unfinished.moves == "d"
    app.open("review", app.attempt.game)
    app.scene.seek(0)
    assert (app.scene.game.cursor, lay_out.__name__) == (0, "deal_out")
    assert app.draw(pygame.Surface((800, 600), depth=32))
    app.profile.close()
    print("done")
