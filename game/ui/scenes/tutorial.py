"""Learn by playing: a stacked deck on the real table, one move to each step."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.policies import fitting
from game.engine.cards import DECK
from game.engine.history import new_game
from game.engine.rules import DRAW, REDEAL
from game.ui import flow
from game.ui.app import App
from game.ui.table import narration
from game.ui.table.panels import Header, Note
from game.ui.table.piles import Advice, pile_of
from game.ui.table.scene import TableScene
from game.ui.widgets.buttons import Choice


class Step(NamedTuple):
    move: str
    title: str
    text: str


# The reserves, the opening card, and the top of the stock.
_STACKED = "4H 8S 3D QC JH 2C TS  2D  9C 5H 4S 6D 7S KS 5C AH"

STEPS = (
    Step(
        "1",
        "Double it",
        "To win, put 48 cards on the foundation, in the dial. Each doubles the last, so play "
        "the 4 on the 2.",
    ),
    Step(
        "2",
        "And again",
        "Twice 4 is 8, and suits never matter. The dial turns the next rank to its top.",
    ),
    Step(
        "3",
        "Past 13",
        "Twice 8 is 16, which is too high. Take away 13, and you need a 3. Plays in a row score "
        "more.",
    ),
    Step(
        DRAW,
        "Draw",
        "Dots on the dial mark the ranks in your seven reserves. The 6 has none, so draw from "
        "the stock.",
    ),
    Step(
        "w",
        "The waste",
        "Drawn cards land on the waste. Its top card can be played too.",
    ),
    Step(
        DRAW,
        "A card can wait",
        "Twice 6 is 12, a Queen. A glow shows that yours fits, but it will keep. Draw first.",
    ),
    Step(
        "4",
        "The refill",
        "Play the Queen, and watch: its reserve refills with the top card of the waste.",
    ),
    Step(
        DRAW,
        "Keep going",
        "Twice 12 is 24, less 13 is 11: a Jack. Draw once more before you play it.",
    ),
    Step(
        "5",
        "Kings",
        "A King never fits. Play the Jack now, just this once, to see what the refill does.",
    ),
    Step(
        DRAW,
        "Blocked for good",
        "That reserve is lost, so keep Kings out as long as you can. Draw again.",
    ),
    Step(
        DRAW,
        "Hold a card back",
        "Your 9 fits, but would be replaced by a second 5. Hold it, and draw for a rank you lack.",
    ),
    Step(
        "1",
        "Now spend it",
        "You hold no Ace, so play the 9 and take this one. That habit wins most games.",
    ),
    Step(
        REDEAL,
        "Three passes",
        "We drew the rest for you. Redeal: the cards come again in the same order, but only twice.",
    ),
)
_REFILL_STEP = 6


class Tutorial(TableScene):
    def __init__(self, app: App) -> None:
        cards = {str(card): card for card in DECK}
        top = [cards.pop(name) for name in _STACKED.split()]
        rest = sorted(cards.values(), key=lambda card: (card.suit, card.rank * 5 % 13))
        super().__init__(app, new_game((*top, *rest)))
        self._step = 0
        self._teach()

    def header(self) -> Header:
        step = f"{min(self._step + 1, len(STEPS))} of {len(STEPS)}"
        return Header("Tutorial", ("Practice",), (("Score", str(self.game.score)), ("Step", step)))

    def tools(self) -> Sequence[Choice]:
        if self._step < len(STEPS):
            return (Choice("Skip the tutorial", self.back, "back"),)
        return (
            Choice("Play a game", self._play, "new", primary=True),
            Choice("Back", self.back, "back"),
        )

    def take(self, pile: str) -> None:
        if self._step == len(STEPS):
            self._teach()
        elif pile == pile_of(STEPS[self._step].move):
            super().take(pile)
        else:
            step = STEPS[self._step]
            self.refuse(pile, "")
            wanted = narration.move_name(self.game.position, step.move)
            self.tell(Note(f"For now, {wanted}", step.text, "warning"), self.advice)

    def make(self, move: str) -> None:
        self.show(self.game.play(move))
        self._step += 1
        if self._step < len(STEPS) and STEPS[self._step].move == REDEAL:
            self.show(self.game.play(DRAW * len(self.game.position.stock)))
        self._teach()

    def _teach(self) -> None:
        if self._step == len(STEPS):
            text = (
                "Play all 48 cards that are not Kings to win. A hint is there whenever you want "
                "one."
            )
            self.tell(Note("That is the whole game", text))
            self.focus = "Play a game"
            return
        move, title, text = STEPS[self._step]
        self.previews = self._step >= _REFILL_STEP
        word = {DRAW: "Draw", REDEAL: "Here"}.get(move, "Play")
        holds = fitting(self.game.position) if move == DRAW else ""
        self.tell(Note(title, text), Advice(move, word, holds))
        self.focus = pile_of(move)
        self.app.say(f"Press Enter to {narration.move_name(self.game.position, move)}.")

    def _play(self) -> None:
        flow.new_deal(self.app)
