"""The screen between two tables: the tally, Double or Quits, and the choice of the next table."""

import math
from collections.abc import Callable
from functools import partial

from game.arcade import run as playing
from game.arcade import saved, words
from game.arcade.facts import DECIDING, PICKING, TABLES, Run, RunLog
from game.arcade.mode import Fate, Outcome, TableMode
from game.arcade.offers import KINDS, offers, risk
from game.arcade.screens import choice_parts as parts
from game.arcade.screens import instruments, keys, lines, offer_cards, opening
from game.arcade.screens.choice_parts import Answer
from game.arcade.screens.pot import DOUBLE_TIME, SPILL_TIME, Pot
from game.arcade.screens.run_over import RunOver
from game.arcade.screens.solution import RunSolutionScene
from game.arcade.screens.tool_effects import emblem
from game.arcade.table import Table
from game.arcade.tools import TOOLS
from game.arcade.twists import TWISTS
from game.i18n.message import _, joined, labelled, number, sentences
from game.modes import routes
from game.modes.routes import Route
from game.ui.art.theme import (
    ARCADE,
    BODY,
    RADIUS,
    SMALL,
    TITLE,
    XS,
    L,
    M,
    S,
    Theme,
)
from game.ui.drawing.timing import ease_out, mix, overshoot
from game.ui.input.bindings import CARD_KEYS, Do
from game.ui.input.controls import Action, Pointer
from game.ui.scene import Host, Scene
from game.ui.scenes.dialog import Dialog, stay
from game.ui.widgets import basics
from game.ui.widgets.box import (
    END,
    MIDDLE,
    NOTHING,
    START,
    Box,
    Control,
    column,
    controlled,
    faded,
    grid,
    group,
    row,
    share,
    sized,
    within,
)
from game.ui.widgets.buttons import Choice, links
from game.ui.widgets.pages import page_width, scroller
from game.ui.widgets.view import Mark

_ENTER_TIME, _LEAVE_TIME = 0.35, 0.5
# Seconds. No answer is heard this soon, nor until the keys that were racing the clock have paused.
_LEAST_WAIT, _QUIET = 1.2, 0.8
_RACING = {*CARD_KEYS, Do.ACCEPT}
_PICKS = (Do.PLAY_1, Do.PLAY_2, Do.PLAY_3)
_ANSWER_FIRST = "answer first"  # the topic of a notice that an answer makes untrue


