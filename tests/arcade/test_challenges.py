"""A shared run: however its lines are changed, it opens no other seed and gives no wrong score."""

import pytest

from game.arcade import shares
from game.arcade.facts import LAST_SEED, Run
from game.arcade.shares import Challenge
from game.engine.records import RecordError
from game.i18n.message import shown
from game.modes.shares import read_share
from game.ui.desktop import language
from media.translations import CODES

RUN = Run("", 482913, 2, stage="over", number=3, score=3050, tables=(450, 1900, 700))
WHOLE = Challenge(482913, 2, (450, 1900, 700))


def opened(text):
    try:
        share = read_share(text)
    except RecordError:
        return None
    return share.opens if share and isinstance(share.opens, Challenge) else None


def test_the_last_line_says_what_its_figures_are():
    last = shares.of_run(RUN).splitlines()[-1]
    assert last.startswith("📈 Each table's score: 450 → 1,900 → 700 (check ")


@pytest.mark.parametrize("code", CODES)
def test_the_scores_are_read_in_every_language(code):
    run = RUN._replace(tables=(0, 1900, 1_234_567))
    lines = shown(shares.of_run(run), language.load(code))
    for text in (lines, lines.upper(), lines.replace("📈", ":chart_with_upwards_trend:")):
        assert opened(text).scores == (0, 1900, 1_234_567)


def test_the_first_line_is_short_with_the_longest_seed():
    lines = shares.of_run(RUN._replace(seed=LAST_SEED))
    assert len(lines.splitlines()[0]) <= 40
    assert opened(lines) == WHOLE._replace(seed=LAST_SEED)


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text, at: text[:at],
        lambda text, at: text[:at] + text[at + 1 :],
        *(lambda text, at, d=digit: text[:at] + d + text[at + 1 :] for digit in "0123456789n"),
    ],
)
def test_a_changed_share_is_noticed(mangle):
    lines = str(shares.of_run(RUN))
    found = {opened(mangle(lines, at)) for at in range(len(lines))}
    assert None in found
    assert found <= {None, WHOLE, WHOLE._replace(scores=())}
