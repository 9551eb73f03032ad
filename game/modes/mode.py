"""The base of every mode, which sets the goal and the help at a table."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.coach.techniques.policies import seen_cards
from game.engine.cards import Card
from game.engine.history import Game
from game.engine.names import deal_name
from game.engine.rules import DRAW, PLAYS, REDEAL, Position, refusal
from game.i18n.figures import done_of
from game.i18n.message import _, number, pgettext, sentences
from game.modes.taking import takes_on_offer

if TYPE_CHECKING:
    from game.coach.search.solver import Verdict


class Objection(NamedTuple):
    title: str
    text: str


class Header(NamedTuple):
    """The words above the table, and the winnable light's verdict."""

    title: str
    tags: tuple[str, ...]
    figures: tuple[tuple[str, str], ...]
    light: "Verdict | None" = None


class Mode:
    """A way of being at the table. This base allows any legal move, and saves nothing."""

    scored = True  # whether a play shows its points
    needs_strip = False  # whether the seen cards show whatever the settings say
    explains_sums = False  # whether the next rank and its sum stand in place of the lane

    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def game(self) -> Game:
        return self._game

    def known(self, position: Position) -> tuple[Card, ...]:
        """Return the cards of the waste and the stock whose tiles are face up."""
        return seen_cards(position)

    def takes(self, position: Position) -> Mapping[Card, str]:
        """Return the moves that take each card that can be taken next."""
        return takes_on_offer(position, self.known(position))

    def before_taking(self, card: Card) -> int | None:
        """Return the point just before the take of a card, if the player may go back there."""
        return None

    @property
    def start(self) -> Position:
        """The position whose cards the strip has a place for."""
        return self.game.positions[0]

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

    def header(self, shown: Game) -> Header:
        """Return the words above the table for `shown`, which trails the game while cards fly."""
        return Header(deal_name(shown.deal), (), ((_("Score"), number(shown.score)),))


class Replay(Mode):
    def __init__(self, game: Game, name: str) -> None:
        super().__init__(game)
        self._name = name
        self._start = game.position if game.can_redo else game.positions[0]

    @property
    def start(self) -> Position:
        return self._start

    @property
    def takes_moves(self) -> bool:
        return False

    @property
    def over(self) -> bool:
        return not self.game.can_redo

    def go_to(self, game: Game) -> None:
        """Go to another point of the line, or to another line."""
        self._game = game

    def header(self, shown: Game) -> Header:
        title, _tags, figures, _light = super().header(shown)
        move = done_of(shown.cursor, len(shown.line))
        return Header(title, (self._name,), (*figures, (pgettext("noun", "Move"), move)))