class RunChoiceScene(Scene):
    """Asks Double or Quits after a clear, and then which table. No clock runs here."""

    def __init__(self, app: Host, run: Run, outcome: Outcome | None = None) -> None:
        super().__init__(app)
        self.run, self._outcome = run, outcome
        self.glow = lines.glow(outcome.before if outcome else run)
        self._asked = run  # as it stood before any answer
        self._tables: tuple[Table, ...] = ()
        pot = self._pot = Pot(self, run, outcome)
        self._listens_at = max(pot.counted_at, app.now + _LEAST_WAIT) if outcome else app.now
        self._listening = not outcome
        self.jobs.start("offers", offers(run.seed, run.stake, run.number), self._offered)

    @property
    def theme(self) -> Theme:
        return ARCADE

    @property
    def help_route(self) -> Route:
        return routes.HELP(TableMode.help_chapter)

    @property
    def music(self) -> str:  # type: ignore[override]
        """The music, which stops while the question hangs."""
        return "" if self.run.stage == DECIDING else lines.music(self.run)

    @property
    def takes_digits(self) -> bool:
        return True

    @property
    def why_no_copy(self) -> str:
        return "" if self.run.over else lines.NO_COPY

    def _offered(self, tables: tuple[Table, ...]) -> None:
        self._tables = tables
        self._focus_first()

    # Listening.

    def step(self) -> None:
        if not self._listening and self.app.now >= self._listens_at:
            self._listening = True
            self._focus_first()
            self.app.redraw()
            if self.run.stage == DECIDING:
                self.app.sounds.play("ask")
            if self.look.settings.speech and self.focused:
                self.app.say(self.focused.control.says, interrupt=False)

    def next_due(self) -> float:
        return min(super().next_due(), math.inf if self._listening else self._listens_at)

    def _focus_first(self) -> None:
        self.focus = (
            "quits"
            if self.run.stage == DECIDING
            else playing.open_kinds(self.run)[0]
            if not self.run.over
            else ""
        )

    def shown(self) -> None:
        if self.run.over:  # another dialog has taken the place of its result
            self.back()

    def catch_up(self) -> None:
        if not self.run.over and saved.is_overtaken(self.app.profile[RunLog], self.run):
            opening.follow(self.app, self.run)

    def act(self, action: Action) -> None:
        do, deciding = action.name, self.run.stage == DECIDING
        quits = do == keys.QUITS or (do == Do.HINT and self.look.device == "pad")
        if not self._listening:
            if do in _RACING:
                self._listens_at = max(self._listens_at, self.app.now + _QUIET)
        elif do == Do.SPACE or (action.repeat and do in _RACING):
            pass  # it drew cards a moment ago, so it never answers
        elif deciding and (quits or do == Do.DRAW):
            (self._quits if quits else self._double)()
        elif do in _PICKS and self._tables:
            self._pick(self._tables[_PICKS.index(do)])
        else:
            super().act(action)

    def point(self, pointer: Pointer) -> None:
        if self._listening:
            super().point(pointer)
        elif pointer.kind == "press":
            self._listens_at = max(self._listens_at, self.app.now + _QUIET)

    # Choosing.

    def _quits(self) -> None:
        self._pot.banked_at = self.app.now
        self._answer(playing.quits(self.run), "bank")

    def _double(self) -> None:
        self._pot.doubled_at = self.app.now
        self._answer(playing.double(self.run), "double")

    def _answer(self, run: Run, sound: str) -> None:
        self.run = saved.save(self.app.profile, run)
        self._focus_first()
        self.app.take_back_notice(_ANSWER_FIRST)
        self.changed()
        self.app.sounds.play(sound)
        self.app.say(sentences(*self._heading(), self._standing()))
        if focused := self.focused:
            self._reveal(focused)
            self.app.say(focused.control.says, interrupt=False)

    def _pick(self, table: Table) -> None:
        if self.run.stage == DECIDING:
            self.app.sounds.play("refuse")
            self.app.notify(_("First choose Double or Quits."), _ANSWER_FIRST)
        elif table.kind in playing.open_kinds(self.run):
            opening.show_run(self.app, saved.save(self.app.profile, playing.sit(self.run, table)))

    def _ask_to_end(self) -> None:
        def end() -> None:
            before, self.run = self.run, saved.save(self.app.profile, playing.retire(self.run))
            self.app.push(RunOver(self.app, self.run, Outcome(Fate.RETIRED, before)))

        text = _("Your bank is your score. The pot is lost.")
        if self.run.stage == DECIDING:
            text = _(
                "The pot of {points} is banked, so your score is {score}.",
                points=number(self.run.pot),
                score=number(playing.score_of(self.run)),
            )
        elif not self.run.pot:
            text = _("Its score so far stands.")
        choices = [
            Choice(_("End the run"), end, primary=True, key="yes"),
            Choice(_("Keep playing"), stay, Do.BACK),
        ]
        self.app.push(Dialog(self.app, _("End this run?"), text, choices))

    # The words.

    def _heading(self) -> tuple[str, str]:
        """Return the title, and the line under it. In a first run, that line teaches."""
        run, first = self.run, not self.app.profile[RunLog].ended
        if run.over:
            return lines.FATES[Fate.RETIRED], ""
        pick = _("Pick table {number}.", number=run.number)
        if run.number == TABLES:
            pick = _("Pick the last table. Clear it to win the run.")
        elif first and run.number <= 3:
            pick = _("Pick your next table. Each one can be won.")
        if self._pot.tally and self.app.now < self._pot.counted_at:
            return _("Table {number} cleared!", number=run.number - 1), ""
        if run.stage == DECIDING:
            lesson = _("Only the bank is safe. Lose a table, and you lose the pot and a life.")
            safe = _("Either way, your bank of {points} is safe.", points=number(run.banked))
            then = lesson if first else _("Answer, and then pick a table.")
            return _("Double or Quits?"), safe if run.banked else then
        if self._outcome and self._pot.lost:
            gone = _("The pot of {points} is lost.", points=number(self._pot.at_stake))
            return lines.FATES[self._outcome.fate], sentences(
                gone if self._pot.at_stake else "", pick
            )
        if self._pot.banked_at < math.inf:
            top = self._outcome and self._outcome.before.multiplier == playing.TOP_MULTIPLIER
            why = _("A clear at ×8 banks by itself.") if top else ""
            return _("{points} banked", points=number(self._pot.at_stake)), sentences(why, pick)
        if run.multiplier > 1:
            return _("The pot rides at {times}", times=words.multiplied(run.multiplier)), pick
        return words.table_of_ten(run.number), pick

    def _standing(self) -> str:
        run = self.run
        pot, bank = labelled(words.POT, number(run.pot)), labelled(words.BANK, number(run.banked))
        return sentences(pot, bank, words.lives(run.lives), self._news())

    def _news(self) -> str:
        """Name any tool that the last table won, and give any friend's score."""
        outcome, won = self._outcome, ""
        if outcome and outcome.tally and outcome.before.tool and not outcome.tally.spare_tool:
            won = _("You won a tool: {tool}", tool=TOOLS[outcome.before.tool].name)
        return joined(" · ", (won, lines.friend(self.run, self.run.number - 1)))

    def describe(self) -> str:
        deciding = self.run.stage == DECIDING
        return sentences(
            *self._heading(),
            *(labelled(name, number(value)) for name, value in self._pot.tally),
            self._standing(),
            _("Double or Quits?") if deciding and self.app.now < self._pot.counted_at else "",
            *map(self._spoken, self._tables),
        )

    def _spoken(self, table: Table) -> str:
        return offer_cards.spoken(table, self.run, self._risk(table), self._prize(table))

    def _risk(self, table: Table) -> int:
        return risk(self.run.stake, self.run.number, table.kind, table.twist)

    def _prize(self, table: Table) -> int:
        """Return a table's prize, times the multiplier once that is settled."""
        return table.prize * (1 if self.run.stage == DECIDING else self.run.multiplier)

    def _answers(self) -> tuple[Answer, Answer]:
        pot, doubled = self._asked.pot, self._asked.multiplier * 2
        return (
            Answer(words.QUITS, _("Bank the pot"), 1, self._likely(1), pot),
            Answer(words.DOUBLE, _("Risk the pot"), doubled, self._likely(doubled), 0),
        )

    def _likely(self, multiplier: int) -> tuple[int, int]:
        """Estimate the pot plus the next clear, at the poorest offer and at the richest."""
        run = self._asked
        totals = [run.pot + playing.likely_pay(run, table) * multiplier for table in self._tables]
        return round(min(totals, default=0), -2), round(max(totals, default=0), -2)

    # The view.

    def build(self) -> Box:
        look = self.look
        width, bank = page_width(look, 1120), self._pot.figures(self.run)[1]
        top, foot, gap = self._top(width, bank), self._foot(width), look.px(S)
        above = [self._title(width), self._middle(width)]
        rows = [
            *above,
            self._pot.tally_row(self._news(), width),
            self._pot.under_the_tally(self._offers(width)),
        ]
        room = look.height - top.height - foot.height - 3 * gap
        spare = room - 2 * gap - sum(box.height for box in rows)
        between = max(look.px(XS), min(spare // 4, look.px(L)))
        body = scroller(look, column(rows, between), room, self.scroll)
        x, y = (look.width - width) // 2, 2 * gap + top.height + (room - body.height) // 2
        heap = (
            look.width / 2,
            y + gap - self.scroll + above[0].height + between + above[1].height * 0.3,
        )
        flights = self._pot.flights(heap, (x + width - look.em(112), 2 * gap + top.height * 0.6))
        placed = [
            (x, 2 * gap - look.px(XS), top),
            (x, y, body),
            (x, look.height - foot.height - gap, foot),
        ]
        return group([*placed, *flights])

    def highlights(self) -> list[Mark]:
        at_rest = self._pot.through(self._pot.counted_at, _ENTER_TIME) == 1
        return super().highlights() if self._listening and at_rest else []

    def _top(self, width: int, bank: int) -> Box:
        look, run = self.look, self.run
        size = min(look.em(26), width // 22)
        hearts = instruments.hearts(look, run.lives, size)
        if self._pot.lost and (t := self._pot.through(self._pot.began, SPILL_TIME)) < 1:
            heart = faded(basics.symbol("heart", size, look.theme.warning), 2 - 2 * t)
            falling = hearts.parts[run.lives][0], round(size * 3 * t * t), heart
            hearts = group([(0, 0, hearts), falling], hearts.width, size)
        held = [
            basics.readable(
                look, emblem(look, tool, size * 5 // 4), labelled(tool.name, tool.description)
            )
            for tool in (TOOLS[letter] for letter in run.tools)
        ]
        right = instruments.figure(look, words.BANK, bank, look.theme.text, width / 4)
        line = (0, 0, width, right.height)
        placed = [
            within(row([hearts, *held], look.px(S)), line, START),
            within(parts.track(look, run, width * 9 // 20), line),
            within(right, line, END),
        ]
        return group(placed, width, right.height)

    def _title(self, width: int) -> Box:
        look, (title, text) = self.look, self._heading()
        colour = look.theme.warning if self._pot.lost else look.theme.text
        head = basics.label(look, title, TITLE, colour, width)
        style = SMALL if look.is_short else BODY
        line = basics.paragraph(look, text or " ", width, style, look.theme.muted, MIDDLE)
        least = look.em(style.size * 1.25)
        return column([head, sized(line, width, max(least, line.height))], 0, MIDDLE)

    def _middle(self, width: int) -> Box:
        """Stand the pot between the two answers, in a height that stays once they have gone."""
        look, gap, answers = self.look, self.look.px(M), self._answers()
        each = width * 9 // 25
        boxes = parts.answers(look, answers, each, min(look.px(240), look.height - look.em(570)))
        height = boxes[0].height
        sides = [Box(each, height), Box(each, height)]
        if self.run.stage == DECIDING and (
            t := self._pot.through(self._pot.counted_at, _ENTER_TIME)
        ):
            acts: dict[str, Callable[[], None]] = {"quits": self._quits, "double": self._double}
            for nth, (key, act) in enumerate(acts.items()):
                box = faded(boxes[nth], t * (1 if self._listening else 0.45))
                slid = round((1 - ease_out(t)) * gap * 3) * (-1 if nth else 1)
                control = Control(key, answers[nth].spoken, act, look.px(RADIUS * 1.5))
                sides[nth] = controlled(group([(slid, 0, box)], each, height), control)
        elif self._asked.stage == DECIDING != self.run.stage:
            nth = int(self._pot.doubled_at < math.inf)
            t = self._pot.through(min(self._pot.doubled_at, self._pot.banked_at), _LEAVE_TIME)
            sides[nth] = faded(boxes[nth], 2 - 2 * t) if t < 1 else sides[nth]
        says = sentences(
            self._standing(), labelled(_("Multiplier"), words.multiplied(self.run.multiplier))
        )
        heap = basics.readable(
            look, self._pot.box(self.run, width - 2 * (each + gap), height), says
        )
        placed = (0, 0, sides[0]), (width - each, 0, sides[1]), (each + gap, 0, heap)
        return group(placed, width, height)

    def _offers(self, width: int) -> Box:
        look, gap = self.look, self.look.px(M)
        across = len(KINDS) if width >= look.em(620) else 1
        each = share(width, across, gap)
        if not self._tables:
            closed = offer_cards.closed(look, (each, look.em(210)))
            closed = faded(closed, self._pot.through(self._pot.counted_at, _ENTER_TIME))
            return grid([closed] * len(KINDS), across, gap)
        size = each, offer_cards.height_of(look, self._tables, self._asked, each)
        shape = offer_cards.Shape(size, max(table.cards for table in self._tables))
        return grid([self._offer(nth, shape) for nth in range(len(KINDS))], across, gap)

    def _offer(self, nth: int, shape: offer_cards.Shape) -> Box:
        look, run, table, size = self.look, self.run, self._tables[nth], shape.size
        if table.kind not in playing.open_kinds(run):
            return offer_cards.closed(look, size, _("Lost already"))
        prize = self._prize(table)
        if self._pot.doubled_at < math.inf:
            t = ease_out(self._pot.through(self._pot.doubled_at, DOUBLE_TIME))
            prize = round(mix(table.prize, prize, t))
        ready = run.stage == PICKING and self._listening
        key = (" " if look.device == "pad" else str(nth + 1)) if ready else ""
        box = offer_cards.card(look, table, self._asked, shape, self._risk(table), prize, key)
        t = self._pot.through(self._pot.counted_at + look.seconds(0.08 * nth), _ENTER_TIME)
        box = group([(0, round((1 - overshoot(t)) * look.px(L)), faded(box, t * 2))], *size)
        says = self._spoken(table)
        if run.over or not self._listening:
            return basics.readable(look, box, says)
        return controlled(
            box, Control(table.kind, says, partial(self._pick, table), look.px(RADIUS))
        )

    def _post_mortem(self) -> list[Choice]:
        """Offer a win of the table just lost, unless its twist bars some of the moves."""
        lost = self._outcome.before if self._outcome and self._pot.lost else None
        if lost is None or TWISTS[lost.twist].bars or not lost.kind:
            return []

        def watch() -> None:
            self.app.push(RunSolutionScene(self.app, lost))

        return [Choice(_("How to win it"), watch, key="solution")]

    def _foot(self, width: int) -> Box:
        choices = [
            Choice(_("Save and leave"), self.back, Do.BACK),
            *self._post_mortem(),
            Choice(_("End the run"), self._ask_to_end, key="end"),
            Choice(_("Help"), self.open_help, Do.HELP),
        ]
        box = links(self.look, choices, width)
        return sized(box if self._listening else NOTHING, width, box.height)
