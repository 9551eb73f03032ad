"""Scores a chain as chips × mult, in steps that the screen animates and speech reads."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.arcade.charms import CHARMS, Chain, Does

TOP_MULT = 4  # without a cap, one giant chain would always be best


class Step(NamedTuple):
    """One charm's part in a score, with the chips and the mult that it leaves."""

    charm: str
    amount: int
    chips: int
    mult: int


class Cashing(NamedTuple):
    """How a chain is scored: its own chips and mult, and then each charm that acts."""

    chain: Chain
    chips: int
    mult: int
    steps: tuple[Step, ...] = ()

    @property
    def final(self) -> tuple[int, int]:
        """The chips and the mult, once every charm has acted."""
        last = self.steps[-1] if self.steps else self
        return last.chips, last.mult

    @property
    def score(self) -> int:
        return math.prod(self.final)


@lru_cache(maxsize=512)
def cash(chain: Chain, charms: tuple[str, ...] = (), shortest: int = 1) -> Cashing:
    """Score a chain. A doublet is listed twice, and a chain under `shortest` scores nothing.

    >>> cash(Chain((6, 12), "11"), ("twins",)).score
    432
    """
    chips, mult = sum(chain.ranks), min(chain.length, TOP_MULT)
    if chain.length < shortest:
        return Cashing(chain, chips, 0)
    plain, steps = Cashing(chain, chips, mult), []
    for charm in sorted(map(CHARMS.__getitem__, dict.fromkeys(charms)), key=lambda c: c.does.value):
        if amount := charm.count(chain) * charm.number * charms.count(charm.id):
            amount += charm.does is Does.TIMES_MORE
            if charm.does is Does.CHIPS:
                chips += amount
            else:
                mult = mult + amount if charm.does is Does.MULT else mult * amount
            steps.append(Step(charm.id, amount, chips, mult))
    return plain._replace(steps=tuple(steps))
