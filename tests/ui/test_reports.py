"""Faults that players have reported of other programs, and that the systems' own sources show."""

import sys
import time
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pygame
import pytest

from game.cli import main
from game.engine.records import read_record
from game.modes import routes
from game.modes.facts import to_beat
from game.store import database, folders, store_file
from game.ui.desktop import native, speech
from game.ui.desktop.placement import Placement
from game.ui.desktop.window import Window
from tests.player import key_event
from tests.profiles import counts, fill, result, visit
from tests.ui.desktop.test_window import window  # noqa: F401
from tests.ui.test_screens import faults


@pytest.mark.parametrize("key", ["ctrl+q", "return"])
def test_a_key_that_was_down_when_the_focus_came_does_nothing(window, monkeypatch, key):  # noqa: F811
    def send(*events):
        for event in events:
            pygame.event.post(event)
        window.frame(0, 0)
        return window.app.running and window.app.at(routes.MENU)

    monkeypatch.setattr(native, "keys_down", lambda: {36})
    assert send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert send(key_event(key))
    monkeypatch.setattr(native, "keys_down", lambda: set())
    assert send(key_event(key, pygame.KEYUP))
    assert not send(key_event(key))


def test_a_stuck_key_leaves_the_others_working(window, monkeypatch):  # noqa: F811
    down = {255}
    monkeypatch.setattr(native, "keys_down", down.copy)
    for event in pygame.Event(pygame.WINDOWFOCUSGAINED), key_event("return"):
        pygame.event.post(event)
        window.frame(0, 0)
        down.add(36)
    assert not window.app.at(routes.MENU)


@pytest.mark.parametrize("typed", ["\uff16\uff11\uff17", "\u0666\u0661\u0667"])
def test_digits_of_any_script_are_read_wherever_text_is(player, capsys, typed):
    assert read_record(f"\uff03{typed}\uff1a\uff44\u3000\uff44") == read_record("617:dd")
    assert main(["deals", "--grade", "easy", "--count", typed[1], "--seed", typed]) == 0
    assert "617" in player.click("Choose a deal").type(typed).text
    assert player.press("return").game.deal == 617
    assert player.open("1").paste(f"Doublets #{typed}").game.deal == 617


@pytest.mark.parametrize("language", ["fr", "de", "ru"])
@pytest.mark.parametrize("draws", [1, 17])
def test_the_piles_labels_stay_apart_for_the_left_hand(launch, language, draws):
    player = launch((640, 480), left_handed=True, text_size=150, language=language)
    assert list(faults(player.open("617").press(*"d" * draws).settle())) == []


def test_dropped_text_is_a_paste(window):  # noqa: F811
    for line in ("Doublets #617", "★★☆ · 98 moves · Par 95"):  # X11 gives it a line at a time
        pygame.event.post(pygame.Event(pygame.DROPTEXT, text=line))
    window.frame(0, 0)
    assert to_beat(window.app.profile, 617) == 98


def library(monkeypatch, name, **more):
    """Stand in for prism. Return what its back ends are asked to do."""
    calls = []

    def backend(name):
        return SimpleNamespace(
            name=name,
            features=SimpleNamespace(supports_set_voice=False, supports_set_rate=False),
            output=lambda words, interrupt: calls.append((name, words)),
            stop=lambda: calls.append((name, "stop")),
            **more,
        )

    context = SimpleNamespace(create_best=lambda: backend(name), create=backend)
    prism = SimpleNamespace(Context=lambda: context, BackendId=SimpleNamespace(UIA="UIA"))
    monkeypatch.setitem(sys.modules, "prism", prism)
    return calls


@pytest.mark.parametrize("name", ["Speech Dispatcher", "OneCore"])
def test_a_late_line_waits_its_turn_and_new_speech_replaces_it(monkeypatch, name):
    calls, speaker = library(monkeypatch, name, speaking=True), speech.Speaker(0)
    speaker.lines.put(("A long line. " * 20, True))
    speaker.lines.join()
    speaker.lines.put(("Late", False))
    time.sleep(0.1)
    speaker.lines.put(("New", True))
    speaker.lines.join()
    assert [words[:6] for _name, words in calls if words != "stop"] == ["A long", "New"]


@pytest.mark.parametrize(("running", "used"), [(True, "UIA"), (False, "OneCore")])
def test_narrator_is_used_when_it_is_running(monkeypatch, running, used):
    calls = library(monkeypatch, "OneCore", speaking=False)
    monkeypatch.setattr(speech, "narrator_is_running", lambda: running, raising=False)
    speech.open_voice()("Hello", True)
    assert calls == [(used, "Hello")]


@pytest.mark.parametrize("error", [OSError, ValueError])
def test_an_unreachable_folder_is_skipped(player, monkeypatch, data_dir, error):
    def unreachable():
        raise error("Unable to resolve it")

    monkeypatch.delenv("DOUBLETS_DATA_DIR")
    for name in ("documents", "downloads"):
        monkeypatch.setattr(platformdirs, f"user_{name}_path", unreachable)
    assert folders.export_folder(data_dir) == data_dir
    assert player.click("stats", "Import").app.scene.floats


def test_a_rename_is_retried_while_a_scanner_holds_the_file(data_dir, monkeypatch):
    replace, refusals = Path.replace, iter(range(3))

    def held(path, to):
        if next(refusals, None) is not None:
            raise PermissionError(13, "In use")
        return replace(path, to)

    monkeypatch.setattr(Path, "replace", held)
    fill(data_dir, [result()])
    assert counts(visit(data_dir)) == (1, 1)


def test_a_write_is_asked_to_reach_the_disk_itself(data_dir):
    with store_file.writing(data_dir) as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)
    with database.drafting(data_dir / "copy.db") as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_mac_has_one_store_and_takes_in_one_that_a_terminal_made(tmp_path, monkeypatch):
    monkeypatch.delenv("DOUBLETS_DATA_DIR")
    for home in "HOME", "USERPROFILE":
        monkeypatch.setenv(home, str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform="darwin"))
    fill(tmp_path / "xdg" / "Doublets", [result()])
    assert folders.data_folder() == tmp_path / "Library" / "Application Support" / "Doublets"
    first, second = visit(folders.data_folder()), visit(folders.data_folder())
    assert (len(first.notices()), second.notices(), counts(second)) == (1, [], (1, 1))


def test_with_no_monitor_the_window_stays_and_nothing_crashes(window, monkeypatch):  # noqa: F811
    window.settle_in()
    before = window.window.size, window.window.position
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 0)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", list)
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", list)
    for _ in range(3):
        window.frame(1.1, 0)
    assert (window.window.size, window.window.position) == before
    Window(window.app.profile).window.destroy()


def test_on_a_mac_a_window_on_an_unseen_monitor_is_not_pulled_back(window, monkeypatch):  # noqa: F811
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    placement = Placement(window.window, window.app.profile)
    window.window.position = 3000, 100
    monkeypatch.setattr(native, "usable_areas", lambda: [pygame.Rect(0, 0, 1000, 700)])
    for _ in range(3):
        placement.advance(1.1)
    assert window.window.position == (3000, 100)
