"""What several of a run's screens share: some sentences, the music and the felt."""

from game.arcade import words
from game.arcade.facts import Run
from game.arcade.mode import Fate
from game.arcade.run import rival_at
from game.arcade.twists import STAKES
from game.i18n.message import _, joined, number
from game.ui.art.theme import LEVEL_GLOWS

FATES = {
    Fate.DEAD_END: _("No moves left"),
    Fate.GIVEN_UP: _("Table given up"),
    Fate.OUT_OF_TIME: _("Time is up"),
    Fate.RETIRED: _("Run ended"),
}
REPEAT = _("You have played this seed before, so it does not enter the ten best.")
NO_COPY = _("A run cannot be copied while it is on: a copy would have hints and no clock.")


def friend(run: Run, table: int) -> str:
    """Give the friend's score after a table, and their pace if it differs. Empty with no friend."""
    if (score := rival_at(run, table)) is None:
        return ""
    reached = min(table, len(run.rival.split()))
    said = _("Friend after table {number}: {score}", number=reached, score=number(score))
    return joined(" · ", (said, words.PACES[run.rival_pace] if run.rival_pace != run.pace else ""))


def seed(run: Run) -> str:
    return joined(" · ", (_("Seed {seed}", seed=str(run.seed)), STAKES[run.stake].name))


def music(run: Run) -> str:
    """Name the arrangement, which builds with the multiplier."""
    return "" if run.over else f"level{run.multiplier.bit_length()}"


def glow(run: Run) -> str:
    """Return the colour of the felt, which changes with the multiplier."""
    return LEVEL_GLOWS[run.multiplier.bit_length() - 1]
