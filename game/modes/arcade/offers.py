"""The three tables on offer. A seed, a stake and a number give the same ones in every release.

`build/bench/stakes.py` shows what these numbers do to the balance.
"""

from random import Random
from typing import NamedTuple

from game.coach.task import Task
from game.modes.arcade.endings import pick, record_of, shuffled
from game.modes.arcade.needs import needs
from game.modes.arcade.stakes import STAKES, hardened
from game.modes.arcade.table import Table
from game.modes.arcade.terms import Need, Terms
from game.modes.arcade.tools import TOOLS
from game.modes.arcade.twists import PLAIN, WILD_TWISTS
from game.text.message import pgettext


class Kind(NamedTuple):
    name: str
    cards: int  # more than the safe table has
    harder: int  # hundredths of a technique
    pays: int  # per cent of the prize


SAFE, BOLD, WILD = "safe", "bold", "wild"
KINDS = {
    SAFE: Kind(pgettext("a table on offer", "Safe"), 0, 0, 100),
    BOLD: Kind(pgettext("a table on offer", "Bold"), 3, 35, 300),
    WILD: Kind(pgettext("a table on offer", "Wild"), 1, 25, 100),
}

# For each table of a run. A need of 130 is Be patient, or three times in ten Dig.
_CARDS = (10, 11, 12, 13, 14, 15, 17, 19, 22, 26)
_NEEDS = (0, 30, 80, 130, 170, 200, 220, 235, 300, 260)
_PRIZES = (100, 200, 400, 700, 1200, 2000, 3000, 4000, 5500, 8000)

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
    random = Random(seed * 10_000 + stake * 1000 + number * 10 + list(KINDS).index(kind))
    terms, twist, tool = hardened(_terms(number, KINDS[kind], random), stake), PLAIN, ""
    if kind == WILD:
        twists = [each for each in WILD_TWISTS if terms.need <= each.hardest]
        twist, tool = twists[pick(random, len(twists))], list(TOOLS)[pick(random, len(TOOLS))]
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


def _terms(number: int, kind: Kind, random: Random) -> Terms:
    need = (_NEEDS[number - 1] + kind.harder + pick(random, 100)) // 100
    return Terms(_CARDS[number - 1] + kind.cards, Need(min(need, Need.TRY_BOTH)))
