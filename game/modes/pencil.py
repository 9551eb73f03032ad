"""The pencil: a line tried on a copy of the game. Nothing is saved, and no solver is asked."""

from game.coach.planned_line import PlannedLine, way_to
from game.coach.techniques.policies import fitting
from game.engine.cards import Card
from game.engine.history import Game
from game.engine.rules import DRAW, PLAYS, REDEAL, WASTE, Position, finishing_moves
from game.modes import pencil_words as words
from game.modes.mode import Mode, Standing


def moves_to_take(position: Position, card: Card) -> str | None:
    """Return the moves that draw on to a card and take it, or None if it cannot be taken next."""
    way = way_to(position, card)
    if way is None:
        return None
    if card.rank == position.needed:
        return way + WASTE
    reserve = fitting(position).lstrip(WASTE)[:1]
    if not reserve:
        return None
    # With no waste, a reserve takes the stock's first card, which saves a draw.
    first = way.endswith(REDEAL + DRAW) or (way == DRAW and not position.waste)
    return (way[:-1] if first else way) + reserve


class PencilMode(Mode):
    """Tries moves from where another mode's game stands, and leaves that game alone."""

    theme, scored, needs_strip = "pencil", False, True

    def __init__(self, real: Mode) -> None:
        super().__init__(real.game.play(""))
        self._real, self._start = real, real.game.cursor
        self.help_chapter = real.help_chapter

    @property
    def line(self) -> PlannedLine:
        return PlannedLine(self.game.positions[self._start], self.game.moves[self._start :])

    @property
    def wins(self) -> bool:
        """Whether the line wins, or leaves only the last plays, which cannot fail."""
        return self.game.position.won or bool(finishing_moves(self.game.position))

    def rub_out(self) -> None:
        """Take back the last take with the draws that led to it, or else the draws since then."""
        moves = self.line.moves
        kept = (moves[:-1] if moves[-1:] in PLAYS else moves).rstrip(DRAW + REDEAL)
        self._game = self.game.at(self._start + len(kept)).play("")

    def standing(self, shown: Game) -> Standing:
        figures = self._real.standing(shown).figures
        return Standing(words.PENCIL, (words.NOT_PLAYED,), figures)
