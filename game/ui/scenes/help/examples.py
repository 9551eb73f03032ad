"""The pictures of the strategy chapter. They are real positions and real hints, so stay true."""

from functools import cache

from game.coach.explaining.hints import advise
from game.coach.explaining.reasons import Advice
from game.coach.task import finish
from game.engine.cards import KING
from game.engine.records import read_record
from game.engine.rules import PASSES, RESERVES, Position
from game.text.cards import rank_name
from game.text.deals import pass_name
from game.text.message import _, joined, sentences
from game.ui.art.look import Look
from game.ui.art.theme import BODY, CAPTION, SMALL, STRONG, XS, M, S
from game.ui.table import narration, piles, strip, tiles
from game.ui.widgets import basics
from game.ui.widgets.basics import label
from game.ui.widgets.box import MIDDLE, Box, column, flow, group, over, row, share


def spoken(record: str) -> str:
    position, hint = _solved(record)
    held = joined(", ", (rank_name(card.rank) for card in position.reserves if card))
    return sentences(
        _("An example."),
        pass_name(position.pass_number, PASSES),
        narration.following(position),
        _("Reserves, {ranks}.", ranks=held),
        narration.gaps(position),
        hint.why,
    )


def example(look: Look, record: str, width: int) -> Box:
    (position, hint), theme = _solved(record), look.theme
    inner = width - 2 * look.px(S + XS)
    state = column([
        label(look, _("Next: {rank}", rank=rank_name(position.needed)), STRONG, theme.gold),
        label(look, pass_name(position.pass_number, PASSES), SMALL, theme.muted),
    ])  # fmt: skip
    area = (0, 0, inner, tiles.room(look, inner))
    seen = tiles.tiles(look, position, tiles.slots(look, area, position), hint.cards)
    parts = [
        flow([state, _reserves(look, position, inner)], inner, look.px(M), MIDDLE),
        group([(0, 0, seen), (0, 0, strip.words_under(look, area, position))], *area[2:]),
        basics.paragraph(look, hint.why, inner, BODY, theme.mint, MIDDLE),
    ]
    return basics.panel(look, column(parts, look.px(XS), MIDDLE), margin=S + XS)


def _reserves(look: Look, position: Position, room: int) -> Box:
    gap = look.px(S + XS)
    width, boxes = min(look.px(52), share(room, len(RESERVES), gap)), []
    for name, card in zip(RESERVES, position.reserves, strict=True):
        assert card is not None  # while the stock or the waste has a card
        box = basics.card(look, card, width, blocked=card.rank == KING)
        if card.rank == position.needed:
            box = over(box, piles.outline(look, width, look.theme.gold), box)
        boxes.append(column([box, label(look, name, CAPTION, look.theme.muted)], gap // 2, MIDDLE))
    return row(boxes, gap)


@cache
def _solved(record: str) -> tuple[Position, Advice]:
    position = read_record(record).position
    return position, finish(advise(position))
