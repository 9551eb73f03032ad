"""What the note beside a run's table says: the twist, the tools, and a first run's lessons."""

from collections.abc import Sequence

from game.arcade.facts import Run, RunLog
from game.arcade.mode import Fate, TableMode
from game.arcade.run import STRETCH
from game.arcade.screens import lines
from game.arcade.table import without_tools
from game.arcade.tools import BURN, TOOLS, Tool
from game.engine.cards import KING, Card
from game.engine.rules import DRAW, RESERVES, Position
from game.engine.score import chain_length
from game.i18n.figures import clock_text
from game.i18n.message import _, labelled, ngettext, number, sentences
from game.ui.table.panels import Note

_MOVES_BEFORE_SKIP = 6  # by then the lesson before it has been read


def aim(log: RunLog, run: Run) -> str:
    """Name the score to beat: a friend's at this table, or else the player's best."""
    best = log.best_score(run.pace)
    own = labelled(_("Best run"), number(best)) if best > run.banked else ""
    return lines.friend(run, run.number) or own


def standing_note(mode: TableMode, first_run: bool) -> Note | None:
    """Return what the note says while nothing has just been refused or asked."""
    run = mode.run
    if mode.outcome:
        if mode.outcome.fate in (Fate.CLEARED, Fate.RETIRED):
            return None
        return Note(lines.FATES[mode.outcome.fate], _("That costs a life and the pot."), "warning")
    if mode.stuck:
        return Note(_("No moves left"), _("Use a tool, or give the table up."), "warning")
    if run.twist:
        return Note(mode.twist.name, mode.twist.description, footnote=_bounty(mode))
    if not run.kind:
        text = _("Your score so far is in the bank. Win this deal, and choose your next table.")
        return Note(_("The arcade has changed"), text, "plain")
    if run.tools and (first_run or not run.moves):
        tool = TOOLS[run.tools[-1]]
        return Note(labelled(_("Your tool"), tool.name), tool.description, "plain")
    return _lesson(run) if first_run else None


def _bounty(mode: TableMode) -> str:
    """Say how near a twist that doubles the prize is to doing so."""
    if mode.twist.doubles is None:
        return ""
    moves = without_tools(mode.run.moves)
    if mode.twist.doubles(moves):
        return _("The prize is doubled.")
    return labelled(_("In a row"), number(chain_length(moves)))


def _lesson(run: Run) -> Note | None:
    if run.number == 1 and not run.moves.strip(DRAW):
        return Note(
            _("Beat the clock"),
            _("Each card doubles the last, as the dial shows. Clear all but the Kings."),
            "plain",
        )
    if run.number <= 2 and len(run.moves) >= _MOVES_BEFORE_SKIP:
        return Note(
            _("Draw faster"),
            _("Skip draws cards until one fits. You stay at this table."),
            "plain",
        )
    if run.number == 1:
        return Note(
            _("Fill the pot"), _("Plays in a row pay more. Clear the table for its prize."), "plain"
        )
    if run.multiplier > 1 and not run.moves:
        return Note(
            _("The pot is riding"),
            _("Every point is multiplied. Lose this table, and the pot goes too."),
            "plain",
        )
    if run.number <= 4:
        return Note(
            _("Look before you play"),
            _("The strip shows every card to come. Not every card that fits should go."),
            "plain",
        )
    return None


def aiming(mode: TableMode, uses: Sequence[str]) -> Note:
    """Ask for a tool's target."""
    tool = TOOLS[uses[0][0]]
    if tool.leaves:
        time = clock_text(tool.leaves * STRETCH[mode.run.pace])
        return Note(
            tool.name,
            sentences(
                _("You get one more pass, but the clock drops to {time}.", time=time),
                _("Choose it again to go ahead."),
            ),
        )
    if tool is not BURN:
        return Note(tool.name, _("Choose the reserve to exchange with the top of the waste."))
    kings = tuple(Card(KING, use[1]) for use in uses)
    return Note(tool.name, _("Choose the King to take out of the game."), cards=kings)


def pass_added() -> Note:
    return Note(_("One more pass"), _("When the stock is empty, you can redeal again."), "plain")


def no_use(mode: TableMode, tool: Tool) -> Note:
    """Say why a tool has no use now."""
    why = mode.twist.description if tool.targets(mode.game.position) else tool.refusal
    if tool is BURN:
        why = _("No King is in sight.")
    return Note(tool.name, sentences(why), "warning")


def target_name(position: Position, use: str) -> str:
    """Say in a word or two where the King of a use of Burn is. Another tool has its name."""
    if use[0] != BURN.letter:
        return TOOLS[use[0]].name
    king = Card(KING, use[1])
    if king in position.reserves:
        return _("Reserve {reserve}", reserve=RESERVES[position.reserves.index(king)])
    if king in position.stock:
        draws = position.stock.index(king) + 1
        return ngettext("In {count} draw", "In {count} draws", draws)
    depth = position.waste[::-1].index(king)
    return ngettext("Under {count} card", "Under {count} cards", depth) if depth else _("Waste")
