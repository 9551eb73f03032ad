"""Learn by playing: a stacked deck, and one move to each step. Nothing is recorded."""

from typing import NamedTuple

from game.engine.cards import DECK
from game.engine.history import Game, new_game
from game.engine.rules import DRAW, REDEAL
from game.modes.mode import Mode, Objection, Standing
from game.text.message import _, pgettext
from game.text.moves import for_now


class Step(NamedTuple):
    move: str
    title: str
    text: str
    draws: int = 1  # for a draw: how many, up to a tile of the strip


# The reserves, the opening card, and the top of the stock.
_STACKED = "4H 8S 3D QC JH 2C TS  2D  9C 5H 4S 6D 7S KS 5C AH"

STEPS = (
    Step(
        "1",
        _("Double it"),
        _(
            "To win, put 48 cards on the foundation, in the dial. Each doubles the last, so play "
            "the 4 on the 2."
        ),
    ),
    Step(
        "2",
        _("And again"),
        _("Twice 4 is 8, and suits never matter. The dial turns the next rank to its top."),
    ),
    Step(
        "3",
        _("Past 13"),
        _(
            "Twice 8 is 16, which is too high. Take away 13, and you need a 3. Plays in a row "
            "score more."
        ),
    ),
    Step(
        DRAW,
        _("Draw"),
        _(
            "Dots on the dial mark the ranks in your seven reserves. The 6 has none, so draw from "
            "the stock."
        ),
    ),
    Step(
        "w",
        _("The waste"),
        _(
            "Drawn cards land on the waste. Its top card can be played too. The strip below lists "
            "them all."
        ),
    ),
    Step(
        DRAW,
        _("A card can wait"),
        _("Twice 6 is 12, a Queen. A glow shows that yours fits, but it will keep. Draw first."),
    ),
    Step(
        "4",
        _("The refill"),
        _("Play the Queen, and watch: its reserve refills with the top card of the waste."),
    ),
    Step(
        DRAW,
        _("Keep going"),
        _("Twice 12 is 24, less 13 is 11: a Jack. Draw once more before you play it."),
    ),
    Step(
        "5",
        _("Kings"),
        _("A King never fits. Play the Jack now, just this once, to see what the refill does."),
    ),
    Step(
        DRAW,
        _("Blocked for good"),
        _("That reserve is lost, so keep Kings out as long as you can. Draw again."),
    ),
    Step(
        DRAW,
        _("Hold a card back"),
        _(
            "Your 9 fits, but would be replaced by a second 5. Hold it, and draw for a rank you "
            "lack."
        ),
    ),
    Step(
        "1",
        _("Now spend it"),
        _(
            "You hold no Ace, so play the 9 and take this one. Be patient like this, and most "
            "deals are won."
        ),
    ),
    Step(
        REDEAL,
        _("Three passes"),
        _(
            "We drew the rest for you. Redeal: the cards come again in the same order, but only "
            "twice."
        ),
    ),
    Step(
        DRAW,
        _("Plan with the strip"),
        _(
            "Now the strip shows the whole stock. Your chain would stop for want of an 8: that "
            "is your first gap. Choose the gold 8."
        ),
        draws=3,
    ),
    Step(
        "2",
        _("Fill the gap"),
        _("Play the 5, and its reserve takes the 8. The strip then marks your next gap."),
    ),
)
_REFILL_STEP = 6


class TutorialMode(Mode):
    def __init__(self) -> None:
        cards = {str(card): card for card in DECK}
        top = [cards.pop(name) for name in _STACKED.split()]
        rest = sorted(cards.values(), key=lambda card: (card.suit, card.rank * 5 % 13))
        super().__init__(new_game((*top, *rest)))
        self._done = self._drawn = 0

    @property
    def step(self) -> Step | None:
        return None if self.over else STEPS[self._done]

    @property
    def over(self) -> bool:
        return self._done == len(STEPS)

    @property
    def knows_refills(self) -> bool:
        return self._done >= _REFILL_STEP

    @property
    def draws_left(self) -> int:
        """The draws still to make in this step."""
        return self.step.draws - self._drawn if self.step else 0

    def objection(self, move: str) -> Objection | None:
        step = self.step
        if step is None or move == step.move:
            return None
        return Objection(for_now(step.move, self.game.position.needed), step.text)

    def play(self, move: str) -> None:
        super().play(move)
        self._drawn += 1
        if self.step and self._drawn < self.step.draws:
            return
        self._done, self._drawn = self._done + 1, 0
        if self.step and self.step.move == REDEAL:
            super().play(DRAW * len(self.game.position.stock))

    def standing(self, shown: Game) -> Standing:
        done = min(self._done + 1, len(STEPS))
        step = pgettext("progress", "{done} of {whole}", done=done, whole=len(STEPS))
        figures = (*super().standing(shown).figures, (_("Step"), step))
        return Standing(_("Tutorial"), (_("Practice"),), figures)
