"""The table of an ordinary or a daily game, with its tools, its hints and its result."""

from collections.abc import Sequence
from functools import partial

from game.classic.attempt import Attempt
from game.classic.places import Places
from game.classic.screens import opening
from game.classic.screens.review_notes import habit_note
from game.classic.screens.rewinder import Light, Rewinder
from game.classic.screens.won import Won
from game.coach.explaining import hints, reasons
from game.coach.explaining.hint_words import Why, still_to_take
from game.coach.explaining.lesson import reminder
from game.coach.grades import open_grade, open_par, par
from game.coach.search.solver import DEFAULT, Verdict, solve
from game.coach.task import Task
from game.coach.techniques import names
from game.coach.techniques.policies import fitting
from game.coach.techniques.takes import rest_of, takes_of
from game.engine.deals import OpenDeal
from game.engine.names import a_rank
from game.engine.rules import DRAW, REDEAL, WASTE, Position
from game.i18n.message import _, number, sentences
from game.modes import pencil_words, routes
from game.modes.mode import Next, Offer
from game.store import words as saving
from game.ui.drawing.timing import Glide
from game.ui.input.bindings import Do, key_for
from game.ui.input.controls import Action, Pointer
from game.ui.scene import Host
from game.ui.scenes.copying import copy_record, copy_share
from game.ui.scenes.dialog import Dialog, stay
from game.ui.scenes.ending import Finale
from game.ui.scenes.result import ResultPanel
from game.ui.scenes.thinking import ThinkingScene
from game.ui.table import narration
from game.ui.table.panels import VERDICTS, Header, Note
from game.ui.table.piles import CardTags, pile_of
from game.ui.widgets.box import Box
from game.ui.widgets.buttons import Choice
from game.ui.widgets.view import Mark

_COUNT_TIME = 0.35
_HINT_TITLES = {DRAW: _("Hint: draw"), REDEAL: _("Hint: redeal")}


