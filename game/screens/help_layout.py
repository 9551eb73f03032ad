"""Lays out a chapter of the help, and gives its words for speech."""

from collections.abc import Callable, Container
from functools import cache, lru_cache, partial
from itertools import islice
from typing import cast

from game.coach.explaining.hints import advise
from game.coach.explaining.reasons import Advice
from game.coach.task import finish
from game.coach.techniques.ladder import DIG
from game.coach.techniques.policies import follow, seen_cards
from game.coach.techniques.takes import Take, takes_of
from game.engine.cards import DECK, KING, Card, rank_label
from game.engine.names import pass_name, rank_name
from game.engine.records import read_record
from game.engine.rules import PASSES, RESERVES, Position
from game.i18n.message import _, joined, labelled, sentences
from game.modes.help import Block, Cards, Example, Film, Heading, TwoColumns
from game.modes.taking import takes_on_offer
from game.screens.help_text import CHAPTERS
from game.ui.art.card_parts import card_size
from game.ui.art.look import Look
from game.ui.art.theme import BODY, CAPTION, HEADING, RADIUS, SMALL, STRONG, XS, M, S
from game.ui.table import narration, piles, tiles
from game.ui.widgets import basics
from game.ui.widgets.arrange import (
    END,
    MIDDLE,
    START,
    column,
    flow,
    grid,
    group,
    over,
    row,
    share,
    sized,
)
from game.ui.widgets.basics import label, paragraph
from game.ui.widgets.box import NOTHING, Box, Control, controlled


def example_spoken(record: str) -> str:
    position, hint = _solved(record)
    held = joined(", ", (rank_name(card.rank) for card in position.reserves if card))
    return sentences(
        _("An example."),
        pass_name(position.pass_number, PASSES),
        narration.following(position),
        _("Reserves, {ranks}.", ranks=held),
        narration.gaps(position, seen_cards(position)),
        hint.why,
    )


def example(look: Look, record: str, width: int) -> Box:
    position, hint = _solved(record)
    return _miniature(look, position, position, hint.cards, hint.why, width)


def film(look: Look, block: Film, frame: int, width: int) -> Box:
    """Draw one frame of a film, with the tile that is about to be taken ringed."""
    start, takes = _takes(block.record)
    order = [*range(len(takes) + 1), *(range(len(takes) - 1, 0, -1) if block.undone else ())]
    nth = order[frame % len(order)]
    position, coming = takes[nth - 1].after if nth else start, takes[nth : nth + 1]
    keys = (move.upper().replace("R", "D") for take in coming for move in take.turns + take.play)
    shown = " ".join(keys) if block.keys else ""
    return _miniature(look, start, position, [t.card for t in coming], block.says, width, shown)


@cache
def _takes(record: str) -> tuple[Position, list[Take]]:
    start = read_record(record).position
    return start, list(islice(takes_of(start, follow(start, DIG.policy)[0]), _FILM_TAKES))


def _miniature(
    look: Look,
    start: Position,
    position: Position,
    ringed: Container[Card],
    says: str,
    width: int,
    keys: str = "",
) -> Box:
    """Draw the foundation, the reserves and the strip of a position that `start` has led to."""
    theme, inner, cards = look.theme, width - 2 * look.px(S + XS), start.waste + start.stock
    needed = rank_label(position.needed, look.letters)
    under = keys or pass_name(position.pass_number, PASSES)
    words = column([
        label(look, _("Next: {rank}", rank=needed), STRONG, theme.gold),
        label(look, under, SMALL, theme.muted, look.em(130)),
    ])  # fmt: skip
    top = basics.card(look, position.foundation[-1], look.px(52))
    state = row([top, sized(words, look.em(130), top.height, START)], look.px(S))
    area = (0, 0, inner, tiles.room(look, tiles.rows_for(len(cards))))
    where, known = tiles.slots(look, area, cards), seen_cards(position)
    boxes = tiles.faces(look, where.size, position, known, tuple(takes_on_offer(position, known)))
    strip = tiles.tiles(look, where, position, boxes, ringed)
    parts = [
        flow([state, _reserves(look, position, inner)], inner, look.px(M), MIDDLE),
        group([(0, 0, strip)], inner, area[3] - tiles.words_height(look)),
        basics.paragraph(look, says, inner, BODY, theme.mint, MIDDLE),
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


_FILM_TAKES = 6
_CARDS = {str(card): card for card in DECK}


def spoken(block: Block) -> str:
    match block:
        case Heading(text):
            return sentences(text)
        case Cards(_, says) | Film(_, says):
            return says
        case Example(record):
            return example_spoken(record)
        case TwoColumns(rows):
            return sentences(*(labelled(name, text) for name, text in rows))
    return block


def chapter(
    look: Look, name: str, width: int, frame: int, opened: str, open_: Callable[[str], object]
) -> Box:
    """Lay out a chapter's film, and then its headings. Only the one `opened` shows its text.

    With speech on, they all do, so that the arrows can read straight through.
    """
    moving, *blocks = CHAPTERS[name]
    assert isinstance(moving, Film)
    boxes = [basics.readable(look, film(look, moving, frame, width), moving.says)]
    for nth, (heading, text) in enumerate(_sections(tuple(blocks))):
        is_open = look.settings.speech or heading == opened
        sign = basics.lettering("−" if is_open else "+", look.type(HEADING), look.theme.gold)
        room = width - 2 * look.px(M) - look.em(24)
        title = paragraph(look, heading, room, STRONG, look.theme.gold if is_open else None)
        line = sized(
            row([title, sized(sign, look.em(24), 0, END)]), width, title.height + look.px(M + 4)
        )
        control = Control(
            f"section:{nth}", sentences(heading), partial(open_, heading), look.px(RADIUS)
        )
        parts = [controlled(line, control), _text(look, text, width) if is_open else NOTHING]
        whole = column(parts)
        boxes.append(over(basics.plate(look, width, whole.height, look.theme.panel), whole))
    return column(boxes, look.px(XS + 2))


def _sections(blocks: tuple[Block, ...]) -> list[tuple[str, tuple[Block, ...]]]:
    starts = [nth for nth, block in enumerate(blocks) if isinstance(block, Heading)]
    ends = zip(starts, [*starts[1:], None], strict=True)
    return [(cast(Heading, blocks[start]).text, blocks[start + 1 : end]) for start, end in ends]


@lru_cache(maxsize=16)
def _text(look: Look, blocks: tuple[Block, ...], width: int) -> Box:
    inner = width - 2 * look.px(M)
    boxes = (basics.readable(look, _block(look, each, inner), spoken(each)) for each in blocks)
    text = column(boxes, look.px(S + 2))
    return sized(text, width, text.height + look.px(M), MIDDLE, START)


def _block(look: Look, block: Block, width: int) -> Box:
    match block:
        case Cards(items, _):
            box = _cards(look, items, width)
            return sized(box, width, box.height + look.px(S))
        case Example(record):
            return example(look, record, width)
        case TwoColumns(rows):
            left, gap = min(look.em(180), width * 2 // 5), look.px(M)
            lines = []
            for name, text in rows:
                first = paragraph(look, name, left, STRONG, look.theme.mint)
                lines.append(row([first, paragraph(look, text, width - left - gap)], gap, START))
            return column(lines, look.px(S))
    return paragraph(look, cast(str, block), width)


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
