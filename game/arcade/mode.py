"""One table of a run, as a mode: it takes the moves, saves each, and gives a game to show."""

from collections.abc import Mapping

from game.arcade import chains, saved
from game.arcade import run as rules
from game.arcade.chains import Sitting
from game.arcade.charms import CROWN, CUT, DIG_UP, STEAL, kings_in
from game.arcade.facts import PLAYING, Run
from game.engine.cards import KING, Card
from game.engine.history import Game
from game.engine.records import read_record
from game.engine.rules import PASSES, RESERVES, WASTE, Position
from game.modes.mode import Mode, Objection
from game.store.profile import Profile


class _Ending(Game):
    """A game that begins at its table's first position, and counts its passes from there."""

    @property
    def passes(self) -> int:
        return PASSES + 1 - self.positions[0].pass_number


def game_of(run: Run, moves: int) -> Game:
    """Return a table's first moves as a game to show. A charm's play passes for an ordinary one."""
    sittings = rules.sittings(run.record, run.moves, rules.awake(run))[: moves + 1]
    line, positions = "", [sittings[0].position]
    for move, (after, *_chains) in zip(run.moves, sittings[1:], strict=False):
        if after != (before := positions[-1]):
            ordinary = RESERVES[kings_in(before)[0]] if move == CROWN else WASTE
            line += ordinary if move.isupper() else move
            positions.append(after)
    return _Ending(read_record(run.record).deal, line, len(line), tuple(positions))


class RunMode(Mode):
    """Plays a table. `run` is as saved, and goes on past its end, where `at_table` stops."""

    needs_strip = True

    def __init__(self, profile: Profile, run: Run) -> None:
        self._profile, self.run, self.at_table = profile, run, run
        super().__init__(game_of(run, len(run.moves)))

    @property
    def sittings(self) -> tuple[Sitting, ...]:
        return rules.sittings(self.at_table.record, self.at_table.moves, rules.awake(self.at_table))

    @property
    def bent_moves(self) -> Mapping[str, str]:
        """The move that each charm allows now, by the charm."""
        sitting, awake = self.sittings[-1], () if self.over else rules.awake(self.at_table)
        allowed = chains.bends(sitting, awake)
        return {allowed[move][0]: move for move in chains.bent_moves(sitting, awake)}

    @property
    def also_fit(self) -> list[Card]:
        """The cards that only a charm lets be played now."""
        now, ready = self.game.position, self.bent_moves.values()
        cards = {DIG_UP: now.waste[-2:-1], STEAL: now.stock[:1]}
        kings = [card for card in now.reserves if card and card.rank == KING and CROWN in ready]
        return [*kings, *(card for move in ready for card in cards.get(move, ()))]

    def key_for(self, move: str) -> str:
        """Return the action that makes a charm's move: a King's own reserve, or the waste's."""
        if move == CROWN:
            return RESERVES[kings_in(self.game.position)[0]]
        return CUT if move == CUT else WASTE

    @property
    def over(self) -> bool:
        return self.run.stage != PLAYING

    def known(self, position: Position) -> tuple[Card, ...]:
        shown = rules.boss_of(self.at_table).shown
        if shown and position.pass_number == self.start.pass_number:
            return position.waste + position.stock[:shown]
        return super().known(position)

    def takes(self, position: Position) -> Mapping[Card, str]:
        if self.over:
            return {}
        return chains.takes(self.sittings[-1], rules.awake(self.at_table), self.known(position))

    def objection(self, move: str) -> Objection | None:
        return None if move in self.bent_moves.values() else super().objection(move)

    def play(self, move: str) -> None:
        self.at_table = rules.play(self.at_table, move)
        self._game = game_of(self.at_table, len(self.at_table.moves))
        if chains.is_over(self.sittings[-1], rules.awake(self.at_table)):
            self.end()
        else:
            self.run = saved.save(self._profile, self.run, self.at_table)

    def end(self) -> None:
        """Score the table. That is saved with its last move, so a kill cannot take a loss back."""
        self.run = saved.save(self._profile, self.run, rules.end_table(self.at_table))
