"""A planned line on the strip."""

from game.coach.planned_line import PlannedLine
from game.engine.cards import rank_label
from game.engine.records import read_record
from game.ui import frames
from game.ui.art.tiles import paint_numbered_tile, paint_tile
from game.ui.table import seen_words
from tests.games import LOST


def drawn(player):
    """The rank and any number of each of the strip's tiles, in reading order."""
    marks = player.settle().app.scene.view.marks
    marks = [m for m in marks if m.picture.paint in (paint_tile, paint_numbered_tile)]
    size = max(mark.area[2:] for mark in marks)
    marks = [mark for mark in marks if mark.area[2:] == size]
    top = min(mark.area[1] for mark in marks)
    marks.sort(key=lambda mark: ((mark.area[1] - top) // size[1], mark.area[0]))
    return [
        (m.picture.args[0], m.picture.args[1] if m.picture.paint is paint_numbered_tile else None)
        for m in marks
    ]


def test_the_strip_keeps_its_order_numbers_the_takes_and_says_where_the_line_stops(player):
    lost = read_record(LOST)
    cursor = lost.moves.rindex("r")
    line = PlannedLine(lost.positions[cursor], lost.moves[cursor:])
    table = player.open(LOST.partition(":")[0]).app.scene.table
    table.plan(line)
    numbers = {card: nth for nth, card in enumerate(line.takes, 1)}
    assert numbers
    for at in (cursor, lost.cursor):
        table.jump(lost.at(at))
        assert drawn(player) == [(rank_label(c.rank), numbers.get(c)) for c in line.start.waste]
        assert (seen_words.stops(lost.position.needed) in player.text) == (at == lost.cursor)


def test_an_open_deal_is_dealt_onto_the_strip_and_no_key_waits(player):
    player.open("617/2")
    counts = []
    for _ in range(20):
        player.wait(0.1).app.redraw()
        counts.append(sum(mark.picture.paint is paint_tile for mark in frames.marks(player.app)))
        player.press("d")
    assert len(set(counts)) > 5 and player.game.moves == "d" * 20
    assert len(drawn(player)) == 44


def test_under_reduced_motion_it_is_simply_there(launch):
    player = launch(reduced_motion=True).open("617/2")
    assert sum(mark.picture.paint is paint_tile for mark in frames.marks(player.app)) >= 44


def test_a_scene_can_hide_all_but_the_next_few_tiles(player):
    scene = player.open("617/2:dd").app.scene
    scene.table.strip.tiles_ahead, position = 3, player.game.position
    shown = [rank_label(card.rank) for card in position.waste + position.stock[:3]]
    assert [rank for rank, _number in drawn(player)] == shown + [""] * 39
    assert scene.table.strip.about(position, position.stock[3]).startswith("Face down")
    assert "draws away" not in scene.describe().replace("3 draws away", "").replace(
        "2 draws away", ""
    )


def test_the_legend_names_no_pile_that_is_empty(player):
    assert "Stock, in the order" in player.open("617:" + "d" * 43).settle().text
    assert "Stock, in the order" not in player.press("d").settle().text
