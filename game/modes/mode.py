"""The base of every mode. Modes vary the goal and the help, never the rules."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.history import Game
from game.engine.names import deal_name
from game.engine.rules import DRAW, PLAYS, REDEAL, Position, refusal
from game.i18n.figures import done_of
from game.i18n.message import _, number, pgettext, sentences


class Next(Enum):
    """What an offer leads to."""

    NEW_DEAL = auto()
    HARDER_DEAL = auto()
    RESTART = auto()
    REWIND = auto()
    UNDO = auto()
    REVIEW = auto()
    SOLUTION = auto()
    COURSE_PUZZLE = auto()
    ENDLESS_PUZZLE = auto()
    OWN_PUZZLE = auto()
    DAILY_DEAL = auto()
    SHARE = auto()
    CALENDAR = auto()
    SEE_TABLE = auto()
    CLOSE = auto()  # as SEE_TABLE, but it is also what going back does
    LEAVE = auto()


class Offer(NamedTuple):
    """One choice on a result. Those that come after the fourth are under More."""

    leads_to: Next
    text: str
    detail: str = ""  # a second line
    primary: bool = False
    which: str = ""  # the grade or the puzzle, where `leads_to` needs one


SHARE = Offer(Next.SHARE, pgettext("a result", "Share"))


def draws_to_skip(position: Position) -> int:
    """Count the draws that Skip makes: one, and more while nothing fits. It never redeals."""
    if position.holds(position.needed):
        return 1
    fits = (nth for nth, card in enumerate(position.stock, 1) if card.rank == position.needed)
    return next(fits, max(1, len(position.stock)))


class Objection(NamedTuple):
    title: str
    text: str


class Standing(NamedTuple):
    """The words above the table."""

    title: str
    tags: tuple[str, ...]
    figures: tuple[tuple[str, str], ...]


class Mode:
    """A way of being at the table. This base allows any legal move, and saves nothing."""

    theme = ""  # the name of a theme of its own, in place of the player's
    help_chapter = ""  # where the help opens, if not at its start
    scored = True  # whether a play shows its points
    needs_strip = False  # whether the seen cards show whatever the settings say

    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def game(self) -> Game:
        return self._game

    @property
    def takes_moves(self) -> bool:
        """Whether the player can move. It is false where the cards only show a game."""
        return True

    @property
    def over(self) -> bool:
        return self.game.position.status != "playing"

    def objection(self, move: str) -> Objection | None:
        """Say why this move cannot be made now, or return None if it can."""
        position = self.game.position
        if (reason := refusal(position, move)) is None:
            return None
        if move == DRAW and refusal(position, REDEAL) is None:
            reason = sentences(reason, _("Next, redeal."))
        has_card = position.card_at(move) if move in PLAYS else move == DRAW and position.stock
        return Objection(_("Not that one") if has_card else _("No card there"), reason)

    def play(self, move: str) -> None:
        """Make a move, or several draws, that met no objection."""
        self._game = self.game.play(move)

    def standing(self, shown: Game) -> Standing:
        """Return the words above the table for `shown`, which trails the game while cards fly."""
        return Standing(deal_name(shown.deal), (), ((_("Score"), number(shown.score)),))

    def offers(self) -> list[Offer]:
        """Return what the result offers, in order, once the game is over."""
        return []

    def shared(self) -> str:
        """Return the lines that Share copies, for a mode that offers it."""
        raise NotImplementedError


class Replay(Mode):
    def __init__(self, game: Game, name: str) -> None:
        super().__init__(game)
        self._name = name

    @property
    def takes_moves(self) -> bool:
        return False

    @property
    def over(self) -> bool:
        return not self.game.can_redo

    def go_to(self, game: Game) -> None:
        """Go to another point of the line, or to another line."""
        self._game = game

    def standing(self, shown: Game) -> Standing:
        title, _tags, figures = super().standing(shown)
        move = done_of(shown.cursor, len(shown.line))
        return Standing(title, (self._name,), (*figures, (pgettext("noun", "Move"), move)))
