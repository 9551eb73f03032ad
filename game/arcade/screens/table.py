"""The table of a run: the cards, chips × mult, the meter and the shelf of charms."""

import math
from collections.abc import Iterator, Sequence
from functools import partial, reduce
from itertools import zip_longest

import pygame

from game.arcade import chains, words
from game.arcade import run as rules
from game.arcade.charms import CHARMS, CUT, Chain, kings_in
from game.arcade.dealing import TABLES
from game.arcade.facts import Run
from game.arcade.mode import RunMode, game_of
from game.arcade.scoring import Cashing
from game.arcade.screens import art, board, opening
from game.arcade.screens.scene import RunScene
from game.arcade.screens.tally import Spots, Tally
from game.coach.techniques.policies import fitting
from game.engine.cards import Card
from game.engine.names import rank_name
from game.engine.rules import RESERVES, is_stuck
from game.i18n.message import _, joined, labelled, ngettext, number, sentences
from game.ui.art.theme import RADIUS, S
from game.ui.drawing.timing import Steps
from game.ui.input.bindings import CARD_KEYS, Do, prompt
from game.ui.input.controls import Action, Pointer
from game.ui.scene import Host
from game.ui.scenes.dialog import confirm
from game.ui.scenes.table_scene import TableScene
from game.ui.table import narration, panels
from game.ui.table.layout import Layout
from game.ui.table.panels import Note
from game.ui.widgets import basics
from game.ui.widgets.arrange import group, row
from game.ui.widgets.box import NOTHING, Box, Control, Placed, controlled, faded
from game.ui.widgets.buttons import Choice
from game.ui.widgets.view import Mark

_BOSS_FELT = "#6a0a2c"
_FELTS = ("#3a0a72", "#121c80", "#03405c", "#560852")  # two tables each
_LAST_CARDS, _AFTER_THE_END, _POLL = 0.14, 0.7, 0.05  # seconds
_CHIPS = _("Each card doubles the last. Play them in a row, and each adds its rank to the chips.")
_MULT = _("Each card adds 1 to the mult, up to 4. A draw cashes the chain.")
_TARGET = _("Reach the target to keep your lives. Clear the table to double its score.")
_ON_YOUR_OWN = Note(_("You are on your own"), _("A run has no undo, hints or restart."), "plain")
_CARRIED_OVER = Note(
    _("Runs have changed"),
    _("This table has no target. After it, pick the charms that you are owed."),
)
_NO_HELP = (Do.UNDO, Do.REDO, Do.HINT, Do.REWIND, Do.RESTART)


