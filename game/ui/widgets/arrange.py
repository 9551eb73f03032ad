"""Arranges boxes: in rows, in columns, over one another, and within an area."""

from collections.abc import Iterable, Sequence

from game.ui.widgets.box import NOTHING, Area, Box, Placed

START, MIDDLE, END = 0.0, 0.5, 1.0


def group(parts: Iterable[Placed], width: int = 0, height: int = 0) -> Box:
    """Make one box from boxes that have already been placed."""
    return Box(width, height, tuple(parts))


def centred(box: Box, x: float, y: float) -> Placed:
    """Place a box with its centre on a point."""
    return round(x - box.width / 2), round(y - box.height / 2), box


def within(box: Box, area: Area, across: float = MIDDLE, down: float = MIDDLE) -> Placed:
    """Place a box in an area. `across` and `down` go from 0 at the top left to 1."""
    x, y, width, height = area
    return x + round((width - box.width) * across), y + round((height - box.height) * down), box


def sized(box: Box, width: int, height: int, across: float = MIDDLE, down: float = MIDDLE) -> Box:
    """Put a box inside an empty one of this size."""
    return Box(width, height, (within(box, (0, 0, width, height), across, down),))


def over(back: Box, *fronts: Box) -> Box:
    """Centre `fronts` on `back`, which gives the size."""
    area = (0, 0, back.width, back.height)
    return Box(back.width, back.height, tuple(within(box, area) for box in (back, *fronts)))


def padded(box: Box, across: int, down: int) -> Box:
    return sized(box, box.width + 2 * across, box.height + 2 * down)


def row(boxes: Iterable[Box], gap: int = 0, align: float = MIDDLE) -> Box:
    shown = [box for box in boxes if box is not NOTHING]
    height = max((box.height for box in shown), default=0)
    parts, x = [], 0
    for box in shown:
        parts.append((x, round((height - box.height) * align), box))
        x += box.width + gap
    return Box(max(0, x - gap), height, tuple(parts))


def column(boxes: Iterable[Box], gap: int = 0, align: float = START) -> Box:
    shown = [box for box in boxes if box is not NOTHING]
    width = max((box.width for box in shown), default=0)
    parts, y = [], 0
    for box in shown:
        parts.append((round((width - box.width) * align), y, box))
        y += box.height + gap
    return Box(width, max(0, y - gap), tuple(parts))


def spread(left: Box, right: Box, width: int, gap: int) -> Box:
    """Put one box at each end of a line, or one under the other if they do not fit."""
    room = width - left.width - right.width
    return row([left, right], room) if room >= gap else column([left, right], gap)


def flow(boxes: Iterable[Box], width: int, gap: int, align: float = START) -> Box:
    """Arrange boxes in rows that wrap, like words."""
    lines: list[list[Box]] = [[]]
    for box in boxes:
        if lines[-1] and sum(other.width + gap for other in lines[-1]) + box.width > width:
            lines.append([])
        lines[-1].append(box)
    return column((row(line, gap) for line in lines), gap, align)


def grid(boxes: Sequence[Box], across: int, gap: int) -> Box:
    """Arrange boxes in rows of `across`."""
    starts = range(0, len(boxes), across)
    return column((row(boxes[at : at + across], gap, START) for at in starts), gap)


def share(width: int, across: int, gap: int) -> int:
    """Return the width of each of `across` equal boxes in a row."""
    return (width - gap * (across - 1)) // across
