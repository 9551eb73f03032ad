"""The end of a run: its score, its place among the ten best, and the player's initials."""

from functools import partial

from game.arcade import run as playing
from game.arcade import shares, words
from game.arcade.facts import TABLES, WON, Run, RunLog
from game.arcade.mode import Outcome
from game.arcade.screens import choice_parts, coins, lines, opening
from game.arcade.screens.board import board, entry
from game.arcade.screens.initials import InitialsPanel
from game.arcade.screens.pot import SPILL_TIME
from game.arcade.shares import Challenge
from game.arcade.table import record_so_far
from game.arcade.twists import STAKES
from game.engine.history import Game
from game.engine.records import read_record
from game.i18n.message import _, joined, labelled, ngettext, number, sentences
from game.modes import routes
from game.ui.art.theme import SMALL, XS, S, Style
from game.ui.drawing.timing import ease_out
from game.ui.input.bindings import Do
from game.ui.scene import Host
from game.ui.scenes.copying import share_choice
from game.ui.scenes.result import burst
from game.ui.widgets import basics
from game.ui.widgets.box import MIDDLE, NOTHING, Box, column, group, over, sized
from game.ui.widgets.buttons import Choice

_COUNT_TIME, _RAIN_TIME = 1.1, 3.2


class RunOver(InitialsPanel):
    def __init__(self, app: Host, run: Run, outcome: Outcome) -> None:
        self._run, self._outcome, self._won = run, outcome, run.stage == WON
        best = self._best = app.profile[RunLog].best(run.pace)
        self._place = next((n for n, each in enumerate(best) if each.attempt == run.attempt), None)
        self._lost = 0 if self._won else playing.score_of(outcome.before) - run.banked
        title = _("Your best yet!") if self._place == 0 and best[1:] else _("Game over")
        super().__init__(app, _("You won the run!") if self._won else title, "", self._choices(app))
        app.sounds.play("jackpot" if self._won else "over")
        if self._place is not None:
            self.ask_for_initials(run.initials, self._sign)

    def _choices(self, app: Host) -> list[Choice]:
        run = self._run
        stake = min(run.stake + self._won, app.profile[RunLog].open_stake)
        text, detail = _("Play again"), ""
        if stake > run.stake:
            text = _("Play for {stake}", stake=STAKES[stake].name)
            detail = STAKES[stake].description
        again = partial(opening.open_seed, app, Challenge(run.seed, run.stake))
        return [
            Choice(text, partial(opening.new_run, app, stake), Do.NEW, detail, primary=True),
            share_choice(app, partial(shares.of_seed, run)),
            Choice(_("Same seed"), again, Do.RESTART),
            Choice(_("Back"), partial(app.go, routes.ARCADE, afresh=True), Do.BACK),
        ]

    def _sign(self, initials: str) -> None:
        self._run = self._run._replace(initials=initials)
        self.app.profile.note(self._run)

    @property
    def game(self) -> Game | None:
        """The last table, up to the first tool used."""
        try:
            return read_record(record_so_far(playing.table_of(self._run), self._run.moves))
        except ValueError:
            return None

    def _how(self) -> str:
        fate = "" if self._won else lines.FATES[self._outcome.fate]
        return joined(" · ", (fate, lines.seed(self._run), words.odd_pace(self._run.pace)))

    def _spur(self) -> str:
        """Say what the last table paid or cost, and how the run stands against others."""
        tally, last = self._outcome.tally, ""
        if tally:
            paid = number(sum(tally) * self._outcome.before.multiplier)
            last = _("The last table paid {points}.", points=paid)
        elif self._lost:
            last = _("The pot of {points} is lost.", points=number(self._lost))
        return sentences(last, self._against_the_friend(), self._against_the_best())

    def _against_the_friend(self) -> str:
        run = self._run
        if (theirs := playing.rival_at(run, TABLES)) is None:
            return ""
        said = _("Your friend scored {score}.", score=number(theirs))
        if run.banked > theirs:
            said = _("You beat your friend's {score}!", score=number(theirs))
        other = labelled(_("Their pace"), words.PACES[run.rival_pace])
        return sentences(said, other if run.rival_pace != run.pace else "")

    def _against_the_best(self) -> str:
        if self.app.profile[RunLog].is_a_repeat(self._run):
            return lines.REPEAT
        if not self._run.banked:
            return _("Only the bank counts. Call Quits to fill it.")
        if self._place == 0 or not self._best:
            return ""
        above = self._place - 1 if self._place else len(self._best) - 1
        return ngettext(
            "{count} point short of place {place}.",
            "{count} points short of place {place}.",
            max(1, self._best[above].banked - self._run.banked),
            place=above + 1,
        )

    def describe(self) -> str:
        score = labelled(_("Score"), number(self._run.banked))
        table = words.table_of_ten(playing.reached(self._run))
        return sentences(self.title, score, table, self._how(), self._spur())

    def build(self) -> Box:
        look, sheet = self.look, super().build()
        if self._won:
            falling = coins.raining(
                look.width, look.height, look.px(52), self.through(0, _RAIN_TIME)
            )
        else:
            t, start = (
                self.through(0, SPILL_TIME) * bool(self._lost),
                (look.width / 2, look.height / 3),
            )
            falling = coins.spilling(start, look.height * 0.6, look.px(34), t)
        return group([(0, 0, sheet), *falling])

    def body(self, width: int) -> Box:
        look, theme = self.look, self.look.theme
        counted = round(self._run.banked * ease_out(self.through(0, _COUNT_TIME)))
        style = Style(min(look.px(64), look.height // 11), "Black")
        score = basics.fitted(look.words(number(counted)), style, theme.gold, width)
        if (self._won or self._place == 0) and (t := self.through(_COUNT_TIME * 0.7, 0.9)):
            score = over(Box(score.width, score.height), burst(look, style.size * 3, t), score)
        spur = self._spur()
        words_ = [
            basics.paragraph(look, self._how(), width, SMALL, theme.muted, MIDDLE),
            sized(score, width, score.height),
            basics.paragraph(look, spur, width, SMALL, theme.text, MIDDLE) if spur else NOTHING,
        ]
        track = choice_parts.track(look, self._run, width * 4 // 5)
        return column(
            [track, column(words_, 0, MIDDLE), self._standing(width)], look.px(S + XS), MIDDLE
        )

    def _standing(self, width: int) -> Box:
        look = self.look
        if self._place is None:
            return NOTHING
        count = 1 if look.is_short else min(3, len(self._best))
        first = max(0, min(self._place - count // 2, len(self._best) - count))
        best = [
            entry(self._run if nth == self._place else run) for nth, run in enumerate(self._best)
        ]
        places = board(look, width, best, range(first, first + count), self._run.attempt)
        return column([places, self.initials(width)], look.px(S + XS), MIDDLE)
