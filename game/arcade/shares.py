"""Writes the share of a run, and reads its seed and scores back."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, cast

from game.arcade import words
from game.arcade.dealing import EDITION
from game.arcade.facts import LAST_SEED, TOP_STAKE, Run
from game.engine import refusals as say
from game.engine.records import RecordError
from game.i18n.message import joined, number, pgettext
from game.modes import routes
from game.modes.shares import WORDS, Form, Share, share_lines, wrapped

_ARCADE = "arcade"  # the word that begins a run's share
_CODE = re.compile(r"(\d{1,19})-(\d)([a-z])\d\d")
_SCORES = re.compile(r":((?:\d{1,30}→){0,40}\d{1,30})\(\D{0,30}(\d\d)\)")


class Challenge(NamedTuple):
    """A seed and a stake to play, with each table's score of any friend who shared them."""

    seed: int
    stake: int = 1
    scores: tuple[int, ...] = ()
    edition: str = EDITION


def write_challenge(challenge: Challenge) -> str:
    """Write a seed, a stake and an edition.

    >>> read_challenge(write_challenge(Challenge(482913, 2)))
    Challenge(seed=482913, stake=2, scores=(), edition='c')
    """
    seed, stake, _scores, edition = challenge
    mark = {"n": 0, "r": 1}.get(edition, ord(edition))  # as those two editions' shares have it
    return f"{seed}-{stake}{edition}{check_digits([seed, stake, mark])}"


def read_challenge(code: str) -> Challenge:
    """Read a code back. Raise RecordError if it has been changed or cut short."""
    if found := _CODE.fullmatch(code.lower()):
        challenge = Challenge(int(found[1]), int(found[2]), edition=found[3])
        in_range = challenge.seed <= LAST_SEED and 1 <= challenge.stake <= TOP_STAKE
        if in_range and write_challenge(challenge) == found[0]:
            return challenge
    raise RecordError(say.DAMAGED)


def read_scores(text: str) -> tuple[int, ...]:
    """Return the scores in this text, or none if they are missing or have been changed."""
    found = _SCORES.search(re.sub(r"[\s,.]", "", text))
    scores = tuple(map(int, found[1].split("→"))) if found else ()
    return scores if found and check_digits(scores) == found[2] else ()


def check_digits(numbers: Sequence[int]) -> str:
    """Return two digits that change if one digit does, or if two neighbours are swapped."""
    return f"{int(''.join(str(int(each)) for each in (*numbers, len(numbers)))) % 97:02}"


def of_run(run: Run) -> str:
    """Write a finished run's share, with a square and a score for each table."""
    facts = (words.NAME, number(run.score), words.STAKES[run.stake], words.reach(run))
    scores = pgettext(
        "a run's share; keep the colon and the brackets, with the digits last",
        "Each table's score: {scores} (check {digits})",
        scores=joined(" → ", map(number, run.tables)),
        digits=check_digits(run.tables),
    )
    return share_lines(
        f"{_ARCADE} {write_challenge(Challenge(run.seed, run.stake, edition=run.edition))}",
        joined(" · ", facts),
        "".join("🟨" if passed else "🟥" for passed in run.passed) + "🏆" * run.won,
        joined(" ", ("📈", scores)) if run.tables else "",
    )


def _with_scores(share: Share, text: str) -> Share:
    challenge = cast(Challenge, share.opens)
    scores = read_scores(text) if challenge.edition == EDITION else ()
    return share._replace(opens=challenge._replace(scores=scores), whole=True)


_form = partial(Form, route=routes.SHARED_RUN)
_seeded = partial(
    _form, f"{wrapped(_ARCADE)} ?", after="", read=read_challenge, finish=_with_scores
)
_SCORE = rf" ?{WORDS}· ?(?P<score>\d[\d,. ]{{0,30}})· ?{WORDS}"
FORMS = (
    _seeded(r"\d[\d ]*- ?\d ?[a-z] ?\d ?\d"),
    _form("", wrapped(_ARCADE), _SCORE, lambda _text: None),
    _seeded(r"\d{4}[\w-]*|\d+-[\w-]*", whole=False),
    _form("", _ARCADE, r"\b", lambda _text: None, whole=False),
)
