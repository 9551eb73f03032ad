"""A puzzle on the table. Each move is judged as it is made."""

from collections.abc import Sequence
from functools import partial

from game.coach.explaining import hints, reasons
from game.coach.task import Task
from game.coach.techniques.ladder import TRY_BOTH
from game.coach.techniques.names import titled
from game.coach.techniques.policies import is_choice
from game.coach.techniques.takes import takes_of
from game.engine.cards import Card
from game.engine.history import Game
from game.engine.records import read_record
from game.i18n.figures import stars_of_three
from game.i18n.message import _, number, pgettext, sentences
from game.modes import achievements, routes
from game.puzzles import course as words
from game.puzzles.facts import DAILY, HINT, LEFT, SOLVED, PuzzleLog, PuzzleTry
from game.puzzles.modes import mode_for
from game.puzzles.rating import rating_history
from game.puzzles.screens import opening
from game.puzzles.solving import slip_title
from game.store import words as saving
from game.ui.input.bindings import Do
from game.ui.input.controls import Action
from game.ui.scene import Host
from game.ui.scenes.copying import share_choice
from game.ui.scenes.dialog import confirm
from game.ui.scenes.ending import Ending
from game.ui.scenes.table_scene import TableScene
from game.ui.table import narration
from game.ui.table.panels import Note
from game.ui.table.piles import CardTags
from game.ui.widgets import badges
from game.ui.widgets.buttons import Choice

_AT_ONCE = 12  # steps of judging before the next frame; nearly every move needs fewer
_LAST_CARDS_PACE, _BEFORE_THE_RESULT = 0.09, 0.55
_TAKE_BACK = "take back"
_SOLVED = Note(_("That does it"), _("From here, playing whatever fits wins."))


