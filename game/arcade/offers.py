"""The three tables on offer. A seed, a stake and a number give the same ones in every release.

`build/bench/stakes.py` shows what these numbers do to the balance.
"""

from bisect import bisect
from functools import cache
from random import Random
from typing import NamedTuple

from game.arcade.endings import mixed, needs, pick, record_of, shuffled
from game.arcade.table import Table
from game.arcade.tools import TOOLS
from game.arcade.twists import PLAIN, STAKES, TWISTS, WILD_TWISTS, Need, Terms, Twist, hardened
from game.coach.task import Task
from game.i18n.message import pgettext


class Kind(NamedTuple):
    name: str
    cards: int  # more than the safe table has
    harder: int  # hundredths of a technique
    pays: int  # per cent of the prize


SAFE, BOLD, WILD = "safe", "bold", "wild"
KINDS = {
    SAFE: Kind(pgettext("a table on offer", "Safe"), 0, 0, 100),
    BOLD: Kind(pgettext("a table on offer", "Bold"), 3, 35, 300),
    WILD: Kind(pgettext("a table on offer", "Wild"), 1, 35, 100),
}

# For each table of a run. A need of 130 is Be patient, or three times in ten Dig.
_CARDS = (10, 11, 12, 13, 14, 15, 16, 18, 21, 26)
_NEEDS = (0, 30, 80, 130, 170, 200, 220, 235, 300, 260)
_PRIZES = (100, 200, 400, 700, 1200, 2000, 3000, 4000, 5500, 8000)

TOP_RISK = 5
_RISK_STEPS = (100, 210, 250, 290)  # the needs at which a safe table gains a mark

_SECONDS, _SECONDS_A_CARD = 20, 6
_SHUFFLES_A_STEP = 3


def offers(seed: int, stake: int, number: int) -> Task[tuple[Table, ...]]:
    """Find the safe, the bold and the wild table."""
    found = []
    for kind in KINDS:
        found.append((yield from offer(seed, stake, number, kind)))
    return tuple(found)


def offer(seed: int, stake: int, number: int, kind: str) -> Task[Table]:
    """Find one table, by shuffling until an ending needs the technique that its terms ask for."""
    terms, random = _drawn(seed, stake, number, kind)
    twist, tool = _wild(seed, stake, number) if kind == WILD else (PLAIN, "")
    terms = twist.terms(terms)
    shuffles = 0
    while not (yield from needs(ending := shuffled(terms, random), terms.need, twist)):
        shuffles += 1
        if terms.need == Need.TRY_BOTH or shuffles % _SHUFFLES_A_STEP == 0:
            yield
    yield
    clock = (_SECONDS + _SECONDS_A_CARD * terms.cards) * terms.clock // 100
    prize = _PRIZES[number - 1] * KINDS[kind].pays * twist.pays * STAKES[stake].pays // 100**3
    return Table(kind, record_of(ending), twist.id, clock, prize // 10 * 10, tool)


@cache
def risk(stake: int, number: int, kind: str, twist: str) -> int:
    """Mark from 1 to 5 how often a table of this sort is lost. It gives no one table away."""
    need = sum(_terms(stake, number, SAFE, luck).need for luck in range(100))
    marks = 1 + bisect(_RISK_STEPS, need) + TWISTS[twist].riskier
    if KINDS[kind].harder:
        marks += 2 if need >= 100 * Need.DIG else 1  # the step above Dig is by far the steepest
    return min(marks, TOP_RISK)


def _terms(stake: int, number: int, kind: str, luck: int) -> Terms:
    """Return a table's terms before any twist. `luck` is from 0 to 99."""
    need = Need(min((_NEEDS[number - 1] + KINDS[kind].harder + luck) // 100, Need.TRY_BOTH))
    return hardened(Terms(_CARDS[number - 1] + KINDS[kind].cards, need), stake)


def _drawn(seed: int, stake: int, number: int, kind: str) -> tuple[Terms, Random]:
    """Return a seed's terms for a table, and the generator that goes on to shuffle it."""
    random = Random(seed * 10_000 + stake * 1000 + number * 10 + list(KINDS).index(kind))
    return _terms(stake, number, kind, pick(random, 100)), random


def _wild(seed: int, stake: int, number: int) -> tuple[Twist, str]:
    """Return a wild table's twist and tool. Both take turns, in an order that the run shuffles."""
    random = Random(seed * 10_000 + stake * 1000)
    tools, waiting = mixed(TOOLS, random), mixed(WILD_TWISTS, random)
    # The last tables choose first, because the fewest twists suit them.
    for nth in range(len(_CARDS), number - 1, -1):
        need = _drawn(seed, stake, nth, WILD)[0].need
        twist = next(each for each in waiting if need <= each.hardest)
        waiting.remove(twist)
        waiting.append(twist)
    return waiting[-1], tools[number % len(tools)]
