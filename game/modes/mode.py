"""The base of every mode. Modes vary the goal and the help, never the rules."""

from typing import NamedTuple

from game.engine.history import Game
from game.engine.rules import DRAW, PLAYS, REDEAL, Position, refusal
from game.modes.offers import Offer
from game.text.deals import deal_name
from game.text.message import _, number, sentences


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
