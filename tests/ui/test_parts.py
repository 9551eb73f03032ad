"""The parts that scenes are made of: the scheduler, groups, ids, bindings and a move's events."""

import subprocess
import sys
from collections import Counter

import pygame
import pytest
from hypothesis import given

from game.engine import events
from game.engine.history import new_game
from game.engine.score import SPARE_PASS_BONUS, WIN_BONUS
from game.modes import routes
from game.modes.mode import Mode, Objection
from game.modes.routes import Route
from game.ui.art.text import measure, wrap
from game.ui.art.theme import Style
from game.ui.drawing.timing import Scheduler
from game.ui.input import bindings, controls
from game.ui.input.bindings import Binding, Do
from game.ui.scenes.table_scene import TableScene
from game.ui.widgets import basics
from game.ui.widgets.arrange import over, row
from game.ui.widgets.box import faded, scaled
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.view import flatten
from tests.games import ROOT, games


def test_a_sequence_waits_between_its_steps_and_can_be_cancelled():
    now, done = 0, []
    scheduler = Scheduler(lambda: now)

    def count(name):
        for nth in range(3):
            done.append((now, name, nth))
            yield 2

    scheduler.run(count("kept"))
    dropped = scheduler.run(count("dropped"), delay=1)
    scheduler.after(2.5, lambda: scheduler.cancel(dropped))
    for now in range(9):  # noqa: B007
        scheduler.step()
    assert done == [(0, "kept", 0), (1, "dropped", 0), (2, "kept", 1), (4, "kept", 2)]
    assert not scheduler.step()


@pytest.mark.parametrize(
    "page", [each for each in vars(routes).values() if isinstance(each, Route) and each.key]
)
def test_a_timer_fires_in_every_scene(player, page):
    fired = []
    player.open("1").app.go(page)
    player.app.scene.after(0.2, lambda: fired.append(page))
    player.wait(0.3)
    assert fired == [page]


def test_a_group_fades_and_scales_as_one():
    pair = row([over(basics.disc(40, "#ffffff"), basics.disc(20, "#000000"))] * 2, 20)
    marks = flatten(faded(scaled(pair, 0.5), 0.2)).marks
    assert [mark.area for mark in marks] == [
        (0, 0, 20, 20),
        (5, 5, 10, 10),
        (30, 0, 20, 20),
        (35, 5, 10, 10),
    ]
    assert [(m.picture.alpha, m.picture.stretch) for m in marks] == [
        (51, m.area[2:]) for m in marks
    ]


def test_two_controls_may_share_a_label_but_not_an_id(player):
    def pair(*keys):
        return flatten(row(button(player.app.look, Choice("Go", print, key=key)) for key in keys))

    assert list(pair("one", "two").targets) == ["one", "two"]
    with pytest.raises(ValueError, match="'one'"):
        pair("one", "one")


def test_no_key_does_two_things_and_every_action_has_one():
    assert (
        max(Counter((key, line.pad) for line in bindings.bindings() for key in line.keys).values())
        == 1
    )
    assert {do for line in bindings.bindings() for do in line.keys.values()} >= set(Do) - {
        Do.NOTHING
    }
    buttons = {*controls._BUTTONS.values(), *sum(controls._AXES.values(), ())}
    assert set(bindings.bound(pad=True)) <= buttons


@pytest.fixture
def with_g_for_undo(monkeypatch):
    monkeypatch.setattr(bindings, "_LINES", (Binding({"G": Do.UNDO}, "Go back"), *bindings._LINES))
    bindings.bound.cache_clear(), bindings.key_for.cache_clear()
    yield
    bindings.bound.cache_clear(), bindings.key_for.cache_clear()


def test_one_new_line_gives_a_key_its_action_its_prompt_and_its_help(with_g_for_undo, player):
    assert player.open("1").press("d", "g").game.moves == ""
    assert "Undo G" in player.text
    assert ("G", "Go back") in bindings.help_rows(pad=False)


def test_a_new_mode_needs_only_its_own_rule(player):
    class NoDrawing(Mode):
        def objection(self, move):
            return Objection("Not here", "No draws.") if move == "d" else super().objection(move)

    class Scene(TableScene):
        def toolbar(self):
            return [Choice("Back", self.back, Do.BACK)]

    game = new_game(15795).play("d")
    player.app.push(Scene(player.app, NoDrawing(game)))
    assert "No draws." in player.press("d").text
    assert player.click("5").app.scene.mode.game.moves == "d5"


@given(games())
def test_the_events_of_a_game_add_up_to_it(game):
    happened = [event for at in range(game.cursor + 1) for event in events.events(game.at(at))]
    played = [event for event in happened if isinstance(event, events.Played)]
    position = game.position
    bonus = position.won * (WIN_BONUS + SPARE_PASS_BONUS * (3 - position.pass_number))
    assert [event.card for event in played] == list(position.foundation[1:])
    assert sum(event.points for event in played) + bonus == game.score
    kings = {e.card for e in happened if isinstance(e, events.Refilled) and e.blocked}
    assert kings == {card for card in position.reserves if card and card.rank == 13}
    laps = [event.lap for event in happened if isinstance(event, events.Lapped)]
    assert laps == [1, 2, 3][: len(position.foundation) // 12]


def test_the_quick_import_leaves_all_of_pygame_usable():
    script = (
        "import game.ui, pygame\n"
        "pygame.system.get_pref_locales(), pygame.mixer.get_init(), pygame.mixer.music.get_busy\n"
        "pygame.Mask, pygame.mask.from_surface, pygame.PixelArray, pygame.scrap.get_text\n"
        "assert pygame.Sound is pygame.mixer.Sound and not hasattr(pygame, 'nonsense')"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_a_rank_is_not_left_alone_on_the_last_line():
    pygame.font.init()
    style, text = Style(18, "Regular"), "The foundation needs an 8."
    width = measure("The foundation needs an", style)[0]
    assert wrap(text, style, width) == ("The foundation needs", "an 8.")
    for width in range(10, 300, 7):
        lines = wrap(text, style, width)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert all(len(line) == 1 or measure(line, style)[0] <= width for line in lines)
