"""The game in play: its history, clock and assists, saved as they change."""

from functools import cached_property

from game.coach import grades
from game.engine.history import Game
from game.engine.records import write_deal
from game.engine.rules import finishing_moves
from game.profile import days
from game.profile.profile import Profile
from game.profile.results import Result, Saved, fresh_id
from game.profile.statistics import records_broken, statistics, with_result

LONGEST_TICK = 2.0  # seconds; a longer gap between frames is a sleep, not thought


class Attempt:
    """One try at a deal. Get one from `begin` or `resume`."""

    def __init__(self, profile: Profile, saved: Saved) -> None:
        self._profile = profile
        self._id, self.game, self.seconds, self.assisted, self.practice = saved
        self._ended = self.game.position.won
        self.records: tuple[str, ...] = ()  # those that the win broke

    @cached_property
    def grade(self) -> str:
        return grades.grade(self.game.positions[0])

    @property
    def in_progress(self) -> bool:
        """Whether leaving now would count as a loss. A move counts even once it is undone."""
        return bool(self.game.line) and not (self._ended or self.practice)

    def play(self, move: str) -> None:
        """Make a move, and the last plays too once they cannot fail. Raises IllegalMove."""
        game = self.game.play(move)
        self.assisted |= self._profile.settings.winnable_light
        self._show(game.play(finishing_moves(game.position)))

    def undo(self) -> None:
        self.rewind(self.game.cursor - 1)

    def redo(self) -> None:
        self.rewind(self.game.cursor + 1)

    def rewind(self, cursor: int) -> None:
        """Go to another point of the line, keeping the rest for redo. A won game is final."""
        game = self.game.at(cursor)
        if game.cursor != self.game.cursor and not self._ended:
            self.assisted = True
            self._show(game)

    def assist(self) -> None:
        if not (self.assisted or self._ended):
            self.assisted = True
            self.save()

    def tick(self, seconds: float) -> None:
        """Count a frame's time at the table."""
        running = self.game.line and not self._ended and self.game.position.status == "playing"
        if running and 0 < seconds <= LONGEST_TICK:
            before = int(self.seconds)
            self.seconds += seconds
            if int(self.seconds) > before:
                self.save()

    def save(self) -> None:
        if not self._ended:
            self._profile.save(
                Saved(self._id, self.game, self.seconds, self.assisted, self.practice)
            )

    def leave(self) -> None:
        """End the attempt for a new deal or a restart. Quitting only saves."""
        if not self._ended:
            self._profile.end(self._id, self._result() if self.in_progress else None)
            self._ended = True

    def _show(self, game: Game) -> None:
        self.game = game
        if not game.position.won:
            self.save()
            return
        ledger, today = self._profile.ledger, days.today()
        if self.in_progress:
            after = with_result(ledger, self._result())
            self.records = records_broken(statistics(ledger, today), statistics(after, today))
        self.leave()

    def _result(self) -> Result:
        game = self.game
        return Result(
            write_deal(game.deal),
            game.moves,
            game.position.won,
            round(self.seconds, 3),
            game.score,
            self.assisted,
            self.grade,
            days.today(),
        )


def begin(profile: Profile, game: Game, practice: bool = False) -> Attempt:
    """Start an attempt. A game that comes with moves already made is practice."""
    attempt = Attempt(profile, Saved(fresh_id(), game, 0.0, False, practice or bool(game.line)))
    attempt.save()
    return attempt


def resume(profile: Profile) -> Attempt | None:
    return Attempt(profile, profile.saved) if profile.saved else None
