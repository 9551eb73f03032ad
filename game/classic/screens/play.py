"""The table of an ordinary or a daily game, with its tools, its hints and its result."""

from collections.abc import Sequence
from functools import partial

from game.classic.attempt import Attempt
from game.classic.facts import GameLog
from game.classic.honours import READY_AFTER, next_grade
from game.classic.mode import ClassicMode
from game.classic.places import Places
from game.classic.screens import opening
from game.classic.screens.review_notes import habit_note
from game.classic.screens.rewinder import Light, Rewinder
from game.classic.screens.won import Won
from game.coach.explaining import hints, reasons
from game.coach.explaining.hint_words import Why, still_to_take
from game.coach.grades import open_grade, open_par, par
from game.coach.search.solver import DEFAULT, Verdict, solve
from game.coach.task import Task
from game.coach.techniques import names
from game.coach.techniques.policies import fitting, has_unseen_cards
from game.coach.techniques.takes import rest_of, takes_of
from game.engine.deals import OpenDeal
from game.engine.names import a_rank, grade_name, rank_name
from game.engine.rules import DRAW, REDEAL, WASTE, is_stuck
from game.i18n.message import _, ngettext, number, sentences
from game.modes import routes, taking
from game.modes.mode import Header
from game.store import words as saving
from game.ui.art.theme import RADIUS
from game.ui.drawing.timing import Glide
from game.ui.input.bindings import Do, key_for
from game.ui.input.controls import Action
from game.ui.scene import Host
from game.ui.scenes.copying import copy_record, copy_share, share_choice
from game.ui.scenes.dialog import Dialog, stay
from game.ui.scenes.ending import Finale
from game.ui.scenes.table_scene import TableScene
from game.ui.table import narration, panels
from game.ui.table.layout import STOCK
from game.ui.table.panels import VERDICTS, Note
from game.ui.table.piles import CardTags, pile_of
from game.ui.widgets.arrange import group
from game.ui.widgets.box import Box, Control
from game.ui.widgets.buttons import Choice

_COUNT_TIME = 0.35
_TAKES, _GO_BACK = "takes", "go back"
_ALL_SEEN = Note(
    _("Every card is face up"),
    _(
        "Take tiles from the strip. Those that you pass pile up in the waste, and can be dug out "
        "only from the top. Moves from here can be undone for free."
    ),
    "plain",
)
_HINT_TITLES = {DRAW: _("Hint: draw"), REDEAL: _("Hint: redeal")}


