"""One table of a run as a mode: timed, with no help, and saved as it goes."""

import math
from enum import Enum, auto
from typing import NamedTuple

from game.arcade import run as playing
from game.arcade.facts import PLAYING, Run, RunLog
from game.arcade.run import Tally
from game.arcade.saved import is_overtaken, save
from game.arcade.table import after, allowed_moves, allowed_uses, split
from game.arcade.tools import BURN, EXTRA_PASS, TOOLS
from game.arcade.twists import TWISTS
from game.classic.attempt import LONGEST_TICK
from game.engine.cards import KING, Card
from game.engine.deals import OpenDeal
from game.engine.history import Game
from game.engine.rules import IllegalMove, Position
from game.i18n.message import _
from game.modes.mode import Mode, Objection
from game.store.profile import Profile


class Fate(Enum):
    CLEARED = auto()
    DEAD_END = auto()
    GIVEN_UP = auto()
    OUT_OF_TIME = auto()
    RETIRED = auto()


class Outcome(NamedTuple):
    """How a table ended."""

    fate: Fate
    before: Run  # as it stood at that table
    tally: Tally | None = None


def game_of(run: Run) -> Game:
    """Return the table as a game to show. A tool is no move of it, and only changes a position."""
    return _played(run, "", [playing.table_of(run).opening], run.moves)


def _played(run: Run, line: str, positions: list[Position], moves: str) -> Game:
    for move in split(moves):
        following = after(playing.table_of(run), positions[-1], move)
        if move[0] in TOOLS:
            positions.pop()
        else:
            line += move
        positions.append(following)
    # It stands as an open deal, so that its passes are counted from the first that it gives.
    passes = playing.table_of(run).passes + run.moves.count(EXTRA_PASS.letter)
    return Game(OpenDeal(run.seed, passes), line, len(line), tuple(positions))


class TableMode(Mode):
    """Plays one table. What follows it is saved as soon as it ends."""

    theme, help_chapter = "arcade", "Arcade"
    needs_strip = True

    def __init__(self, profile: Profile, run: Run) -> None:
        super().__init__(game_of(run))
        self._profile = profile
        self.run = self._saved = run
        self.twist = TWISTS[run.twist]
        self.outcome: Outcome | None = None

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def seconds(self) -> float:
        return self.run.seconds

    @property
    def seconds_shown(self) -> int:
        return math.ceil(self.run.seconds)

    @property
    def overtaken(self) -> bool:
        return not self.run.over and is_overtaken(self._profile[RunLog], self._saved)

    @property
    def stuck(self) -> bool:
        """Whether only a tool can help."""
        return not (self.over or allowed_moves(playing.table_of(self.run), self.game.position))

    def objection(self, move: str) -> Objection | None:
        if objection := super().objection(move):
            return objection
        try:
            after(playing.table_of(self.run), self.game.position, move)
        except IllegalMove:
            return Objection(_("Not that one"), self.twist.description)
        return None

    def uses(self, letter: str) -> list[str]:
        """List the uses of a tool that the player can see to make."""
        every = allowed_uses(playing.table_of(self.run), self.game.position, letter)
        if letter != BURN.letter:
            return every
        return [use for use in every if Card(KING, use[1]) not in self._hidden(self.game.position)]

    def _hidden(self, position: Position) -> tuple[Card, ...]:
        shown = 0 if position.pass_number == 1 else self.twist.shown
        return () if shown is None else position.stock[shown:]

    def play(self, move: str) -> None:
        """Make a move, several draws or one use of a tool."""
        run, tally = playing.play(self.run, move)
        added = run.moves[len(self.run.moves) :]
        self._game = _played(run, self.game.line, list(self.game.positions), added)
        self.run = self.run._replace(moves=run.moves)
        self._become(run, Fate.CLEARED if tally else Fate.DEAD_END, tally)

    def refuse(self, move: str) -> bool:
        """Charge for a card that would not go, and say whether it cost anything."""
        if self.over or (charged := playing.refused(self.run, move)) is self.run:
            return False
        self._become(charged, Fate.OUT_OF_TIME)
        return True

    def tick(self, seconds: float) -> None:
        if self.over or not 0 < seconds <= LONGEST_TICK:
            return
        run = playing.tick(self.run, seconds)
        if math.ceil(run.seconds) == self.seconds_shown and run.stage == PLAYING:
            self.run = run
        else:
            self._become(run, Fate.OUT_OF_TIME)

    def give_up(self) -> None:
        self._become(playing.give_up(self.run), Fate.GIVEN_UP)

    def retire(self) -> None:
        self._become(playing.retire(self.run), Fate.RETIRED)

    def save(self) -> None:
        """Store the run if it has changed here. Another window may have gone further."""
        if self.run != self._saved:
            self.run = self._saved = save(self._profile, self.run)

    def _become(self, run: Run, fate: Fate, tally: Tally | None = None) -> None:
        """Take this as the run, and save it. If it has left the table, `fate` says why."""
        if run.stage != PLAYING:
            self.outcome = Outcome(fate, self.run, tally)
        self.run = run
        self.save()
