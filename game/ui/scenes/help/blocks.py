"""Lays out a chapter of the help."""

from functools import lru_cache

from game.engine.cards import DECK
from game.text.message import labelled, sentences
from game.ui.art.card_parts import card_size
from game.ui.art.look import Look
from game.ui.art.theme import CAPTION, HEADING, STRONG, L, M, S
from game.ui.scenes.help import examples
from game.ui.scenes.help.chapters import CHAPTERS
from game.ui.scenes.help.parts import Block, Cards, Example, Heading, TwoColumns
from game.ui.widgets import basics
from game.ui.widgets.basics import paragraph
from game.ui.widgets.box import MIDDLE, START, Box, column, grid, row, share, sized

_CARDS = {str(card): card for card in DECK}


def spoken(block: Block) -> str:
    match block:
        case Heading(text):
            return sentences(text)
        case Cards(_, says):
            return says
        case Example(record):
            return examples.spoken(record)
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
            return examples.example(look, record, width)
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
    captions = [basics.label(look, caption, CAPTION, look.theme.muted) for _, caption in pairs]
    least = max(look.px(52), *(caption.width for caption in captions))
    across = len(items) if share(width, len(items), gap) >= least else (len(items) + 1) // 2
    cell = min(share(width, across, gap), max(least, look.px(84)))
    size = card_size(min(cell, look.px(76)))
    cells = []
    for (name, _), caption in zip(pairs, captions, strict=True):
        if name == "arrow":
            arrow = basics.symbol("arrow", size[0] // 2, look.theme.gold)
            cells.append(sized(column([arrow, caption], 0, MIDDLE), cell, size[1]))
        else:
            picture = sized(basics.card(look, _CARDS.get(name), size[0]), cell, size[1])
            cells.append(
                column([picture, caption], look.px(4), MIDDLE) if caption.width else picture
            )
    return grid(cells, across, gap)
