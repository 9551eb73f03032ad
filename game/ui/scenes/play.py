"""The game in play."""

from collections.abc import Sequence
from functools import partial

from game.coach.hints import Hint, hint
from game.coach.policies import fitting
from game.coach.review import last_winnable
from game.coach.solver import Verdict
from game.engine.cards import a_rank
from game.engine.deals import daily_deal
from game.engine.rules import DRAW, REDEAL
from game.engine.words import counted
from game.profile import days
from game.profile.statistics import clock_text
from game.ui import flow
from game.ui.app import App
from game.ui.controls import Action, Pointer
from game.ui.dialog import Dialog, stay
from game.ui.table import narration
from game.ui.table.finale import Finale
from game.ui.table.layout import PILES
from game.ui.table.light import Light
from game.ui.table.outcome import Ending, Won
from game.ui.table.panels import VERDICTS, Header, Note
from game.ui.table.piles import Advice
from game.ui.table.scene import TableScene
from game.ui.widgets.box import Box
from game.ui.widgets.buttons import Choice
from game.ui.widgets.view import Mark

_HINT_TITLES = {DRAW: "Hint: draw", REDEAL: "Hint: redeal"}


class Play(TableScene):
    """`self.game` is what the table shows. It trails the attempt only as the last cards fly."""

    def __init__(self, app: App) -> None:
        assert app.attempt is not None
        self.attempt = app.attempt
        super().__init__(app, self.attempt.game)
        self._daily = self.game.deal == daily_deal(days.today())
        self._light = Light()
        self._finale: Finale | None = None
        position = self.game.position
        if position.status != "playing":
            self.after(0, self._offer_outcome)
        elif position.stock:
            advice = "Play the one you have, or draw." if fitting(position) else "Draw to find one."
            self.note = Note("Your move", f"You need {a_rank(position.needed)}. {advice}", "plain")

    def shown(self) -> None:
        self._check_light()

    def tick(self, seconds: float) -> None:
        before = int(self.attempt.seconds)
        self.attempt.tick(seconds)
        if int(self.attempt.seconds) != before and self.look.settings.show_clock:
            self.app.redraw()

    def next_due(self) -> float:
        """In time for the clock's next second. The floor is for a clock stopped just short."""
        return min(super().next_due(), self.app.now + max(0.1, 1 - self.attempt.seconds % 1))

    def header(self) -> Header:
        attempt, settings = self.attempt, self.look.settings
        tags = [attempt.grade.capitalize()]
        tags += ["Daily deal"] if self._daily else []
        tags += ["Practice"] if attempt.practice else ["Assisted"] if attempt.assisted else []
        figures = [("Score", f"{self.game.score:,}"), ("Moves", str(self.game.cursor))]
        figures += [("Time", clock_text(attempt.seconds))] if settings.show_clock else []
        lit = settings.winnable_light and not attempt.game.position.won
        light = self._light.verdict(self.game.position) if lit else None
        return Header(flow.deal_name(self.game.deal), tuple(tags), tuple(figures), light)

    def tools(self) -> Sequence[Choice]:
        game, won = self.game, self.game.position.won
        return (
            Choice("Menu", self.back, "back"),
            Choice("Undo", self._undo, "undo", idle=won or not game.can_undo),
            Choice("Redo", self._redo, "redo", idle=not game.can_redo),
            Choice("Hint", self._ask_hint, "hint", idle=won),
            Choice("New", self._new_deal, "new"),
            Choice("More", self._more, "more"),
            Choice("Help", self._help, "help"),
        )

    def build(self) -> Box:
        if self._finale and self._finale.celebrating:
            return self._finale.build()
        return super().build()

    def highlights(self) -> list[Mark]:
        return [] if self._finale else super().highlights()

    # Input.

    def act(self, action: Action) -> None:
        if self._finale:
            # Keys and clicks meant for the cards now playing themselves do not end the show.
            meant_for_cards = action.name in PILES and not self._finale.celebrating
            if not (action.repeat or meant_for_cards):
                self._finale.skip()
        elif action.name == "restart":
            flow.restart(self.app)
        elif action.name == "rewind":
            self._rewind()
        else:
            super().act(action)

    def point(self, pointer: Pointer) -> None:
        if not self._finale:
            super().point(pointer)
        elif pointer.kind == "press" and (self._finale.celebrating or not self.pointed()):
            self._finale.skip()

    def make(self, move: str) -> None:
        self.attempt.play(move)
        self.show(self.attempt.game.at(self.game.cursor + 1))
        self._moved()
        if self.attempt.game.position.won:
            self._finale = Finale(self, self._end_finale)

    def _undo(self) -> None:
        if self.game.position.won:
            self.tell(Note("Nothing to undo", "A won game is final.", "plain"))
        elif not self.game.can_undo:
            self.tell(Note("Nothing to undo", "This is the start of the deal.", "plain"))
        else:
            self._go_back(self.game.cursor - 1, "Undone.")

    def _redo(self) -> None:
        if not self.game.can_redo:
            self.tell(Note("Nothing to redo", "Redo brings back a move that you undid.", "plain"))
            return
        self.attempt.redo()
        self.show(self.attempt.game)
        self._moved()

    def _go_back(self, cursor: int, words: str) -> None:
        self.attempt.rewind(cursor)
        self.app.sounds.play("undo")
        self.show(self.attempt.game, f"{words} {narration.pile(self.attempt.game.position, 'w')}")
        self._moved()

    def _moved(self) -> None:
        self.jobs.clear()  # their answers were about the position before
        self._check_light()
        if self.game.position.status == "lost":
            self.app.sounds.play("lost")
            self._offer_outcome()

    def _new_deal(self) -> None:
        if self.game.position.status == "lost":
            flow.deal(self.app)
        else:
            flow.new_deal(self.app)

    def _help(self) -> None:
        self.app.open("how_to_play")

    def _more(self) -> None:
        app = self.app
        choices = [
            Choice("Rewind", self._rewind, "rewind"),
            Choice("Restart", partial(flow.restart, app), "restart"),
            Choice("Review", self._review),
            Choice("Show solution", self._solution),
            Choice("New game", partial(flow.choose_difficulty, app)),
            Choice("Copy record", partial(flow.copy_record, app, self.game), "copy"),
            Choice("Settings", partial(app.open, "settings")),
            Choice("Close", stay, "back"),
        ]
        text = (
            "Rewind goes back to the last winnable position. It counts as help, as do the "
            "review and the solution."
        )
        app.push(Dialog(app, "More", text, choices))

    # The coach.

    def _ask_hint(self) -> None:
        if self.game.position.won:
            self.tell(Note("No hint needed", "You have won this one.", "plain"))
            return
        self.attempt.assist()
        if "hint" not in self.jobs:
            self.note = Note("Hint", "Thinking…")
            self.jobs.start("hint", hint(self.game.position), self._give_hint)

    def _give_hint(self, given: Hint) -> None:
        self.app.sounds.play("hint")
        if given.move is None:
            offer = Choice("Rewind", self._rewind, "rewind", primary=True)
            self.tell(
                Note(
                    "No win is left",
                    "Rewind to the last position that can be won.",
                    "warning",
                    offer,
                )
            )
            self.focus = offer.text
            self.app.say(f"{offer.text}, key B.")
        else:
            title = "Hint: hold back" if given.holds else _HINT_TITLES.get(given.move, "Hint: play")
            self.tell(Note(title, given.why), Advice(given.move, holds=given.holds))

    def _check_light(self) -> None:
        if not self.look.settings.winnable_light or self.attempt.game.position.won:
            return
        if self.game.line:
            self.attempt.assist()
        if not self._light.knows(self.game):
            self.jobs.start("light", self._light.find_out(self.game), self._light_up)

    def _light_up(self, verdict: Verdict) -> None:
        if verdict is not Verdict.WINNABLE:
            self.app.say(VERDICTS[verdict][1], interrupt=False)

    def _rewind(self) -> None:
        if self.game.position.won:
            self.tell(Note("Nothing to rewind", "A won game is final.", "plain"))
            return
        self.attempt.assist()
        self.note = Note("Rewind", "Looking for the last position that can be won…")
        self.jobs.start("rewind", last_winnable(self.game), self._rewind_to)

    def _rewind_to(self, cursor: int | None) -> None:
        if cursor is None:
            self.tell(
                Note(
                    "Nowhere to rewind",
                    "No win was found for this deal, even from the start.",
                    "warning",
                )
            )
        elif cursor == self.game.cursor:
            self.tell(Note("No need to rewind", "This position can still be won."))
        else:
            back = self.game.cursor - cursor
            self._go_back(cursor, "")
            self.focus = "Hint"
            title = f"Rewound {counted(back, 'move')}"
            self.tell(
                Note(title, "This position can still be won. Try another way, or take a hint.")
            )

    def _review(self) -> None:
        self.attempt.assist()
        self.app.open("review", self.game)

    def _solution(self) -> None:
        self.attempt.assist()
        self.app.open("solution", self.game.at(0) if self.game.position.won else self.game)

    # The end.

    def _end_finale(self) -> None:
        self._finale = None
        self._offer_outcome()

    def _offer_outcome(self) -> None:
        app = self.app
        new = Choice("New deal", partial(flow.deal, app), "new")
        restart = Choice("Restart", partial(flow.deal_again, app), "restart")
        review, again = Choice("Review", self._review), Choice("What next?", self._offer_outcome)
        if self.game.position.won:
            self.note = Note("You won!", "All 48 cards are home.", offer=again)
            choices = [
                new._replace(primary=True),
                review,
                restart,
                Choice("See the table", stay),
                Choice("Menu", self.back, "back"),
            ]
            app.push(Won(app, self.attempt, choices))
            return
        self.note = Note("No moves left", "Nothing fits.", "warning", again)
        choices = [
            Choice("Rewind", self._rewind, "rewind", "to the last winnable position", True),
            Choice("Undo", self._undo, "undo"),
            review,
            restart,
            new,
            Choice("Show solution", self._solution),
            Choice("See the table", stay, "back"),
        ]
        count = len(self.game.position.foundation)
        text = f"Nothing fits, with {count} of the 48 cards played."
        app.push(Ending(app, "No moves left", text, choices))