class PuzzleScene(TableScene):
    def __init__(self, app: Host, saved: PuzzleTry) -> None:
        self._solving = mode_for(app.profile, saved)
        super().__init__(app, self._solving)
        self._hint: reasons.Advice | None = None  # for this position
        self._hint_step = 0
        self._key_cards: tuple[Card, ...] = ()  # of its second step
        self._onward: Sequence[Choice] = ()  # the toolbar, once it is solved
        self.table.note = self._goal()
        self._judge()

    def _goal(self) -> Note:
        return Note(_("Win from here"), self._solving.goal(), "plain")

    def toolbar(self) -> Sequence[Choice]:
        solving, back = self._solving, Choice(_("Back"), self.back, Do.BACK)
        if solving.over and not self.ending:
            return self._onward
        last = Choice(_("Restart"), self._restart, Do.RESTART, idle=not solving.can_take_back)
        return (
            back,
            Choice(_("Skip"), self.hand.skip, Do.SKIP, idle=not solving.game.position.stock),
            Choice(_("Undo"), self._undo, Do.UNDO, idle=not solving.can_take_back),
            Choice(_("Hint"), self._ask_hint, Do.HINT, idle=bool(solving.slip)),
            Choice(_("Give up"), self._ask_to_give_up, key="give up") if solving.rated else last,
            Choice(_("Help"), self.open_help, Do.HELP),
        )

    def catch_up(self) -> None:
        if not self._solving.overtaken:
            return
        log, attempt = self.app.profile[PuzzleLog], self._solving.saved.attempt
        if log.happened(attempt, SOLVED, LEFT):
            self.app.go(opening.page_of(self._solving.saved), afresh=True)
        else:
            opening.go(self.app, routes.SOLVE(log.tries[attempt]))
        self.app.notify(saving.PLAYED_ELSEWHERE)

    # Moves.

    def act(self, action: Action) -> None:
        if action.name == Do.RESTART and not self._solving.over:
            self._restart()
        else:
            super().act(action)

    def make(self, moves: str) -> None:
        self.mode.play(moves)
        self.table.show(self._solving.game.at(self.table.game.cursor + len(moves)))
        self._moved()
        if self._solving.over:
            self.table.playable = False
            self.ending = Ending(
                self.table,
                self._show_result,
                _LAST_CARDS_PACE,
                _BEFORE_THE_RESULT,
                self._show_last_move,
            )
            self.table.tell(_SOLVED)

    def _show_last_move(self, game: Game) -> None:
        self.table.show(game)
        self.table.note = _SOLVED

    def _moved(self) -> None:
        self._hint, self._hint_step = None, 0
        if self._solving.keeps_goal and not self._solving.over:
            self.table.note = self._goal()
        self.jobs.cancel("hint")
        self._judge()

    def _judge(self) -> None:
        if "judge" not in self.jobs:  # one that is under way goes on to the new moves
            self.jobs.start("judge", self._solving.judge(), self._judged)
        self.jobs.hurry("judge", _AT_ONCE)

    def _judged(self, _done: None = None) -> None:
        if self._solving.rated:
            opening.prepare_endless(self.app)
        if not self._solving.slip:
            return
        self.jobs.cancel("hint")
        if self.table.game != self._solving.game:
            self.table.show(self._solving.game)
        self.app.sounds.play("refuse")
        self._tell_slip()

    def _tell_slip(self) -> None:
        slip = self._solving.slip
        assert slip is not None
        offer = Choice(_("Take it back"), self._undo, primary=True, key=_TAKE_BACK)
        game = self._solving.game
        title = slip_title(game.undo().position, game.moves[-1])
        self.table.tell(Note(title, slip.why, "warning", (offer,), slip.cards))
        self.focus, self.table.previews = _TAKE_BACK, False
        self.app.say(_("Press Enter to take it back."))

    def turn_down(self, pile: str, title: str, text: str) -> None:
        if self._solving.slip:
            self.table.shake(pile)
            self._tell_slip()
        else:
            super().turn_down(pile, title, text)

    def _undo(self) -> None:
        if not self._solving.can_take_back:
            self.table.tell(self._goal())
            return
        self._solving.take_back()
        self._went_back(_("Undone."))

    def _restart(self) -> None:
        self._solving.restart()
        self._went_back(_("Back at the start."))
        self.table.note = self._goal()

    def _went_back(self, said: str) -> None:
        self.jobs.cancel("judge")
        self.app.sounds.play("undo")
        self.table.show(self._solving.game, said)
        self.table.previews = True
        self.focus = self.usual_focus if self.focus == _TAKE_BACK else self.focus
        self._moved()

    # Hints come in steps: the technique, then the card, then the move.

    def _ask_hint(self) -> None:
        if self._solving.slip:
            self._tell_slip()
        elif self._hint:
            self._give_hint(self._hint)
        elif "hint" not in self.jobs and not self._warns_of_hint():
            self.table.note = Note(_("Hint"), _("Thinking…"))
            self.jobs.start("hint", self._find_hint(), self._give_hint)

    def _warns_of_hint(self) -> bool:
        solving = self._solving
        free = solving.happened(HINT) or not is_choice(solving.game.position)
        return not free and self.warns(
            "hint_warned", _("A hint costs stars"), _("Hints take one star from this puzzle.")
        )

    def _find_hint(self) -> Task[reasons.Advice]:
        self.jobs.cancel("judge")
        yield from self._solving.judge()
        self._judged()
        position = self._solving.game.position
        known = None if self._solving.slip else self._solving.line
        advice = yield from hints.advise(position, known)
        self._key_cards = advice.cards
        if advice.reason.aim or advice.reason.later:  # the card to go for is the first of them
            self._key_cards = (next(takes_of(position, advice.moves)).card,)
        return advice

    def _give_hint(self, advice: reasons.Advice) -> None:
        position = self._solving.game.position
        if self._solving.slip or advice.move is None:
            return
        self.app.sounds.play("hint")
        tags = CardTags(advice.move, holds=advice.keeps)
        if not is_choice(position):  # it gives nothing away, so it costs no star
            self.table.tell(Note(_("No choice here"), advice.why, cards=advice.cards), tags)
            return
        self._solving.note(HINT)
        self._hint, self._hint_step = advice, min(self._hint_step + 1, 3)
        title = _("Hint {step} of 3", step=self._hint_step)
        if self._hint_step == 1:
            technique = advice.technique or TRY_BOTH.id
            self.table.tell(Note(titled(title, technique), words.NUDGES[technique]))
        elif self._hint_step == 2:
            cards = self._key_cards[:1] or position.waste[-1:] or position.stock[:1]
            text = sentences(_("Go for the ringed card."), narration.tile(position, cards[0]))
            self.table.tell(Note(title, text, cards=cards))
        else:
            self.table.tell(Note(title, advice.why, cards=advice.cards), tags)

    # The end.

    def _ask_to_give_up(self) -> None:
        give_up = Choice(_("Give up"), self._give_up, key="give up")
        text = _("It counts against your rating and your streak, and the win is then shown.")
        confirm(self.app, _("Give this puzzle up?"), text, give_up, _("Keep trying"))

    def _give_up(self) -> None:
        self._solving.note(LEFT)
        saved, rating = self._solving.saved, rating_history(self.app.profile[PuzzleLog]).rating
        opening.go(self.app, routes.SOLUTION(read_record(saved.record), saved.line))
        self.app.notify(_("Your rating is now {rating}.", rating=number(rating)))

    def _show_result(self) -> None:
        """Go back to the key move, and say why it was. The toolbar offers what comes next."""
        solving, (news, offers) = self._solving, self._solving.way_on()
        at, card, why = solving.key_move()
        onward = [Choice(text, partial(self.app.go, route), key) for text, route, key in offers]
        daily = solving.saved.kind == DAILY
        onward.insert(0 if daily else len(onward), share_choice(self.app, solving.shared))
        onward[0] = onward[0]._replace(primary=True)
        page = _("Calendar") if daily else pgettext("the page of them", "Puzzles")
        back = Choice(page, self.back, Do.BACK)
        replay = partial(
            self.app.go, routes.SOLUTION(solving.game.at(solving.first), solving.saved.moves)
        )
        self.ending, self.focus = None, onward[0].id
        self._onward = (back, Choice(_("Replay"), replay, key="replay"), *reversed(onward))
        self.app.sounds.play("win")
        self.app.fade()
        self.table.jump(solving.game.at(at))
        stars = solving.stars
        self.table.tell(Note(_("Solved!"), why, cards=card, footnote=news, stars=stars))
        self.app.say(stars_of_three(stars), interrupt=False)
        if fresh := achievements.news(self.app.profile):
            self.app.sounds.play("badge")
            self.app.notify(badges.told(fresh))
            achievements.keep(self.app.profile, fresh)
