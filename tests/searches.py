"""Remembers the answers of the slowest searches, which hundreds of tests ask for alike."""

from random import Random

from game.classic.screens import opening, review, won
from game.coach.task import metered
from game.puzzles.screens import opening as puzzles

_KNOWN = {}


def remembered(search):
    """The first call really searches. A later one takes as many steps, but does no work."""

    def task(*arguments):
        own = [Random(a.random()) if isinstance(a, Random) else a for a in arguments]
        key = search, *(a.getstate() if isinstance(a, Random) else a for a in own)
        if key in _KNOWN:
            yield from [None] * _KNOWN[key][1]
        else:
            _KNOWN[key] = yield from metered(search(*own))
        return _KNOWN[key][0]

    return task


def remember_searches():
    opening.find_deal, puzzles.make = remembered(opening.find_deal), remembered(puzzles.make)
    won.shortest_win = review.shortest_win = remembered(won.shortest_win)