class Play(TableScene):
    """Plays the current attempt. The table trails it only while the last cards fly."""

    mode: ClassicMode

    def __init__(self, app: Host) -> None:
        self.attempt = app.profile[Places].at_table
        super().__init__(app, app.profile[Places].mode(self.attempt))
        if not self.attempt.par_known:  # with the app's jobs, which outlive the scene
            app.jobs.start(f"par {self.attempt.place}", find_par(self.attempt), self._par_found)
        self._rewinder = Rewinder(self.table, self.jobs, self._rewound)
        self._light = Light()
        self._score = Glide(self.attempt.game.score, self.attempt.game.score)
        # The last hint: where it was given, the moves that it asked for, and the win that it found.
        self._hinted_at, self._hinted_moves, self._hinted_win = self.attempt.game.position, "", ""
        if self.attempt.game.position.won:
            self.after(0, self._show_result)
        else:
            self._stuck_or(self._first_note())

    def _first_note(self) -> Note | None:
        attempt, position = self.attempt, self.attempt.game.position
        if attempt.lesson and (note := habit_note(attempt.lesson, attempt.game)):
            return note
        if not has_unseen_cards(position) and self.table.look.settings.seen_cards:
            return _ALL_SEEN
        advice = (
            _("Play one that you have, or draw.") if fitting(position) else _("Draw to find one.")
        )
        need = _("You need {rank}.", rank=a_rank(position.needed))
        return Note(_("Your move"), sentences(need, advice), "plain")

    def catch_up(self) -> None:
        # It stays at the table, even if it has ended elsewhere.
        self.app.profile[Places].enter(self.attempt)
        if self.table.game != self.attempt.game and not self.attempt.game.position.won:
            opening.carry_on(self.app, self.attempt)
            self.app.notify(saving.PLAYED_ELSEWHERE)

    def _par_found(self, _done: None) -> None:
        if self.attempt.unwinnable and self.app.scene is self and not self.mode.over:
            text = _("No way of playing wins it. Play for the score, or take a new deal.")
            self.table.tell(Note(_("This deal cannot be won"), text, "warning"))

    def shown(self) -> None:
        self._check_light()

    def tick(self, seconds: float) -> None:
        before = int(self.attempt.seconds)
        self.attempt.tick(seconds)
        if int(self.attempt.seconds) != before and self.look.settings.show_clock:
            self.app.redraw()

    def next_due(self) -> float:
        tick = max(0.1, 1 - self.attempt.seconds % 1)  # the floor is for a clock stopped just short
        return min(super().next_due(), self.app.now + tick)

    def header(self) -> Header:
        lit = self.look.settings.winnable_light and not self.attempt.game.position.won
        light = self._light.verdict(self.table.game.position) if lit else None
        header = super().header()
        (name, _score), *rest = header.figures
        counted = number(round(self._score.at(self.app.now)))
        return header._replace(figures=((name, counted), *rest), light=light)

    def toolbar(self) -> Sequence[Choice]:
        game, won = self.table.game, self.table.game.position.won
        return (
            Choice(_("Menu"), self.back, Do.BACK),
            Choice(_("Skip"), self.hand.skip, Do.SKIP, idle=not game.position.stock),
            Choice(_("Undo"), self._undo, Do.UNDO, idle=won or not game.can_undo),
            Choice(_("Redo"), self._redo, Do.REDO, idle=not game.can_redo),
            Choice(_("Hint"), self._ask_hint, Do.HINT, idle=won),
            Choice(_("More"), self._more, Do.MORE),
        )

    def footer(self) -> Box:
        """Draw the toolbar, with a slider through the takes between Undo and Redo."""
        look, points = self.table.look, self._points
        buttons, area = panels.toolbar(look, self.table.layout, tuple(self.toolbar()), 3)
        at, last = points.index(self.attempt.game.cursor), len(points) - 1
        control = Control(
            _TAKES,
            _(
                "Your takes: {number} of {whole}. Left and right go through them.",
                number=at,
                whole=last,
            ),
            radius=look.px(RADIUS),
            # A gamepad has its shoulder buttons for this, and needs left and right to get past.
            adjust=None if look.device == "pad" else lambda step: self._scrub(at + step),
            slide=lambda along: self._scrub(round(along * last)),
        )
        return group([(0, 0, buttons), (0, 0, panels.slider(look, area, at, last, control))])

    def build(self) -> Box:
        score = self.table.game.score
        self._score = self._score.toward(score, self.app.now, self.look.seconds(_COUNT_TIME))
        if round(self._score.at(self.app.now)) != score:
            self.app.keep_moving()
        return super().build()

    # Input.

    def act(self, action: Action) -> None:
        if self.ending:
            super().act(action)
        elif action.name == Do.NEW:
            self._new_deal()
        elif action.name == Do.RESTART:
            opening.restart(self.app)
        elif action.name == Do.REWIND:  # its buttons say what it costs, but the bare key cannot
            if self.mode.over or not self._warns_of("hint_warned", _("Rewind costs stars")):
                self._rewind()
        elif action.name == Do.SHARE and self.attempt.game.position.won:
            copy_share(self.app, self.mode.shared())
        else:
            super().act(action)

    def wheel(self, notches: float) -> None:
        self._scrub(self._points.index(self.attempt.game.cursor) - round(notches))

    def make(self, moves: str) -> None:
        blind = has_unseen_cards(self.table.game.position)
        self.mode.play(moves)
        self.table.show(self.attempt.game.at(self.table.game.cursor + len(moves)))
        if self.attempt.game.position.won:
            self.jobs.clear()
            if self.attempt.assisted or self.attempt.practice:
                self.app.go(routes.AFTER_A_LESSON(self.attempt.game))
            self.ending = Finale(self.table, self._show_result)
            return
        now_seen = blind and not has_unseen_cards(self.table.game.position)
        if now_seen:  # undo is free from here, so going back past here warns again
            self.app.change(undo_warned=False)
        now_seen &= self.table.look.settings.seen_cards
        if now_seen and self.focus == STOCK and self.look.device == "keys":
            self.focus = self.usual_focus
        self._moved(self._kept_hint() or (_ALL_SEEN if now_seen and self.focus != STOCK else None))

    # Going back and forth.

    @property
    def _points(self) -> list[int]:
        """The points of the line that the player can go between for free."""
        game = self.attempt.game
        return [game.cursor] if game.position.won else taking.stops(game, taking.free_from(game))

    def _scrub(self, nth: int) -> None:
        cursor = self._points[max(0, min(nth, len(self._points) - 1))]
        if cursor != self.attempt.game.cursor:
            self.go_back(cursor)

    def go_back(self, cursor: int) -> None:
        """Go to another point of the line. Redo keeps what lies beyond it."""
        words, back = _("Undone."), cursor < self.attempt.game.cursor
        self.attempt.rewind(cursor)
        if back:
            self.app.sounds.play("undo")
            terse, position = self.look.settings.speech_style == "terse", self.attempt.game.position
            words = sentences(
                words, (narration.terse_pile if terse else narration.pile)(position, WASTE)
            )
        self.table.show(self.attempt.game, words if back else "")
        if self.focus in (_GO_BACK, "review", Do.NEW):
            self.focus = self.usual_focus
        self._moved(None)

    def _undo(self) -> None:
        game = self.table.game
        first = taking.free_from(game)
        if game.position.won or not game.can_undo:
            why = (
                _("A won game is final.") if game.can_undo else _("This is the start of the deal.")
            )
            self.table.tell(Note(_("Nothing to undo"), why, "plain"))
        elif game.cursor > first or not self._warns_of("undo_warned", _("That undo costs stars")):
            self.go_back(taking.undo_to(game, first))

    def _unbury(self) -> None:
        """Go back from a dead end, to before the take that passed over the card that is needed."""
        game, first = self.attempt.game, self._points[0]
        card = next(c for c in reversed(game.position.waste) if c.rank == game.position.needed)
        ahead = (at for at in self._points if card in game.positions[at].stock and at < game.cursor)
        self.go_back(passed := max(ahead, default=first))
        text = _(
            "You passed this {rank}, and it was buried. Try another way.", rank=rank_name(card.rank)
        )
        if card not in game.positions[passed].stock:
            text = _("This is as far back as is free. Try another way.")
        self.table.tell(Note(_("Back before the dead end"), text, "plain", cards=(card,)))

    def _redo(self) -> None:
        if self.table.game.can_redo:
            self.go_back(taking.redo_to(self.table.game))
        else:
            text = _("Redo brings back a move that you undid.")
            self.table.tell(Note(_("Nothing to redo"), text, "plain"))

    def _warns_of(self, setting: str, title: str) -> bool:
        """Warn, as `warns` does, if this attempt still has stars to lose."""
        attempt = self.attempt
        at_stake = not (attempt.assisted or attempt.practice or attempt.unwinnable)
        return at_stake and self.warns(setting, title, _("A win that uses it earns only one star."))

    def _moved(self, note: Note | None) -> None:
        self.jobs.clear()  # their answers were about the position before
        if self.attempt.lesson:
            note = note or habit_note(self.attempt.lesson, self.table.game)
        self._check_light()
        if self._stuck_or(note):
            self.app.sounds.play("lost")

    def _stuck_or(self, note: Note | None) -> bool:
        """Show the note of a dead end, or else this one. Return whether it is a dead end."""
        position, lost = self.table.game.position, self.attempt.unwinnable
        if not is_stuck(position):
            self.table.note = note
            return False
        back = Choice(_("Go back"), self._unbury, key=_GO_BACK)
        review = Choice(_("Review"), self._review, key="review")
        new = Choice(_("New deal"), self._new_deal, Do.NEW)
        first, *rest = (new, back) if lost else (back, review, new)
        if self.attempt.practice and not (lost or self.attempt.lesson):  # as a friend's game is
            try_it = Choice(_("Try it"), partial(opening.deal_again, self.app), Do.RESTART)
            rest = [review._replace(text=_("Watch")), try_it]
        text = _("It needs {rank}, and all that are left are buried.", rank=a_rank(position.needed))
        note = Note(
            _("Dead end"),
            sentences(text, _("This deal cannot be won") if lost else ""),
            "warning",
            (first._replace(primary=True), *rest),
            tuple(card for card in position.waste if card.rank == position.needed),
            footnote="" if lost else _("Going back is free. The review counts as help."),
        )
        self.table.tell(note)
        self.focus = self.focus if self.focus == _TAKES else first.id
        self.app.go(routes.AFTER_A_LOSS(self.table.game))
        return True

    def _new_deal(self) -> None:
        opening.new_deal(self.app, self.mode.next_place)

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
            Choice(_("Help"), self.open_help, Do.HELP),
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
        if self._warns_of("hint_warned", _("A hint costs stars")):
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
            text = _("Rewind to a choice that you can win from.")
            self.table.tell(Note(_("No win is left"), text, "warning", (offer,)))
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

    def _kept_hint(self) -> Note | None:
        """Keep a hint's next card ringed for as long as the player is doing what it said."""
        position = self.table.game.position
        rest = rest_of(self._hinted_moves, self._hinted_at, position) or ""
        if take := next(takes_of(position, rest), None):
            text = still_to_take(take.card.rank, position.needed, REDEAL in take.turns)
            return Note(_("Hint"), text, cards=(take.card,))
        return None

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
        self.go_back(cursor)
        self.focus = pile_of(lesson.line[0]) if lesson else Do.HINT

    def _review(self) -> None:
        self.attempt.assist()
        self.app.go(routes.REVIEW(self.table.game))

    def _solution(self) -> None:
        self.attempt.assist()
        game = self.table.game
        self.app.go(routes.SOLUTION(game.at(0) if game.position.won else game))

    # The end.

    def _show_result(self) -> None:
        again, self.ending = Choice(_("What next?"), self._show_result, key="outcome"), None
        self.table.note = Note(_("You won!"), _("All 48 cards are home."), offers=(again,))
        self.app.push(Won(self.app, self.attempt, self._next_steps()))

    def _next_steps(self) -> list[Choice]:
        """List what a win offers, the likeliest first: another deal, or the next grade in time."""
        app, attempt = self.app, self.attempt
        new = Choice(_("New deal"), self._new_deal, Do.NEW)
        share = share_choice(app, self.mode.shared)
        first = [new, share]
        if attempt.day:
            calendar = Choice(_("Calendar"), partial(app.go, routes.DAILY, True), key="daily")
            first = [share, calendar, new]
        elif attempt.stars > 1 and (
            above := next_grade(app.profile[GameLog].ledger, attempt.grade)
        ):
            text = _("Try a harder deal: {grade}", grade=grade_name(above))
            detail = ngettext(
                "That is {count} win in a row without help",
                "That is {count} wins in a row without help",
                READY_AFTER,
            )
            harder = partial(opening.new_game_of, app, above)
            first.insert(0, Choice(text, harder, detail=detail, key="next grade"))
        return [
            *first,
            Choice(_("Review"), self._review, key="review"),
            Choice(_("Menu"), self.back, Do.BACK),
        ]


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
