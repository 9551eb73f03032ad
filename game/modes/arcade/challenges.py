"""A run to try: how a share writes its seed, and how that and the friend's scores are read back.

The code `482913-2r71` is the seed, the stake, the pace's first letter and two check digits. The
scores have two of their own, among words in any language: `…: 340 → 1,200 → 0 (check 76)`.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.records import RecordError
from game.profile.facts.runs import LAST_SEED, NORMAL, RELAXED, TABLES, TOP_STAKE
from game.text import records as say

_PACES = {pace[0]: pace for pace in (NORMAL, RELAXED)}
_CODE = re.compile(r"(\d{1,19})-(\d)([nr])\d\d")
_SCORES = re.compile(r":((?:\d{1,19}→)*\d{1,19})\(\D{0,30}(\d\d)\)")


class Challenge(NamedTuple):
    """A seed and a stake to play, with the scores and pace of any friend who shared them."""

    seed: int
    stake: int = 1
    scores: tuple[int, ...] = ()
    pace: str = NORMAL


def write_challenge(challenge: Challenge) -> str:
    """Write a seed, a stake and a pace.

    >>> read_challenge(write_challenge(Challenge(482913, 2)))
    Challenge(seed=482913, stake=2, scores=(), pace='normal')
    """
    seed, stake, _scores, pace = challenge
    return f"{seed}-{stake}{pace[0]}{check_digits([seed, stake, pace == RELAXED])}"


def read_challenge(code: str) -> Challenge:
    """Read a code back. Raise RecordError if it has been changed or cut short."""
    if found := _CODE.fullmatch(code.lower()):
        challenge = Challenge(int(found[1]), int(found[2]), pace=_PACES[found[3]])
        in_range = challenge.seed <= LAST_SEED and 1 <= challenge.stake <= TOP_STAKE
        if in_range and write_challenge(challenge) == found[0]:
            return challenge
    raise RecordError(say.DAMAGED)


def read_scores(text: str) -> tuple[int, ...]:
    """Return the scores in this text, or none if they are missing or have been changed."""
    found = _SCORES.search(re.sub(r"[\s,.]", "", text))
    scores = tuple(map(int, found[1].split("→"))) if found else ()
    return scores if found and check_digits(scores) == found[2] and len(scores) <= TABLES else ()


def check_digits(numbers: Sequence[int]) -> str:
    """Return two digits that change if one digit does, or if two neighbours are swapped."""
    return f"{int(''.join(str(int(each)) for each in (*numbers, len(numbers)))) % 97:02}"
