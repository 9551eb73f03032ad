"""Every screen, at every size: nothing clipped, nothing overlapping, everything legible."""

from itertools import combinations, product

import pygame
import pytest

from game.coach.explaining.loss_words import Cost, Lies, Loss, Slip, cost, lost
from game.i18n.message import sentences
from game.ui import frames
from game.ui.art import card_parts
from game.ui.art.cards import paint_card_back, paint_face
from game.ui.art.text import font, paint_text
from game.ui.art.theme import THEMES
from game.ui.drawing.screen import Screen
from game.ui.widgets.basics import with_tiles
from tests.colours import contrast
from tests.every_screen import MID_GAME, SCREENS, SIZES, played, render

# The preview floats over the dial on purpose.
TOOLTIPS = {"table-preview"}


def lettered(marks):
    """Each line of text, with the part of its box that the letters fill."""
    for mark in marks:
        if mark.picture.paint is paint_text:
            rect = pygame.Rect(mark.area)
            yield mark, mark.picture.args[0], rect.inflate(0, -rect.height // 4)


def faults(player, tooltip=False):
    view, window = player.app.scene.view, player.surface.get_rect()
    texts = list(lettered(view.marks))
    cards = [m for m in view.marks if m.picture.paint in (paint_face, paint_card_back)]
    seen = [(text, rect.clip(mark.clip or window)) for mark, text, rect in texts]
    for mark, text, rect in texts:
        room = pygame.Rect(mark.clip or window)
        if mark.clip and view.reach:  # what scrolls may pass the top and bottom
            room.inflate_ip(0, 4 * rect.height)
        if not room.contains(rect):
            yield f"{text!r} is clipped"
        for target in view.targets.values():
            if target.clip == mark.clip and rect.colliderect(target.rect) and not tooltip:
                on_card = len(target.control.key) == 1 and not player.app.scene.floats
                if not (on_card or target.rect.contains(rect)):
                    yield f"{text!r} crosses the edge of {target.control.key!r}"
        for card in cards:
            over = card.clip == mark.clip and rect.colliderect(card.area) and not tooltip
            if over and view.marks.index(card) > view.marks.index(mark):
                yield f"{text!r} is under a card"
    for (one, first), (other, second) in combinations(seen, 2):
        if first.colliderect(second) and not tooltip:
            yield f"{one!r} overlaps {other!r}"
    for one, other in combinations(view.targets.values(), 2):
        if one.visible.colliderect(other.visible):
            yield f"{one.control.key!r} overlaps {other.control.key!r}"
    for key, target in view.targets.items():
        if not (target.clip or window.contains(target.rect)):
            yield f"{key!r} is off the window"
    if note := getattr(player.app.scene, "note", None):
        area = pygame.Rect(player.app.scene.table.layout.coach)
        last = with_tiles(player.app.look, note.text).split()[-1]
        if not any(text.endswith(last) and area.contains(rect) for _, text, rect in texts):
            yield "the note overflows its place"


def audit(player, sizes, tooltip=False, words=None, text_sizes=(100, 150)):
    """The faults at each size and text size, from top to bottom. `words` gathers what is shown."""
    found = []
    for size, text_size in product(sizes, text_sizes):
        player.app.resize(size)
        player.surface = pygame.Surface(size, depth=8)  # only its size is looked at
        player.app.change(text_size=text_size, left_handed=text_size == 150 and size[0] != 640)
        scene = player.settle().app.scene
        scene.scroll_by(-scene.view.reach)
        for _ in range(0, scene.view.reach + size[1] // 2, size[1] // 2):
            found += [f"{size} {text_size}%: {f}" for f in faults(player, tooltip)]
            if words is not None:
                words.append(player.text)
            scene.scroll_by(size[1] // 2)
    return sorted(set(found))


@pytest.mark.parametrize("name", SCREENS)
def test_nothing_is_clipped_or_overlaps(player, name):
    SCREENS[name](player).settle()
    assert audit(player, [*SIZES, (1920, 1080), (900, 900), (640, 1000)], name in TOOLTIPS) == []


@pytest.mark.parametrize("name", ["table-dig", "review-why", "puzzle-slip"])
def test_the_longest_reason_fits_its_note(player, name):
    scene = SCREENS[name](player).settle().app.scene
    why = lost(Loss(Lies.BEFORE_RIVAL, 12, 22, 11))
    made = cost(Cost(Slip.RESERVE_WASTED, 12))
    scene.table.note = scene.table.note._replace(text=sentences(made, why))
    assert audit(player, [*SIZES, (1920, 1080), (900, 900), (1024, 600)]) == []


def test_the_audit_notices_a_window_too_small_for_the_layout(player):
    played(player, MID_GAME).resize((400, 300))
    assert any("is clipped" in fault for fault in faults(player.settle()))


@pytest.mark.parametrize("name", SCREENS)
def test_text_stands_out_from_the_pixels_behind_it(player, name):
    SCREENS[name](player)
    weak = set()
    for theme in THEMES:
        player.app.change(theme=theme)
        marks = frames.marks(player.settle().app)
        bare = [mark for mark in marks if mark.picture.paint is not paint_text]
        Screen(player.surface.size).show(player.surface, bare)
        texts = list(lettered(player.app.scene.view.marks))
        assert texts
        for mark, text, rect in texts:
            rect = rect.inflate(-2, 0).clip(mark.clip or rect)
            for point in (rect.midleft, rect.center, rect.midright) if rect else ():
                ratio = contrast(pygame.Color(mark.picture.args[2]), player.surface.get_at(point))
                if ratio < 4.5:
                    weak.add(f"{theme}: {text!r} {ratio:.1f}")
    assert not weak


def test_repainting_only_the_changes_gives_the_same_picture(player):
    player.open("15795")
    for move in MID_GAME.partition(":")[2][:24] + "uuuyh":
        player.press(move).wait(0.07).look()
        player.hover("2").wait(0.05).look()
    patched = pygame.image.tobytes(player.wait(0.02).look(), "RGB")
    Screen(player.surface.size).show(player.surface, frames.marks(player.app))
    assert patched == pygame.image.tobytes(player.surface, "RGB")


def test_a_new_screen_is_painted_in_the_time_each_frame_has_and_ends_whole(player, monkeypatch):
    player.wait(7).look()
    player.press("f1")
    painted = []
    monkeypatch.setattr(card_parts, "font", lambda *face: painted.append(face) or font(*face))
    for _ in range(4):
        frames.draw(player.wait().app, player.surface, until=0)
    assert player.app.stale and not painted
    while player.app.stale:
        frames.draw(player.wait().app, player.surface, until=0)
    hurried = pygame.image.tobytes(player.surface, "RGB")
    assert painted
    Screen(player.surface.size).show(player.surface, frames.marks(player.app))
    assert hurried == pygame.image.tobytes(player.surface, "RGB")


def test_the_command_renders_each_size(tmp_path):
    render(tmp_path, ["celebration"])
    assert {pygame.image.load(path).size for path in tmp_path.glob("*.png")} == set(SIZES)
