"""The beam search: take one card at a time, and keep the most promising rows."""

from array import array
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from game.coach.row import Row
from game.coach.task import Task
from game.engine.rules import PASSES

PASS_COST = 66
STEP = 1500


class Outcome(NamedTuple):
    takes: list[int] | None
    complete: bool
    work: int


def beam(start: Row, pass_number: int, top: int, width: int, effort: int) -> Task[Outcome]:
    turns = start.turns
    layer = [(start.ranks, start.due, pass_number, top, 0)]
    trail: list[array[int]] = []
    complete = True
    work = 0
    pause = STEP
    for play in range(len(start.ranks)):
        size = len(start.ranks) - play
        tops = [max(place - 1, 0) for place in range(size)]
        costs = [PASS_COST * top // size for top in tops]
        ranked: defaultdict[int, array[int]] = defaultdict(partial(array, "I"))
        needed = next(rank for rank, bits in enumerate(turns) if bits >> play & 1)
        for parent, (ranks, due, pass_number, top, waits) in enumerate(layer):
            base = waits + PASS_COST * pass_number
            first = top if pass_number == PASSES else 0
            code = parent << 6
            if due >> play & 1:
                place = ranks.find(needed, first)
                while place >= 0:
                    cost = base + costs[place] + play + 1 + (PASS_COST if place < top else 0)
                    ranked[cost].append(code | place)
                    place = ranks.find(needed, place + 1)
                work += 4
            else:
                for place in range(first, size):
                    bits = due & turns[ranks[place]]
                    cost = base + costs[place] + (bits & -bits).bit_length()
                    ranked[cost + PASS_COST if place < top else cost].append(code | place)
                work += 2 + size - first
            if work > pause:
                pause = work + STEP
                yield
        seen = set()
        kept = []
        codes = array("I")
        for code in (code for cost in sorted(ranked) for code in ranked[cost]):
            work += 2
            if work > pause:
                if work > effort:
                    return Outcome(None, False, work)
                pause = work + STEP
                yield
            ranks, due, pass_number, top, waits = layer[code >> 6]
            place = code & 63
            rest = ranks[:place] + ranks[place + 1 :]
            if rest in seen:
                continue
            seen.add(rest)
            bits = due & turns[ranks[place]]
            bit = bits & -bits
            if len(kept) == width:
                complete = False
                break
            kept.append(
                (
                    rest,
                    due ^ bit,
                    pass_number + (place < top),
                    tops[place],
                    waits + bit.bit_length(),
                )
            )
            codes.append(code)
        if not kept:
            return Outcome(None, complete, work)
        layer = kept
        trail.append(codes)
    takes = []
    at = 0
    for codes in reversed(trail):
        at, place = divmod(codes[at], 64)
        takes.append(place)
    return Outcome(takes[::-1], complete, work)