class RunTable(RunScene, TableScene):
    """Plays one table. The screen trails the saved run by the last cards and the tally."""

    mode: RunMode

    def __init__(self, app: Host, run: Run) -> None:
        mode = RunMode(app.profile, run)
        stage = board.RunStage(app, mode.game.position)
        super().__init__(app, mode, board.room_for_shelf(app.look), stage)
        self._moves_shown = len(run.moves)
        self._boss, level = rules.boss_of(run), min(run.number - 1, TABLES - 1) // 2
        self.glow, self.music = (
            _BOSS_FELT if run.boss or run.won else _FELTS[level],
            f"level{level + 1}",
        )
        cashed = (rules.cashing_of(run, chain).score for chain in self._on_show.cashed)
        self._tally = Tally(self, sum(cashed), run.target)
        self._hovered = ""
        self.table.strip.foresee = self._foresee
        self.table.strip.lane_area = lambda layout: board.areas(self.table.look, layout).lane
        if run.boss and not run.moves:
            app.sounds.play("boss")
            self.table.stage.add(0, board.ENTRANCE_TIME, partial(board.entrance, self._boss))

    @property
    def run(self) -> Run:
        return self.mode.run

    @property
    def _on_show(self) -> chains.Sitting:
        return self.mode.sittings[self._moves_shown]

    @property
    def _chain(self) -> Cashing:
        """The chain being made, as it would score now."""
        chain = self._on_show.chain
        ended = self.mode.over and self._moves_shown == len(self.mode.at_table.moves)
        return rules.cashing_of(self.mode.at_table, Chain() if ended else chain)

    # The view.

    def toolbar(self) -> Sequence[Choice]:
        return (
            Choice(_("Skip"), self.hand.skip, Do.SKIP, idle=not self.table.game.position.stock),
            Choice(_("End the table"), self._ask_to_end, Do.NEW),
            Choice(_("Menu"), self.back, Do.BACK),
        )

    def build(self) -> Box:
        table, run, tally, over = self.table, self.mode.at_table, self._tally, self.mode.over
        table.under, table.stage.shake = board.room_for_shelf(self.look), tally.shaking()
        table.also_fit = self.mode.also_fit
        look, layout, chain = table.look, table.layout, self._chain
        areas = board.areas(look, layout)
        lives = 0 if run.won else run.lives if tally.busy else self.run.lives
        parts = [
            board.title(look, areas.title, run.number, lives, self._tags()),
            board.meter(look, areas.meter, tally.score, chain.score, run.target),
            (0, 0, table.following()),
            self._aside(layout._replace(note=areas.note)),
            tally.sum(areas.sum, chain),
        ]
        footer = list(self._shelf(areas, tally.cashing or chain))
        if not over:
            choices = tuple(self.toolbar())
            buttons, _gap = panels.toolbar(look, layout._replace(footer=areas.buttons), choices, 0)
            footer += (0, 0, buttons), board.lane_name(look, layout, areas.lane)
        spots = ((x + min(wide, high) // 2, y + high // 2) for x, y, wide, high in areas.places)
        charms = dict(zip(rules.shelf(run.charms), spots, strict=False))
        pop_up = tally.pop_up(Spots(areas.sum, areas.meter[:2], layout.foundation, charms))
        return group([(0, 0, table.build(group(parts), group(footer))), *self._bubble(), *pop_up])

    def highlights(self) -> list[Mark]:
        return [] if self.mode.over else super().highlights()

    def _tags(self) -> tuple[str, ...]:
        run = self.mode.at_table
        theirs = run.rival[len(run.tables) : len(run.tables) + 1]
        aim = (_("To beat: {score}", score=number(score)) for score in theirs)
        name = _("At stake") if run.won else _("Score")
        return words.STAKES[run.stake], labelled(name, number(run.score)), *aim

    def _shelf(self, areas: board.Areas, chain: Cashing) -> Iterator[Placed]:
        """Place the charms. One glows while the chain would fire it."""
        look, run, ready = self.look, self.mode.at_table, self.mode.bent_moves
        firing = {step.charm for step in chain.steps}
        for (x, y, *size), charm in zip_longest(areas.places, rules.shelf(run.charms)):
            if charm is None:
                yield x, y, art.empty_place(look, *size)
                continue
            box = art.plaque(look, charm, run.charms.count(charm), *size, charm in firing)
            box = box if charm in rules.awake(run) else faded(box, 0.35)
            says = sentences(*self._about(charm)[:2])
            control = Control(f"charm:{charm}", says, partial(self._use, charm), look.px(RADIUS))
            yield x, y - look.px(S) * (charm == self._tally.firing), controlled(box, control)
            if charm in ready:
                key = prompt(look, self.mode.key_for(ready[charm])) or "!"
                text, theme = joined(" ", (key, "•" * self._uses_left(charm))), look.theme
                yield x, y, basics.tag(look, text, theme.mint, theme.ink, room=size[1] * 0.7)

    def _aside(self, layout: Layout) -> Placed:
        """Place the note, or else the Queen or the King."""
        (x, y, width, height), boss = layout.note, self._boss
        if note := self._note():
            return 0, 0, panels.note(self.table.look, layout._replace(compact=True), note)
        return (
            x,
            y,
            board.boss_note(self.look, boss, width, height, boss.name) if boss.id else NOTHING,
        )

    def _note(self) -> Note | None:
        attended = self._hovered if self.look.device == "mouse" else self.focus
        control, _colon, charm = attended.partition(":")
        if control == "charm" and not self.mode.over:
            return self._about(charm)
        return self.table.note or self._warning_note() or self._lesson()

    def _about(self, charm: str) -> Note:
        run, its = self.mode.at_table, CHARMS[charm]
        text = labelled(its.when, words.effect(its, run.charms.count(charm)))
        if charm not in rules.awake(run):
            text = self._boss.rule
        elif left := self._uses_left(charm):
            text = sentences(text, ngettext("{count} use left", "{count} uses left", left))
        return Note(its.name, text, "plain")

    def _uses_left(self, charm: str) -> int:
        """Count a charm's uses left at this table, or return 0 if they have no limit."""
        bend = CHARMS[charm].bend
        return int(bend.uses) - self._on_show.uses_of(charm) if bend and bend.uses < math.inf else 0

    def _warning_note(self) -> Note | None:
        """Warn if one more card would make the chain worth less."""
        if not self.mode.over and (fits := fitting(self._on_show.position)):
            longer = self._after(fits[0])[1].score
            if longer < self._chain.score:
                text = _("One more card would make it {score}.", score=number(longer))
                return Note(_("This chain is at its best"), text, "warning")
        return None

    def _lesson(self) -> Note | None:
        """Teach the scoring at a run's first table, one sentence at a time."""
        sitting, run = self._on_show, self.mode.at_table
        if not run.target:
            return _CARRIED_OVER
        if run.number > 1 or self.mode.over:
            return None
        if not sitting.chains:
            return Note(_("Make a chain"), _CHIPS)
        if not sitting.cashed:
            return Note(words.chips_by_mult(self._chain), _MULT)
        last = words.chips_by_mult(rules.cashing_of(run, sitting.cashed[-1]))
        return Note(labelled(_("Last chain"), last), _TARGET)

    def _after(self, moves: str) -> tuple[int, Cashing]:
        """Return what some moves would cash on the way, and the chain that they would make."""
        run, now = self.mode.at_table, self._on_show
        then = reduce(partial(chains.play, charms=rules.awake(run)), moves, now)
        cashed = (rules.cashing_of(run, chain).score for chain in then.cashed[len(now.cashed) :])
        return sum(cashed), rules.cashing_of(run, then.chain)

    def _foresee(self, card: Card) -> str:
        cashed, chain = self._after(self.mode.takes(self._on_show.position)[card])
        first = _("That cashes {score} first.", score=number(cashed)) if cashed else ""
        return sentences(first, labelled(_("Chain"), words.chips_by_mult(chain)))

    def _bubble(self) -> Iterator[Placed]:
        """Show, over a tile that is pointed at, what cashing there would score."""
        table, look, position = self.table, self.look, self.table.game.position
        if isinstance(card := table.tile_pointed(), Card) and card in self.mode.takes(position):
            cashed, chain = self._after(self.mode.takes(self._on_show.position)[card])
            first = art.pill(look, f"+{cashed}", look.px(18), look.theme.gold, look.theme.ink)
            then = art.pill(look, words.chips_by_mult(chain), look.px(18), look.theme.button)
            box = row([first, then] if cashed else [then], look.px(2))
            tile = table.strip.slots(table.layout, position).rect(card)
            spot = pygame.Rect(0, 0, *box[:2]).move_to(midbottom=tile.midtop).move(0, -look.px(S))
            yield *spot.clamp(0, 0, look.width, look.height).topleft, box

    def describe(self) -> str:
        run, position, note = self.mode.at_table, self.table.game.position, self._note()
        return sentences(
            joined(", ", (words.table(run.number), words.lives(run.lives), *self._tags())),
            labelled(self._boss.name, self._boss.rule) if run.boss else "",
            self._standing(),
            *(note[:2] if note else ()),
            narration.cards(self.table.game),
            narration.gaps(position, self.mode.known(position)),
            joined(", ", (CHARMS[charm].name for charm in rules.shelf(run.charms))),
        )

    def _standing(self) -> str:
        run, chain = self.mode.at_table, self._chain
        score = rules.table_score(run, self._on_show._replace(chain=Chain()))
        made = labelled(_("Chain"), words.cashed(chain)) if chain.chain.ranks else ""
        return sentences(words.reached(score, run.target), made)

    # Input.

    def act(self, action: Action) -> None:
        if self.mode.over:
            if not action.repeat and action.name not in (*CARD_KEYS, Do.TAKE, Do.ACCEPT, CUT):
                self._go_on()
        elif action.name == CUT and CUT in self.mode.bent_moves.values():
            self.make(CUT)
        elif action.name in _NO_HELP:
            self.table.tell(_ON_YOUR_OWN)
        else:
            super().act(action)

    def ask(self, moves: str, pile: str) -> None:
        """Make a move. If the rules refuse a pile's card, a charm may allow it."""
        kings = [RESERVES[place] for place in kings_in(self._on_show.position)]
        key = kings[0] if moves in kings else moves  # one King is as good as another
        bent = (move for move in self.mode.bent_moves.values() if self.mode.key_for(move) == key)
        super().ask(next(bent, moves) if self.mode.objection(moves[0]) else moves, pile)

    def point(self, pointer: Pointer) -> None:
        under = self.view.target_at(pointer.at)
        if (key := under.control.key if under else "") != self._hovered:
            self._hovered = key
            self.changed()
        if not self.mode.over:
            super().point(pointer)

    def _use(self, charm: str) -> None:
        if move := self.mode.bent_moves.get(charm):
            self.make(move)
        else:
            self.table.tell(self._about(charm))

    def make(self, moves: str) -> None:
        self.mode.play(moves)
        self._show(self._moves_shown + len(moves))
        if self.mode.over:
            self.scheduler.run(self._wind_up())
        else:
            self.app.say(self._standing(), interrupt=False)

    def _show(self, moves: int) -> None:
        """Bring the screen up to that many moves, and start counting whatever they cashed."""
        before, self._moves_shown = self._on_show, moves
        self.table.show(game_of(self.mode.at_table, moves))
        for chain in self._on_show.cashed[len(before.cashed) :]:
            self._cash(chain)
        if len(self._on_show.position.foundation) > len(before.position.foundation):
            self._tally.kick()
        for king, place in chains.burnt(before.position, self._on_show.position):
            self.table.stage.add(0, board.BURN_TIME, partial(board.burnt, king, place))

    def _cash(self, chain: Chain) -> None:
        cashing = rules.cashing_of(self.mode.at_table, chain)
        self._tally.cash(cashing)
        self.app.say(labelled(_("Cashed"), words.cashed(cashing)), interrupt=False)

    # The end of the table.

    def _ask_to_end(self) -> None:
        def end() -> None:
            self.mode.end()
            self.scheduler.run(self._wind_up())

        run = self.mode.at_table
        score = rules.table_score(run, self._on_show)
        cost = _("That halves your score.") if run.won else _("That costs a life.")
        text = sentences(words.reached(score, run.target), cost if score < run.target else "")
        end_it = Choice(_("End the table"), end, primary=score >= run.target, key="end")
        confirm(self.app, _("End this table?"), text, end_it, _("Keep playing"))

    def _wind_up(self) -> Steps:
        """Play the last cards out, count the last chain, and go on."""
        self.let_go()
        self.table.playable = False
        while self._moves_shown < len(self.mode.at_table.moves):
            yield self.look.seconds(_LAST_CARDS)
            self._show(self._moves_shown + 1)
        if self._on_show.chain.ranks:
            self._cash(self._on_show.chain)
        position, theme = self._on_show.position, self.look.theme
        if position.won:
            self._tally.clear(self._boss.clearing)
        elif is_stuck(position):
            buried = _("Every {rank} is buried", rank=rank_name(position.needed))
            self._tally.announce(buried, theme.warning, "lost")
        if not self.run.passed[-1]:
            self._tally.announce(_("Short of the target"), theme.warning, "life")
        elif self._boss.id:
            self._tally.announce(_("{name} bows to you", name=self._boss.name), theme.gold, "badge")
        while self._tally.busy:
            yield _POLL
        yield _AFTER_THE_END
        while self.app.scene is not self:
            yield _POLL
        self._go_on()

    def _go_on(self) -> None:
        opening.show_run(self.app, self.run)
