"""Lays out a chapter of the help, and gives its words for speech."""

from functools import cache, lru_cache

from game.coach.explaining.hints import advise
from game.coach.explaining.reasons import Advice
from game.coach.task import finish
from game.engine.cards import DECK, KING
from game.engine.names import pass_name, rank_name
from game.engine.records import read_record
from game.engine.rules import PASSES, RESERVES, Position
from game.i18n.message import _, joined, labelled, sentences
from game.modes.help import Block, Cards, Example, Heading, TwoColumns
from game.screens.help_text import CHAPTERS
from game.ui.art.card_parts import card_size
from game.ui.art.look import Look
from game.ui.art.theme import BODY, CAPTION, HEADING, SMALL, STRONG, XS, L, M, S
from game.ui.table import narration, piles, strip, tiles
from game.ui.widgets import basics
from game.ui.widgets.basics import label, paragraph
from game.ui.widgets.box import (
    MIDDLE,
    START,
    Box,
    column,
    flow,
    grid,
    group,
    over,
    row,
    share,
    sized,
)


def example_spoken(record: str) -> str:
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


_CARDS = {str(card): card for card in DECK}


def spoken(block: Block) -> str:
    match block:
        case Heading(text):
            return sentences(text)
        case Cards(_, says):
            return says
        case Example(record):
            return example_spoken(record)
        case TwoColumns(rows):
            return sentences(*(labelled(name, text) for name, text in rows))
    return block


@lru_cache(maxsize=1)
def chapter(look: Look, name: str, width: int) -> Box:
    inner = width - 2 * look.px(L)
    boxes = [
        basics.readable(look, _block(look, block, inner), spoken(block)) for block in CHAPTERS[name]
    ]
    for nth, block in enumerate(CHAPTERS[name]):
        if nth and isinstance(block, Heading):  # nearer to its own text than to what came before
            boxes[nth] = sized(boxes[nth], inner, boxes[nth].height + look.px(S + 4), START, 1)
    return basics.panel(look, column(boxes, look.px(S + 2)), margin=L)


def _block(look: Look, block: Block, width: int) -> Box:
    match block:
        case Heading(text):
            return paragraph(look, text, width, HEADING, look.theme.gold)
        case Cards(items, _):
            box = _cards(look, items, width)
            return sized(box, width, box.height + look.px(S))
        case Example(record):
            return example(look, record, width)
        case TwoColumns(rows):
            left, gap = min(look.em(180), width * 2 // 5), look.px(M)
            lines = (
                row(
                    [
                        paragraph(look, name, left, STRONG, look.theme.mint),
                        paragraph(look, text, width - left - gap),
                    ],
                    gap,
                    START,
                )
                for name, text in rows
            )
            return column(lines, look.px(S))
    return paragraph(look, block, width)


def _cards(look: Look, items: tuple[str | tuple[str, str], ...], width: int) -> Box:
    """Lay out cards in one row, or in two where they or their captions would be too small."""
    gap = look.px(S)
    pairs = [item.partition(":")[::2] if isinstance(item, str) else item for item in items]
    captions = [basics.label(look, caption, CAPTION, look.theme.muted) for _name, caption in pairs]
    least = max(look.px(52), *(caption.width for caption in captions))
    across = len(items) if share(width, len(items), gap) >= least else (len(items) + 1) // 2
    cell = min(share(width, across, gap), max(least, look.px(84)))
    size = card_size(min(cell, look.px(76)))
    cells = []
    for (name, _words), caption in zip(pairs, captions, strict=True):
        if name == "arrow":
            arrow = basics.symbol("arrow", size[0] // 2, look.theme.gold)
            cells.append(sized(column([arrow, caption], 0, MIDDLE), cell, size[1]))
        else:
            picture = sized(basics.card(look, _CARDS.get(name), size[0]), cell, size[1])
            cells.append(
                column([picture, caption], look.px(4), MIDDLE) if caption.width else picture
            )
    return grid(cells, across, gap)
