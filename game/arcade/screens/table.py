"""One table of a run on screen, with its clock, its pot, its twist and the tools."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.arcade import run as playing
from game.arcade import words
from game.arcade.facts import TABLES, Run, RunLog
from game.arcade.mode import Fate, TableMode
from game.arcade.run import rival_at
from game.arcade.screens import instruments, lines, opening, table_notes, tool_effects
from game.arcade.screens.clocked import ClockedScene
from game.arcade.screens.instruments import LAST_SECONDS, Clock, Scoreboard
from game.arcade.screens.keys import FIRST_TOOL, PAUSE, SECOND_TOOL
from game.arcade.screens.run_over import RunOver
from game.arcade.screens.stage import POINTS_TIME, RunStage
from game.arcade.tools import EXTRA_PASS, NO_TARGET, SWAP, TOOLS, Tool
from game.arcade.twists import STAKES
from game.engine.cards import Card
from game.engine.history import Game
from game.engine.rules import stock_move
from game.engine.score import chain_length
from game.i18n.figures import clock_text
from game.i18n.message import _, joined, labelled, number, sentences
from game.modes import routes
from game.ui.art.theme import HEADING, XS
from game.ui.drawing.timing import Glide, ease_out
from game.ui.input.bindings import Do
from game.ui.input.controls import Action, Pointer
from game.ui.scene import Host
from game.ui.scenes.dialog import Dialog, stay
from game.ui.scenes.ending import Ending
from game.ui.table import narration
from game.ui.table.layout import STOCK
from game.ui.table.panels import Note
from game.ui.widgets.basics import paragraph
from game.ui.widgets.box import MIDDLE, NOTHING, Box, column, group
from game.ui.widgets.buttons import Choice
from game.ui.widgets.view import Mark


class Pause(Dialog):
    """Shows how a run stands, under any friend's score to beat."""

    def __init__(self, app: Host, run: Run, facts: str, choices: Sequence[Choice]) -> None:
        theirs = rival_at(run, TABLES)
        self._aim = "" if theirs is None else _("To beat: {score}", score=number(theirs))
        repeat = lines.REPEAT if app.profile[RunLog].is_a_repeat(run) else ""
        self._lines = facts, lines.seed(run), lines.friend(run, run.number), repeat
        title = _("Paused") if run.touched else words.NAME
        super().__init__(app, title, sentences(self._aim, *self._lines), choices)

    def body(self, width: int) -> Box:
        look, theme = self.look, self.look.theme
        aim = [paragraph(look, self._aim, width, HEADING, theme.gold, MIDDLE)] if self._aim else []
        rest = (
            paragraph(look, line, width, colour=theme.muted, align=MIDDLE)
            for line in self._lines
            if line
        )
        return column([*aim, *rest], look.px(XS))


_LAST_CARDS_PACE, _AFTER_A_CLEAR, _AFTER_A_LOSS = 0.11, 0.7, 1.5
_COUNT_TIME, _SWELL_TIME, _DOCKED_TIME, _KICK_TIME = 0.4, 0.9, 0.5, 0.2
_ROOM_FOR_A_TALL_STRIP = 700  # units of text
_NO_HELP = (Do.UNDO, Do.REDO, Do.HINT, Do.REWIND, Do.RESTART)
# For the two tools that can be held. A gamepad has no other use for its shoulders here.
_TOOL_KEYS, _TOOL_BUTTONS = (FIRST_TOOL, SECOND_TOOL), (Do.UNDO, Do.REDO)