class Play(ThinkingScene):
    """Plays the current attempt. The table trails it only while the last cards fly."""

    def __init__(self, app: Host) -> None:
        self.attempt = app.profile[Places].at_table
        super().__init__(app, self.attempt.game, app.profile[Places].mode(self.attempt))
        if not self.attempt.par_known:  # with the app's jobs, which outlive the scene
            app.jobs.start(f"par {self.attempt.place}", find_par(self.attempt), self._par_found)
        self._rewinder = Rewinder(self.table, self.jobs, self._rewound)
        self._light = Light()
        self._score = Glide(self.attempt.game.score, self.attempt.game.score)
        self._finale: Finale | None = None
        # The last hint: where it was given, the moves that it asked for, and the win that it found.
        self._hinted_at, self._hinted_moves, self._hinted_win = self.attempt.game.position, "", ""
        position = self.attempt.game.position
        if self.mode.over:
            self.after(0, self._show_result)
        elif self.attempt.lesson and (note := habit_note(self.attempt.lesson, self.attempt.game)):
            self.table.note = note
        elif isinstance(self.attempt.game.deal, OpenDeal) and not self.attempt.game.line:
            text = _("The strip shows the whole stock, in order. Plan before you draw.")
            self.table.note = Note(_("Every card is face up"), text, "plain")
        elif position.stock:
            need = _("You need {rank}.", rank=a_rank(position.needed))
            advice = (
                _("Play one that you have, or draw.")
                if fitting(position)
                else _("Draw to find one.")
            )
            self.table.note = Note(
                _("Your move"),
                sentences(need, pencil_words.FREE if self.pencil_serves else advice),
                "plain",
            )

    def _par_found(self, _done: None) -> None:
        if self.attempt.unwinnable and self.app.scene is self and not self.mode.over:
            text = _("No way of playing wins it. Play for the score, or take a new deal.")
            self.table.tell(Note(_("This deal cannot be won"), text, "warning"))

    def shown(self) -> None:
        self._check_light()

    def catch_up(self) -> None:
        self.app.profile[Places].enter(
            self.attempt
        )  # it stays at the table, even if it has ended elsewhere
        shown = (
            self.table.game.at(len(self.table.game.line)) if self.playing_out else self.table.game
        )
        if shown != self.attempt.game and not self.attempt.game.position.won:
            opening.carry_on(self.app, self.attempt)
            self.app.notify(saving.PLAYED_ELSEWHERE)

    def tick(self, seconds: float) -> None:
        before = int(self.attempt.seconds)
        self.attempt.tick(seconds)
        if int(self.attempt.seconds) != before and self.look.settings.show_clock:
            self.app.redraw()

    def next_due(self) -> float:
        return min(super().next_due(), self.app.now + self.until_clock_changes())

    def until_clock_changes(self) -> float:
        return max(0.1, 1 - self.attempt.seconds % 1)  # the floor is for one stopped just short

    def habit(self, position: Position) -> str:
        lesson = self.attempt.lesson
        return reminder(lesson.habit, position) if lesson and lesson.habit else ""

    def header(self) -> Header:
        lit = self.look.settings.winnable_light and not self.attempt.game.position.won
        light = self._light.verdict(self.table.game.position) if lit else None
        return super().header()._replace(light=light)

    def toolbar(self) -> Sequence[Choice]:
        game, won = self.table.game, self.table.game.position.won
        return (
            Choice(_("Menu"), self.back, Do.BACK),
            Choice(_("Skip"), self.table.skip, Do.SKIP, idle=not game.position.stock),
            Choice(_("Undo"), self._undo, Do.UNDO, idle=won or not game.can_undo),
            Choice(_("Redo"), self._redo, Do.REDO, idle=not game.can_redo),
            Choice(_("Hint"), self._ask_hint, Do.HINT, idle=won),
            self.pencil_button()
            if self.pencil_serves
            else Choice(_("New"), self._new_deal, Do.NEW),
            Choice(_("More"), self._more, Do.MORE),
            Choice(_("Help"), self.open_help, Do.HELP),
        )

    def build(self) -> Box:
        if self._finale and self._finale.celebrating:
            return self._finale.build()
        header, score = self.header(), self.table.game.score
        self._score = self._score.toward(score, self.app.now, self.look.seconds(_COUNT_TIME))
        if (counted := round(self._score.at(self.app.now))) != score:
            self.app.keep_moving()
            (name, _score), *rest = header.figures
            header = header._replace(figures=((name, number(counted)), *rest))
        return self.table.build(header, self.toolbar())

    def highlights(self) -> list[Mark]:
        return [] if self._finale else super().highlights()

    # Input.

    def act(self, action: Action) -> None:
        if self._finale:
            self._finale.act(action)
        elif self.playing_out:
            super().act(action)
        elif action.name == Do.NEW:
            self._new_deal()
        elif action.name == Do.RESTART:
            opening.restart(self.app)
        elif action.name == Do.REWIND:  # its buttons say what it costs, but the bare key cannot
            if self.mode.over or not self._warns_of("hint_warned", pencil_words.REWIND_COSTS):
                self._rewind()
        elif action.name == Do.SHARE and self.attempt.game.position.won:
            copy_share(self.app, self.mode.shared())
        else:
            super().act(action)

    def point(self, pointer: Pointer) -> None:
        if self._finale:
            self._finale.point(pointer)
        else:
            super().point(pointer)

    def arrive(self, cursor: int) -> None:
        self.table.show(self.attempt.game.at(cursor))
        self._moved()
        self._keep_hint()
        if self.attempt.game.position.won:
            self._finale = Finale(self.table, self._end_finale)

    def _undo(self) -> None:
        if self.table.game.position.won:
            self.table.tell(Note(_("Nothing to undo"), _("A won game is final."), "plain"))
        elif not self.table.game.can_undo:
            self.table.tell(
                Note(_("Nothing to undo"), _("This is the start of the deal."), "plain")
            )
        elif not self._warns_of("undo_warned", pencil_words.UNDO_COSTS):
            self.attempt.undo()
            self._went_back(_("Undone."))

    def _warns_of(self, setting: str, title: str) -> bool:
        """Warn, as `warns` does, if this attempt still has stars to lose."""
        attempt = self.attempt
        at_stake = not (attempt.assisted or attempt.practice or attempt.unwinnable)
        return at_stake and self.warns(setting, title, pencil_words.ONE_STAR)

    def _redo(self) -> None:
        if not self.table.game.can_redo:
            self.table.tell(
                Note(_("Nothing to redo"), _("Redo brings back a move that you undid."), "plain")
            )
            return
        self.attempt.redo()
        self.table.show(self.attempt.game)
        self._moved()

    def _went_back(self, words: str) -> None:
        self.app.sounds.play("undo")
        pile = (
            narration.terse_pile if self.look.settings.speech_style == "terse" else narration.pile
        )
        self.table.show(
            self.attempt.game, sentences(words, pile(self.attempt.game.position, WASTE))
        )
        self._moved()

    def _moved(self) -> None:
        self.jobs.clear()  # their answers were about the position before
        if self.attempt.lesson:
            self.table.note = habit_note(self.attempt.lesson, self.table.game)
        self._check_light()
        if self.table.game.position.status == "lost":
            self.app.sounds.play("lost")
            self._show_result()

    def _new_deal(self) -> None:
        opening.new_deal(self.app, self.app.profile[Places].mode(self.attempt).next_place)

    def _more(self) -> None:
        app = self.app
        choices = [
            Choice(_("Rewind"), self._rewind, Do.REWIND),
            Choice(_("Restart"), partial(opening.restart, app), Do.RESTART),
            Choice(_("Review"), self._review, key="review"),
            Choice(_("Show solution"), self._solution, key="solution"),
            Choice(_("New game"), partial(opening.choose_difficulty, app), key="new game"),
            Choice(_("Copy record"), partial(copy_record, app, self.table.game), Do.COPY),
            Choice(_("Settings"), partial(app.go, routes.SETTINGS), key="settings"),
            Choice(_("Close"), stay, Do.BACK),
        ]
        text = _(
            "Rewind goes back to a choice that you can win from. It counts as help, as do the "
            "review and the solution."
        )
        app.push(Dialog(app, _("More"), text, choices))

    # The coach.

    def _ask_hint(self) -> None:
        if self.table.game.position.won:
            self.table.tell(Note(_("No hint needed"), _("You have won this one."), "plain"))
            return
        if self._warns_of("hint_warned", pencil_words.HINT_COSTS):
            return
        self.attempt.assist()
        if "hint" not in self.jobs:
            self.table.note = Note(_("Hint"), _("Thinking…"))
            position = self.table.game.position
            known = rest_of(self._hinted_win, self._hinted_at, position)
            self.jobs.start("hint", hints.advise(position, known), self._give_hint)

    def _give_hint(self, given: reasons.Advice) -> None:
        self.app.sounds.play("hint")
        self._hinted_at = self.table.game.position
        self._hinted_moves, self._hinted_win = given.moves, given.line
        if given.move is None:
            offer = Choice(_("Rewind"), self._rewind, Do.REWIND, primary=True)
            self.table.tell(
                Note(
                    _("No win is left"),
                    _("Rewind to a choice that you can win from."),
                    "warning",
                    offer,
                )
            )
            self.focus = offer.id
            self.app.say(_("{button}, key {key}.", button=offer.text, key=key_for(offer.action)))
        else:
            either = given.reason.kind is Why.AT_HAND
            keeps, move = ("", given.moves[1]) if either else (given.keeps, given.move)
            title = (
                _("Hint: hold back") if keeps else _HINT_TITLES.get(move, _("Hint: time to play"))
            )
            named = keeps or (given.technique != "patience" and not either)  # else it denies a play
            technique = names.credited(given.technique) if named else ""
            note = Note(title, given.why, cards=given.cards, footnote=technique)
            self.table.tell(note, CardTags(move, holds=keeps))
            self.focus = pile_of(move)

    def _keep_hint(self) -> None:
        """Keep a hint's next card lit for as long as the player is doing what it said."""
        position = self.table.game.position
        rest = rest_of(self._hinted_moves, self._hinted_at, position) or ""
        if take := next(takes_of(position, rest), None):
            text = still_to_take(take.card.rank, position.needed, REDEAL in take.turns)
            self.table.note = Note(_("Hint"), text, cards=(take.card,))

    def _check_light(self) -> None:
        if not self.look.settings.winnable_light or self.attempt.game.position.won:
            return
        if self.table.game.line:
            self.attempt.assist()
        if not self._light.knows(self.table.game):
            self.jobs.start("light", self._light.find_out(self.table.game), self._light_up)

    def _light_up(self, verdict: Verdict) -> None:
        if verdict is not Verdict.WINNABLE:
            self.app.say(VERDICTS[verdict][1], interrupt=False)

    def _rewind(self) -> None:
        if self.table.game.position.won:
            self.table.tell(Note(_("Nothing to rewind"), _("A won game is final."), "plain"))
            return
        self.attempt.assist()
        self._rewinder.ask()

    def _rewound(self, cursor: int) -> None:
        self.attempt.lesson = lesson = self._rewinder.lesson
        self.attempt.rewind(cursor)
        self._went_back("")
        self.focus = pile_of(lesson.line[0]) if lesson else Do.HINT

    def _review(self) -> None:
        self.attempt.assist()
        self.app.go(routes.REVIEW(self.table.game))

    def _make_puzzle(self) -> None:
        self.attempt.assist()
        self.app.go(routes.OWN_PUZZLE(self.table.game))

    def _solution(self) -> None:
        self.attempt.assist()
        game = self.table.game
        self.app.go(routes.SOLUTION(game.at(0) if game.position.won else game))

    # The end.

    def _end_finale(self) -> None:
        self._finale = None
        self._show_result()

    def _show_result(self) -> None:
        app, position, choices = self.app, self.table.game.position, self.result_choices()
        again = Choice(_("What next?"), self._show_result, key="outcome")
        if position.won:
            self.table.note = Note(_("You won!"), _("All 48 cards are home."), offer=again)
            app.push(Won(app, self.attempt, choices))
            return
        app.go(routes.AFTER_A_LOSS(self.table.game))
        self.table.note = Note(_("No moves left"), _("Nothing fits."), "warning", again)
        text = _(
            "Nothing fits, with {count} of the 48 cards played.", count=len(position.foundation)
        )
        text = sentences(text, _("Looking back counts as help with this deal."))
        app.push(ResultPanel(app, _("No moves left"), text, choices))

    def button(self, offer: Offer) -> Choice:
        app, named = self.app, partial(Choice, offer.text)
        harder = partial(opening.new_game_of, app, offer.which)
        return {
            Next.NEW_DEAL: named(self._new_deal, Do.NEW),
            Next.HARDER_DEAL: named(harder, key="next grade"),
            Next.RESTART: named(partial(opening.deal_again, app), Do.RESTART),
            Next.REWIND: named(self._rewind, Do.REWIND),
            Next.UNDO: named(self._undo, Do.UNDO),
            Next.REVIEW: named(self._review, key="review"),
            Next.SOLUTION: named(self._solution, key="solution"),
            Next.OWN_PUZZLE: named(self._make_puzzle, key="puzzle"),
            Next.CALENDAR: named(partial(app.go, routes.DAILY, True), key=routes.DAILY.key),
        }.get(offer.leads_to) or super().button(offer)


def find_par(attempt: Attempt) -> Task[None]:
    """Work out the deal's par; and if no fair player wins it, whether anything does.

    An open deal's grade takes a search too, so that is found first.
    """
    deal, opening = attempt.game.deal, attempt.game.positions[0]
    if isinstance(deal, OpenDeal):
        attempt.set_open_grade((yield from open_grade(deal, DEFAULT)))
    finding = open_par if isinstance(deal, OpenDeal) else par
    attempt.set_par(None if attempt.unwinnable else (yield from finding(opening)))
    if attempt.par is None and not attempt.unwinnable:
        attempt.unwinnable = (yield from solve(opening)).verdict is Verdict.LOST
