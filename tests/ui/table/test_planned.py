"""A planned line on the strip."""

from game.coach.planned_line import PlannedLine
from game.engine.cards import rank_label
from game.engine.records import read_record
from game.text import seen
from game.ui.art.tiles import paint_numbered_tile, paint_tile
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
        assert (seen.stops(lost.position.needed) in player.text) == (at == lost.cursor)