class RunTableScene(ClockedScene):
    """Plays one table of a run. Anything that stops the clock also hides the cards."""

    shows_notices = True
    mode: TableMode

    def __init__(self, app: Host, run: Run, paused: bool = False) -> None:
        mode = TableMode(app.profile, run)
        self._pays = STAKES[run.stake].pays * run.multiplier
        self._stage = RunStage(app, mode.game.position, self._pays)
        super().__init__(app, mode, stage=self._stage)
        self._sat = run  # the header keeps to it, so as not to give the tally away
        self._clocked, self._away = mode, paused
        self._pot = Glide(playing.pot_of(run), playing.pot_of(run))
        self._began = app.now
        self._docked = self._moved = -math.inf
        self._uses: list[str] = []  # of the tool that waits for a target
        self._buttons: tuple[object, Sequence[Choice]] = None, ()
        self._ending: Ending | None = None
        self._aim = table_notes.aim(app.profile[RunLog], run)
        self.glow = lines.glow(run)
        if not paused:
            app.sounds.play("go")

    @property
    def music(self) -> str:  # type: ignore[override]
        return lines.music(self._sat) if self.app.scene is self and not self.mode.run.over else ""

    # Time.

    def catch_up(self) -> None:
        if self.mode.overtaken:
            opening.follow(self.app, self.mode.run)

    def step(self) -> None:
        if self.app.scene is self and not self.app.attended:
            self._pause()

    # The view.

    def toolbar(self) -> Sequence[Choice]:
        held = "" if self.mode.over else self.mode.run.tools
        same = (held, tuple(self._uses), self.table.game.position, self.look.device)
        if self._buttons[0] != same:
            self._buttons = same, self._targets() if self._uses else self._toolbar(held)
        return self._buttons[1]

    def _toolbar(self, held: str) -> list[Choice]:
        keys = _TOOL_BUTTONS if self.look.device == "pad" else _TOOL_KEYS
        tools = [
            Choice(
                TOOLS[letter].name,
                self._take_first if nth == 0 else self._take_second,
                keys[nth],
                primary=True,
                key=f"tool:{nth}",
            )
            for nth, letter in enumerate(held)
        ]
        return [
            *tools,
            Choice(_("Skip"), self.hand.skip, Do.SKIP, idle=not self.table.game.position.stock),
            Choice(_("Pause"), self._pause, PAUSE),
            Choice(_("Give up"), self._ask_to_give_up, Do.NEW),
        ]

    def _targets(self) -> list[Choice]:
        """Offer each use as a button, since a King may be buried. Swap's are all in reach."""
        position = self.table.game.position
        uses = [use for use in self._uses if use[0] != SWAP.letter]
        return [
            *(
                Choice(
                    table_notes.target_name(position, use), partial(self._use, use), key=use.lower()
                )
                for use in uses
            ),
            Choice(_("Cancel"), self._put_back, Do.BACK),
        ]

    def build(self) -> Box:
        look, run, table = self.look, self._sat, self.table
        layout = table.layout
        pot = round(self._pot.at(self.app.now))
        if pot != self._pot.end:
            self.app.keep_moving()
        swell = math.sin(math.pi * ease_out(self._since(self._began, _SWELL_TIME)))
        kick = round((1 - self._since(self._moved, _KICK_TIME)) * 4) / 20
        beat, seconds = self._beat(), self.mode.seconds_shown
        whole = max(run.clock * playing.STRETCH[run.pace], run.seconds)
        clock = Clock(seconds, seconds / whole, beat, self._since(self._docked, _DOCKED_TIME) < 1)
        board = Scoreboard(run.number, run.lives, run.banked, pot, run.multiplier, self._aim)
        hurry = seconds <= LAST_SECONDS and not self.mode.over
        parts = [
            instruments.edges(look, beat) if hurry else NOTHING,
            instruments.header(look, layout, board, 1 + round(swell * 8) / 20),
            instruments.clock(look, layout, clock),
            instruments.meter(look, layout, self._pays, chain_length(table.game.moves), kick),
        ]
        if self.app.scene is self or self.mode.over:
            position = table.game.position
            parts.append(instruments.note(look, layout, position, self._note()))
            parts = [table.build(group((0, 0, part) for part in parts), self.footer())]
            parts += [tool_effects.tags(look, layout, position, self._uses)] if self._uses else []
        return group((0, 0, part) for part in parts)

    def highlights(self) -> list[Mark]:
        return [] if self.mode.over else super().highlights()

    def _note(self) -> Note | None:
        told = None if self.mode.stuck and not self._uses else self.table.note
        if self.app.notice and self.app.scene is self and not self._uses:
            return Note(_("Notice"), self.app.notice, "plain")
        return told or table_notes.standing_note(self.mode, not self.app.profile[RunLog].ended)

    def describe(self) -> str:
        run, note = self.mode.run, self._note()
        return sentences(
            self._facts(),
            labelled(words.POT, number(playing.pot_of(run))),
            labelled(words.BANK, number(run.banked)),
            labelled(_("Multiplier"), words.multiplied(run.multiplier)),
            self._aim,
            *(note[:2] if note else ()),
            joined(", ", (TOOLS[letter].name for letter in run.tools)),
            narration.cards(self.table.game),
            narration.gaps(self.table.game.position, self.mode.known(self.table.game.position)),
        )

    def _facts(self) -> str:
        time = clock_text(self.mode.seconds_shown)
        return joined(
            " · ", (words.table_of_ten(self._sat.number), words.lives(self._sat.lives), time)
        )

    @property
    def why_no_copy(self) -> str:
        return "" if self.mode.run.over else lines.NO_COPY

    # Moves.

    def act(self, action: Action) -> None:
        if self._ending:
            self._ending.act(action)
        elif (
            action.name == Do.MORE
            or (action.name == Do.BACK and not self._uses)
            or (self._uses and action.name == PAUSE)
        ):
            self._pause()
        elif self._uses and action.name in (*_TOOL_KEYS, *_TOOL_BUTTONS):
            if not action.repeat:
                self._press_again((*_TOOL_KEYS, *_TOOL_BUTTONS).index(action.name) % 2)
        elif action.name in _NO_HELP and all(action.name != c.action for c in self.toolbar()):
            text = _("A run has no undo, hints or restart.")
            self.table.tell(Note(_("You are on your own"), text, "plain"))
        elif not (action.repeat and action.name in _TOOL_BUTTONS):
            super().act(action)

    def point(self, pointer: Pointer) -> None:
        table = self.table
        tile = self._uses and table.strip.at(pointer.at, table.layout, table.game.position)
        if pointer.kind == "press" and isinstance(tile, Card):
            self._use_on(tile)
        else:
            super().point(pointer)

    def make(self, move: str) -> None:
        cursor = self.table.game.cursor
        self.mode.play(move)
        self._show(self.mode.game.at(cursor + len(move)))
        self._after_a_move()

    def _show(self, game: Game) -> None:
        self.table.show(game)
        self._moved = self.app.now
        pot = playing.pot_of(self._sat._replace(moves=game.moves))
        self.after(self.look.seconds(POINTS_TIME * 0.9), partial(self._count_to, pot))

    def _count_to(self, pot: int) -> None:
        self._pot = self._pot.toward(pot, self.app.now, self.look.seconds(_COUNT_TIME))

    def _after_a_move(self) -> None:
        if self.mode.over:
            self._wind_up()
        elif self.mode.stuck and (note := self._note()):
            self.app.say(sentences(note.title, note.text), interrupt=False)

    def turn_down(self, pile: str, title: str, text: str) -> None:
        before = self.mode.seconds_shown
        move = stock_move(self.table.game.position) if pile == STOCK else pile
        if self.mode.refuse(move):
            title = _("That cost {seconds} seconds", seconds=playing.REFUSAL_COST)
            self._stage.docked()
            self._docked = self.app.now
        super().turn_down(pile, title, text)
        self._clock_moved(before)

    # Tools.

    def _take_first(self) -> None:
        self._take_up(self.mode.run.tools[0])

    def _take_second(self) -> None:
        self._take_up(self.mode.run.tools[1])

    def _take_up(self, letter: str) -> None:
        """Use a tool, or first ask for its target, or for a yes if it costs time."""
        tool, uses = TOOLS[letter], self.mode.uses(letter)
        if not uses:
            self.app.sounds.play("refuse")
            self.table.tell(table_notes.no_use(self.mode, tool))
        elif uses[0][1] == NO_TARGET and not self._cuts_the_clock(tool):
            self._use(uses[0])
        else:
            self._uses, self.table.previews = uses, False
            self.app.sounds.play("lift")
            self.table.tell(table_notes.aiming(self.mode, uses))
            self.changed()
            self.focus = uses[0][1] if tool is SWAP else uses[0].lower()
            if self.focused:
                self.app.say(self.focused.control.says, interrupt=False)

    def _press_again(self, nth: int) -> None:
        """Take a tool's own key as the yes that it waits for, or else put the tool back."""
        if self._uses == [self.mode.run.tools[nth : nth + 1] + NO_TARGET]:
            self._use(self._uses[0])
        else:
            self._put_back()

    def _cuts_the_clock(self, tool: Tool) -> bool:
        run = self.mode.run
        return tool.leaves is not None and tool.leaves * playing.STRETCH[run.pace] < run.seconds

    def _use_on(self, card: Card | None) -> None:
        position = self.table.game.position
        aimed = (use for use in self._uses if tool_effects.target_of(position, use) == card)
        if card and (use := next(aimed, None)):
            self._use(use)
        else:
            self.app.sounds.play("refuse")
            self.table.tell(table_notes.aiming(self.mode, self._uses))

    def _put_back(self) -> None:
        self._uses, self.table.note, self.table.previews, self.focus = [], None, True, STOCK

    def _use(self, use: str) -> None:
        before, cursor, tool = self.table.game.position, self.table.game.cursor, TOOLS[use[0]]
        self._put_back()
        self.mode.play(use)
        game = self.mode.game.at(cursor)
        self.table.jump(game)
        self._stage.add(0, tool_effects.TOOL_TIME, tool_effects.flourish(before, use))
        self.app.sounds.play(f"tool_{tool.id}")
        self.app.say(sentences(tool.name, narration.cards(game)))
        if tool is EXTRA_PASS:
            self.table.tell(table_notes.pass_added())
        self._after_a_move()

    # Stopping.

    def _pause(self) -> None:
        if self.mode.over:
            return
        app, run = self.app, self.mode.run
        choices = [
            Choice(_("Resume") if run.touched else _("Play"), stay, PAUSE, primary=True),
            Choice(_("Save and leave"), self.back, key="leave"),
            Choice(_("Settings"), partial(app.go, routes.SETTINGS), key="settings"),
            Choice(_("Help"), self.open_help, key="help"),
            Choice(_("End the run"), self._ask_to_end, key="end"),
        ]
        app.push(Pause(app, run, self._facts(), choices))

    def _ask_to_give_up(self) -> None:
        text = _("It costs a life and the pot. Your bank is safe.")
        if self.mode.run.lives == 1:
            text = _("This is your last life, so the run will end.")
        self._confirm(_("Give this table up?"), text, _("Give up"), self.mode.give_up)

    def _ask_to_end(self) -> None:
        text = _("Your bank is your score. The pot is lost.")
        self._confirm(_("End this run?"), text, _("End the run"), self.mode.retire)

    def _confirm(self, title: str, text: str, verb: str, do: Callable[[], None]) -> None:
        def go() -> None:
            do()
            self._wind_up().skip()

        choices = [
            Choice(verb, go, primary=True, key="yes"),
            Choice(_("Keep playing"), stay, Do.BACK),
        ]
        if not self.mode.over:
            self.app.push(Dialog(self.app, title, text, choices))

    # The end of the table.

    def _wind_up(self) -> Ending:
        assert self.mode.outcome is not None
        self.let_go()
        self._put_back()
        self.table.playable = False
        cleared = self.mode.outcome.fate is Fate.CLEARED
        if not cleared:
            self.app.sounds.play("life")
        pause = _AFTER_A_CLEAR if cleared else _AFTER_A_LOSS
        self._ending = Ending(self.table, self._go_on, _LAST_CARDS_PACE, pause, self._show)
        return self._ending

    def _go_on(self) -> None:
        assert self.mode.outcome is not None
        if self.mode.run.over:
            run = self.mode.run
            self._sat = self._sat._replace(lives=run.lives, banked=run.banked, multiplier=1)
            self.scheduler.clear()
            self._pot = Glide(0, 0)
            self.app.push(RunOver(self.app, self.mode.run, self.mode.outcome))
        else:
            opening.show_run(self.app, self.mode.run, outcome=self.mode.outcome)
