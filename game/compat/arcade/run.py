"""The table of one deal of Double or Quits, with its clock, its score and its result."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.compat.arcade import instruments, opening, rules, words
from game.compat.arcade.between import Cleared, LifeLost
from game.compat.arcade.game_over import GameOver
from game.compat.arcade.instruments import LAST_SECONDS, Clock, Scoreboard
from game.compat.arcade.mode import NEW_RUN, Arcade, Fate, saved_run
from game.compat.arcade.opening import ArcadeDeal
from game.compat.arcade.stage import POINTS_TIME, ArcadeStage
from game.compat.arcade.stored import Run
from game.engine.history import Game
from game.engine.rules import stock_move
from game.engine.score import chain_length
from game.modes.offers import Next, Offer
from game.profile.statistics import clock_text
from game.text import saving
from game.text.message import _, joined, labelled, ngettext, number, sentences
from game.ui.art.theme import LEVEL_GLOWS
from game.ui.drawing.easing import Glide, ease_out
from game.ui.input.bindings import Do
from game.ui.input.controls import Action
from game.ui.routes import Page, ReviewOf
from game.ui.scene_base import Host
from game.ui.scenes.arcade.clocked import ClockedScene
from game.ui.scenes.arcade.instruments import edges
from game.ui.scenes.dialog import Dialog, stay
from game.ui.scenes.results.ending import Ending
from game.ui.table.layout import STOCK
from game.ui.table.panels import Note
from game.ui.widgets.box import NOTHING, Box, group
from game.ui.widgets.buttons import Choice
from game.ui.widgets.view import Mark

_LAST_CARDS_PACE, _BEFORE_THE_PANEL = 0.11, 0.8
_COUNT_TIME, _SWELL_TIME, _DOCKED_TIME = 0.4, 0.9, 0.5
_KICK_TIME, _TALLY_TIME = 0.2, 1.6
_TRACKS = 4
_NO_HELP = (Do.UNDO, Do.REDO, Do.HINT, Do.REWIND, Do.RESTART)


class RunScene(ClockedScene):
    """Plays one deal of a run. Anything that stops the clock also hides the cards."""

    def __init__(self, app: Host, run: Run, paused: bool = False) -> None:
        self._arcade = Arcade(app.profile, run, partial(opening.take_one_of, app.dealer))
        self._stage = ArcadeStage(app, self._arcade.game.position, run.level)
        super().__init__(app, self._arcade.game, self._arcade, stage=self._stage)
        self._clocked, self._away = self._arcade, paused
        self._score = Glide(rules.score_of(run), rules.score_of(run))
        self._began, self._docked = app.now, -math.inf
        best = app.profile.runs.old.best(run.pace)
        self._lives, self._best = run.lives, best[0].score if best else 0
        self._moved = -math.inf
        self._ending: Ending | None = None
        self.glow = LEVEL_GLOWS[(run.level - 1) % len(LEVEL_GLOWS)]
        self.table.note = self._opening()
        if not paused:
            app.sounds.play("go")

    def _opening(self) -> Note | None:
        run = self._arcade.run
        if rules.ticking(run):
            return None
        text = _("The clock starts with your first move.")
        if run.level == 2:
            text = _("From now on, playing every card that fits will lose. Hold some back.")
        elif not (rules.has_begun(run) or self.app.profile.runs.old.records.ended):
            text = _("Win in time, and the next deal pays double. A wrong card costs seconds.")
        return Note(_("Ready?"), text, "plain")

    @property
    def music(self) -> str:  # type: ignore[override]
        run = self._arcade.run
        heard = self.app.scene is self or self._arcade.following
        return f"level{min(run.level, _TRACKS)}" if heard and not self._arcade.end else ""

    # Time.

    def catch_up(self) -> None:
        if not self._arcade.overtaken:
            return
        going = saved_run(self.app.profile.runs.old)
        if going and going.attempt == self._arcade.run.attempt:
            opening.to_arcade(self.app, ArcadeDeal(going, paused=True))
        else:
            self.app.go(Page.ARCADE, afresh=True)
        self.app.notify(saving.PLAYED_ELSEWHERE)

    def step(self) -> None:
        racing = rules.ticking(self._arcade.run) and not self._arcade.over
        if racing and self.app.scene is self and not self.app.attended:
            self._pause()

    # The view.

    def tools(self) -> Sequence[Choice]:
        return (
            Choice(_("Pause"), self._pause, Do.PAUSE),
            Choice(_("Skip"), self.table.skip, Do.SKIP, idle=not self.table.game.position.stock),
            Choice(_("Give up the deal"), self._ask_to_give_up, Do.NEW),
            Choice(_("Help"), self.open_help, Do.HELP),
        )

    def build(self) -> Box:
        look, layout, run, table = self.look, self.table.layout, self._arcade.run, self.table
        score = round(self._score.at(self.app.now))
        if score != self._score.end:
            self.app.keep_moving()
        swell = math.sin(math.pi * ease_out(self._since(self._began, _SWELL_TIME)))
        kick = round((1 - self._since(self._moved, _KICK_TIME)) * 4) / 20
        beat = self._beat()
        left = self._arcade.seconds_shown / rules.allowance(run.level, run.pace)
        clock = Clock(
            self._arcade.seconds_shown, left, beat, self._since(self._docked, _DOCKED_TIME) < 1
        )
        scoreboard = Scoreboard(run.level, self._lives, score, self._best)
        parts = [
            self._edges(beat),
            instruments.header(look, layout, scoreboard, 1 + round(swell * 8) / 20),
            instruments.clock(look, layout, clock),
            instruments.meter(look, layout, run.level, chain_length(table.game.moves), kick),
        ]
        if self.app.scene is self or self._arcade.over:
            parts.append(instruments.note(look, layout, table.game.position, self._note()))
            return table.build_with(group((0, 0, part) for part in parts), self.tools())
        return group((0, 0, part) for part in parts)

    def highlights(self) -> list[Mark]:
        return [] if self._arcade.over else super().highlights()

    def _note(self) -> Note | None:
        run = self._arcade.run
        if self._arcade.seconds_shown > LAST_SECONDS or run.lives == 1 or self._arcade.over:
            return self.table.note
        text = _("Giving the deal up costs only a life. At 0:00 the run is over.")
        return Note(_("Hurry!"), text, "warning")

    def _edges(self, beat: float) -> Box:
        """Make the window's sides throb in the last seconds, to be seen without looking."""
        if self._arcade.seconds_shown > LAST_SECONDS or self._arcade.over:
            return NOTHING
        return edges(self.look, beat)

    def describe(self) -> str:
        run = self._arcade.run
        total = labelled(_("Score of the run"), number(rules.score_of(run)))
        return sentences(words.NAME, total, super().describe())

    @property
    def why_no_copy(self) -> str:
        if self._arcade.end:
            return ""
        return _("A run cannot be copied while it is on: a copy would have hints and no clock.")

    # Moves.

    def act(self, action: Action) -> None:
        if self._ending:
            self._ending.act(action)
        elif action.name in (Do.BACK, Do.MORE):
            self._pause()
        elif action.name in _NO_HELP:
            text = _("A run has no undo, hints or restart.")
            self.table.tell(Note(_("You are on your own"), text, "plain"))
        else:
            super().act(action)

    def make(self, move: str) -> None:
        self._arcade.play(move)
        self._show(self._arcade.game.at(self.table.game.cursor + len(move)))
        if self._arcade.over:
            self._wind_up()

    def _show(self, game: Game) -> None:
        self.table.show(game)
        self._moved = self.app.now
        total = rules.score_of(self._arcade.run._replace(moves=game.moves))
        if not game.position.won:  # the tally counts the rest
            self.after(self.look.seconds(POINTS_TIME * 0.9), partial(self._count_to, total))

    def _count_to(self, total: int, seconds: float = _COUNT_TIME) -> None:
        if total > self._score.end:  # a play's points may land after the tally's
            self._score = self._score.toward(total, self.app.now, self.look.seconds(seconds))

    def turn_down(self, pile: str, title: str, text: str) -> None:
        before = self._arcade.seconds_shown
        move = stock_move(self.table.game.position) if pile == STOCK else pile
        if self._arcade.refuse(move):
            title = _("That cost {seconds} seconds", seconds=rules.REFUSAL_COST)
            self._stage.docked()
            self._docked = self.app.now
        super().turn_down(pile, title, text)
        self._clock_moved(before)

    # Stopping.

    def _pause(self) -> None:
        if self._arcade.over:
            return
        run, app = self._arcade.run, self.app
        choices = [
            Choice(_("Resume"), stay, Do.PAUSE, primary=True),
            Choice(_("Save and leave"), self.back, key="leave"),
            Choice(_("Settings"), partial(app.go, Page.SETTINGS), key="settings"),
            Choice(_("Give up the deal"), self._ask_to_give_up, Do.NEW),
            Choice(_("End the run"), self._ask_to_end, key="end"),
        ]
        lives = ngettext("{count} life", "{count} lives", run.lives)
        facts = (words.level(run.level), lives, clock_text(self._arcade.seconds_shown))
        app.push(Dialog(app, _("Paused"), joined(" · ", facts), choices))

    def _ask_to_give_up(self) -> None:
        text = _("It costs a life. You keep your points, and get a fresh deal with a full clock.")
        if self._arcade.run.lives == 1:
            text = _("This is your last life, so the run will end.")
        self._confirm(_("Give this deal up?"), text, _("Give up the deal"), self._arcade.give_up)

    def _ask_to_end(self) -> None:
        text = _("Its score so far stands.")
        self._confirm(_("End this run?"), text, _("End the run"), self._arcade.retire)

    def _confirm(self, title: str, text: str, verb: str, do: Callable[[], None]) -> None:
        def go() -> None:
            do()
            self._wind_up().skip()

        choices = [
            Choice(verb, go, primary=True, key="yes"),
            Choice(_("Keep playing"), stay, Do.BACK),
        ]
        if not self._arcade.over:
            self.app.push(Dialog(self.app, title, text, choices))

    # The end of the deal.

    def _wind_up(self) -> Ending:
        self.let_go()
        self.table.playable = False
        self._ending = Ending(
            self.table, self._show_result, _LAST_CARDS_PACE, _BEFORE_THE_PANEL, self._show
        )
        return self._ending

    def _show_result(self) -> None:
        app, arcade, choices = self.app, self._arcade, self.result_choices()
        self._lives = arcade.run.lives - (arcade.fate in (Fate.DEAD_END, Fate.GIVEN_UP))
        if arcade.end:
            self._count_to(arcade.end.score)
            app.sounds.play("over")
            app.push(GameOver(app, arcade, choices))
        elif arcade.following:
            self._count_to(arcade.following.banked, _TALLY_TIME)  # or it gives the tally away
            cleared = arcade.fate is Fate.CLEARED
            app.sounds.play("win" if cleared else "life")
            app.push((Cleared if cleared else LifeLost)(app, arcade, choices))

    def button(self, offer: Offer) -> Choice:
        app, arcade, named = self.app, self._arcade, partial(Choice, offer.text)
        onward = ArcadeDeal(arcade.following or arcade.run)
        return {
            Next.NEW_DEAL: named(partial(opening.to_arcade, app, onward), Do.NEW),
            NEW_RUN: named(partial(opening.open_run, app), Do.NEW),
            Next.REVIEW: named(partial(app.go, ReviewOf(arcade.game)), key="review", stays=True),
        }.get(offer.leads_to) or super().button(offer)
