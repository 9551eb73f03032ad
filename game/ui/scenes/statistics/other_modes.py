"""The statistics of puzzles, runs and achievements in brief, each leading to its page."""

from collections.abc import Callable
from functools import partial

from game.modes import achievements
from game.modes.puzzles.ratings import rating_history, solved_count
from game.profile.facts.runs import NORMAL, RELAXED
from game.profile.player_profile import Profile
from game.text import arcade
from game.text.figures import done_of
from game.text.message import _, joined, labelled, ngettext, number
from game.ui.art.look import Look
from game.ui.routes import Page
from game.ui.widgets.box import Box, grid, share
from game.ui.widgets.buttons import Choice, button


def other_modes(
    look: Look, profile: Profile, width: int, gap: int, go: Callable[[Page], object]
) -> Box:
    standing, runs, rating = (
        achievements.progress_of(profile),
        profile.runs,
        rating_history(profile.puzzles).rating,
    )
    earned = sum(at.earned for at in standing.values())
    pace = NORMAL if runs.best_ever() else RELAXED
    best = runs.best_ever(pace)
    facts = {
        (_("Puzzles"), Page.PUZZLES): (
            ngettext("{count} solved", "{count} solved", solved_count(profile.puzzles)),
            _("Rating {rating}", rating=number(rating)),
        ),
        (arcade.NAME, Page.ARCADE): (
            ngettext("{count} run", "{count} runs", runs.ended + runs.old.records.ended),
            labelled(_("Best run"), number(best)) if best else "",
            arcade.odd_pace(pace) if best else "",
        ),
        (_("Achievements"), Page.ACHIEVEMENTS): (done_of(earned, len(standing)),),
    }
    across = len(facts) if width >= look.em(700) else 1
    choices = [
        Choice(name, partial(go, page), detail=joined(" · ", lines), key=page)
        for (name, page), lines in facts.items()
    ]
    wide = share(width, across, gap)
    tall = max(button(look, each, wide).height for each in choices)
    return grid([button(look, each, wide, tall) for each in choices], across, gap)
