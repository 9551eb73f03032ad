"""The pot between two tables: counted up after a clear, and then banked, doubled or spilt."""

import math
from collections.abc import Iterator
from functools import partial

from game.arcade import run as playing
from game.arcade import words
from game.arcade.facts import PICKING, Run
from game.arcade.mode import Outcome
from game.arcade.screens import choice_parts as parts
from game.arcade.screens import coins, instruments
from game.ui.art.look import Look
from game.ui.art.theme import FIGURE, HEADING, SMALL, STRONG, XS, M, S
from game.ui.drawing.timing import Steps, ease_out, progress
from game.ui.scene import Scene
from game.ui.scenes.result import burst
from game.ui.widgets import basics
from game.ui.widgets.box import (
    MIDDLE,
    START,
    Box,
    Placed,
    column,
    faded,
    flow,
    group,
    over,
    row,
    scaled,
    sized,
    spread,
)

DOUBLE_TIME, SPILL_TIME = 0.7, 1.3
_LINE_TIME, _BLIP, _BANK_TIME, _FADE_TIME = 0.36, 0.075, 1.1, 0.15


class Pot:
    """Keeps when each movement began. The scene sets `banked_at` or `doubled_at` on an answer."""

    def __init__(self, scene: Scene, run: Run, outcome: Outcome | None) -> None:
        app = self.app = scene.app
        self._outcome = outcome
        self.began = app.now
        self.banked_at = self.doubled_at = math.inf
        self.tally: list[tuple[str, int]] = []
        # The pot as it stood once the table had ended, before it was banked or lost.
        self.at_stake = run.pot
        if outcome and outcome.tally:
            self.tally = parts.tally_lines(outcome.tally, outcome.before.multiplier)
            self.at_stake = outcome.before.pot + sum(value for _name, value in self.tally)
            scene.scheduler.run(self._counting())
        elif outcome:
            self.at_stake = playing.pot_of(outcome.before)
            app.sounds.play("spill" if self.at_stake else "lost")
        self.counted_at = app.now + self.look.seconds(len(self.tally) * _LINE_TIME + 0.45)
        if self.tally and run.stage == PICKING:
            self.banked_at = self.counted_at + self.look.seconds(0.4)
            scene.after(self.banked_at - app.now, partial(app.sounds.play, "bank"))

    @property
    def look(self) -> Look:
        return self.app.look

    def _counting(self) -> Steps:
        self.app.sounds.play("win")
        for _blip in range(round(self.look.seconds(len(self.tally) * _LINE_TIME) / _BLIP)):
            self.app.sounds.play("count")
            yield _BLIP

    @property
    def lost(self) -> bool:
        return self._outcome is not None and self._outcome.tally is None

    def through(self, began: float, seconds: float) -> float:
        """Return the progress of a movement, which is 0 for one that has no start."""
        if began == math.inf:
            return 0
        if (t := progress(self.app.now, began, self.look.seconds(seconds))) < 1:
            self.app.keep_moving()
        return t

    def _line_through(self, nth: int) -> float:
        return self.through(self.began + self.look.seconds(0.1 + nth * _LINE_TIME), _LINE_TIME)

    def figures(self, run: Run) -> tuple[int, int]:
        """Return the pot and the bank as they show now, while points count or coins fly."""
        pot = self.at_stake
        if self.lost:
            return round(pot * (1 - ease_out(self.through(self.began, SPILL_TIME)))), run.banked
        for nth, (_name, value) in enumerate(self.tally):
            pot -= round(value * (1 - self._line_through(nth)))
        if self.banked_at == math.inf:
            return pot, run.banked
        t = self.through(self.banked_at, _BANK_TIME)
        return round(pot * max(0, 1 - 2 * t)), run.banked - round(self.at_stake * min(1, 2 - 2 * t))

    def flights(self, heap: coins.Spot, bank: coins.Spot) -> Iterator[Placed]:
        size = self.look.px(34)
        yield from coins.flying(heap, bank, size, self.through(self.banked_at, _BANK_TIME))
        if self.lost and self.at_stake:
            t = self.through(self.began, SPILL_TIME)
            yield from coins.spilling(heap, self.look.height * 0.6, size, t)

    def box(self, run: Run, width: int, height: int) -> Box:
        """Draw the bowl of coins, the amount and the multiplier."""
        look, pot = self.look, self.figures(run)[0]
        colour = look.theme.warning if self.lost else look.theme.gold
        waits = self._outcome and self.app.now < self.banked_at < math.inf
        times = self._outcome.before.multiplier if self._outcome and waits else run.multiplier
        chip = instruments.chip(look, times, height // 6)
        hop = 0
        if 0 < (t := self.through(self.doubled_at, DOUBLE_TIME)) < 1:
            size = round((1 + 1.6 * math.sin(math.pi * ease_out(t))) * 10) / 10
            chip = over(
                Box(chip.width, chip.height), burst(look, height * 2 // 3, t), scaled(chip, size)
            )
            hop = round(math.sin(math.pi * min(1, t * 2)) * height / 10)
        figure = parts.pot(look, pot, width, height * 7 // 25, colour, chip)
        heap = coins.heap(pot, width * 5 // 6, height - figure.height)
        return sized(
            column([group([(0, -hop, heap)], *heap[:2]), figure], 0, MIDDLE), width, height
        )

    def tally_row(self, news: str, width: int) -> Box:
        """Keep the tally in sight on one line once it is counted, beside any other news."""
        look, theme, cells = self.look, self.look.theme, []
        for name, value in self.tally:
            figure = basics.label(look, words.gain(value), STRONG, theme.gold)
            cell = row([basics.label(look, name, SMALL, theme.muted), figure], look.px(S))
            cells.append(sized(cell, cell.width + look.px(M), cell.height))
        if news:
            cells.append(basics.label(look, news, SMALL, theme.mint, width))
        box = flow(cells, width, look.px(XS), MIDDLE)
        return faded(sized(box, width, box.height), self.through(self.counted_at, _FADE_TIME))

    def under_the_tally(self, offers: Box) -> Box:
        """Write the tally out large where the offers will be, for as long as it is counted."""
        look, left = self.look, 1 - self.through(self.counted_at, _FADE_TIME)
        if not (self.tally and left):
            return offers
        width, lines = min(offers.width, look.em(380)), []
        for nth, (name, value) in enumerate(self.tally):
            t, amount = self._line_through(nth), words.gain(value)
            figure = basics.label(look, amount, FIGURE._replace(weight="Black"), look.theme.gold)
            line = spread(basics.label(look, name, HEADING), figure, width, look.px(S))
            risen = group([(0, round((1 - ease_out(t)) * look.px(M)), line)], width, line.height)
            lines.append(faded(risen, min(t * 3, left)))
        return over(offers, sized(column(lines, look.px(XS)), *offers[:2], MIDDLE, START))
