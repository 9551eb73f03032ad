"""Learn by playing: a stacked deck, and one move to each step. Nothing is recorded."""

from collections.abc import Mapping
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from game.coach.grades import par
from game.coach.task import finish
from game.coach.techniques.policies import eager, follow
from game.engine.cards import DECK, Card
from game.engine.history import Game, new_game
from game.engine.rules import DRAW, REDEAL, Position
from game.i18n.figures import done_of
from game.i18n.message import _
from game.modes.mode import Header, Mode, Objection
from game.modes.move_words import for_now


class Step(NamedTuple):
    move: str  # or a whole take
    title: str
    text: str
    explains: str = ""  # a part of the table that is out of sight until this step


# The reserves and the opening card; the first pass; the cards that the last chain digs out of the
# waste; and those that it then takes from the stock, in the order that it needs them.
_STACKED = """
    4H 8S 3D QC JH 2C TS  2D
    9C 5H 4S 6D 7S KS 5C AH
    9D JD QD 6H 3H 8H
    TD 7D AD 2H 4D 8D 3C 6C QH JC 9H 5D TH 7H AC 2S 4C 8C 3S 6S QS JS 9S 5S TC 7C AS KD KH KC
"""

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
        _(
            "A new card took its place among your seven reserves. Twice 4 is 8, and suits never "
            "matter."
        ),
    ),
    Step(
        "3",
        _("Past 13"),
        _(
            "Twice 8 is 16, which is too high. Take away 13, and you need a 3. Plays in a row, a "
            "chain, score more."
        ),
        explains="score",
    ),
    Step(
        DRAW,
        _("Draw"),
        _(
            "Dots on the dial mark the ranks in your reserves. The 6 has none, so draw from the "
            "stock."
        ),
        explains="dots",
    ),
    Step("w", _("The waste"), _("Drawn cards land on the waste. Its top card can be played too.")),
    Step(
        DRAW,
        _("A card can wait"),
        _("Twice 6 is 12, a Queen. A glow shows that yours fits, but it will keep. Draw first."),
    ),
    Step(
        "4",
        _("A ticket"),
        _(
            "A reserve card is a ticket for the top of the waste. Play the Queen, and the 7 takes "
            "its place."
        ),
        explains="refills",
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
        _("Your 9 fits, but that ticket would only buy a second 5. Hold it, and draw again."),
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
        explains="passes",
    ),
    Step(
        DRAW * 7 + "2",
        _("Plan with the strip"),
        _(
            "The strip shows the cards to come, with ranks that you lack in gold. You will soon "
            "need an 8. Choose the first one, and your 5 takes it."
        ),
        explains="strip",
    ),
    Step(
        "7",
        _("One long chain"),
        _(
            "Each play now takes a rank that you will need. Play the 10, and watch the chain run "
            "to the win."
        ),
    ),
)


class TutorialMode(Mode):
    explains_sums = True

    def __init__(self) -> None:
        cards = {str(card): card for card in DECK}
        super().__init__(new_game(tuple(cards[name] for name in _STACKED.split())))
        self._done = self._made = 0  # steps, and moves of this one

    @property
    def step(self) -> Step | None:
        return None if self.over else STEPS[self._done]

    @property
    def over(self) -> bool:
        return self._done == len(STEPS)

    @property
    def knows_refills(self) -> bool:
        return "refills" not in self.unexplained

    @property
    def unexplained(self) -> frozenset[str]:
        """The parts of the table that later steps explain."""
        return frozenset(step.explains for step in STEPS[self._done + 1 :] if step.explains)

    @property
    def rest_of_step(self) -> str:
        return self.step.move[self._made :] if self.step else ""

    @cached_property
    def par(self) -> int | None:
        return finish(par(self.game.positions[0]))

    def within_the_step(self, moves: str) -> str:
        """Cut some moves short where they leave the step."""
        alike = takewhile(
            lambda both: both[0] == both[1], zip(moves, self.rest_of_step, strict=False)
        )
        return moves[: len(list(alike))]

    def takes(self, position: Position) -> Mapping[Card, str]:
        return {} if "strip" in self.unexplained else super().takes(position)

    def objection(self, move: str) -> Objection | None:
        if self.step is None or move == self.rest_of_step[0]:
            return None
        return Objection(for_now(self.rest_of_step[0], self.game.position.needed), self.step.text)

    def play(self, move: str) -> None:
        super().play(move)
        self._made += len(move)
        if self.rest_of_step:
            return
        self._done, self._made = self._done + 1, 0
        if self.step and self.step.move == REDEAL:
            super().play(DRAW * len(self.game.position.stock))
        elif self.over:
            super().play(follow(self.game.position, eager)[0])

    def header(self, shown: Game) -> Header:
        done = min(self._done + 1, len(STEPS))
        step = done_of(done, len(STEPS))
        score = () if "score" in self.unexplained else super().header(shown).figures
        return Header(_("Tutorial"), (), (*score, (_("Step"), step)))
