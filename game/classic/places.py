"""The games that a player has going. Each mode has its own place, and forfeits no other's."""

from datetime import date

from game.classic.attempt import Attempt, begin
from game.classic.facts import GameLog
from game.classic.mode import ClassicMode, DailyMode
from game.engine.deals import Deal
from game.engine.history import Game
from game.store.profile import Profile, Service

_MODES = {mode.place: mode for mode in (ClassicMode, DailyMode)}


class Places(Service):
    """Holds each mode's saved game, and knows which is at the table."""

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        # Each unfinished game, and any just won. The one last at the table comes last.
        self._games = [Attempt(profile, saved) for saved in profile[GameLog].unfinished()]

    @property
    def current(self) -> Attempt | None:
        """The game last at the table, won or not."""
        return self._games[-1] if self._games else None

    @property
    def at_table(self) -> Attempt:
        """As `current`, for a screen that can only be open once there is a game."""
        return self._games[-1]

    def mode(self, attempt: Attempt) -> ClassicMode:
        return _MODES.get(attempt.place, ClassicMode)(self._profile, attempt)

    def at(self, place: str) -> Attempt | None:
        """Return the game in this place, which a new one there would end."""
        return next((game for game in reversed(self._games) if game.place == place), None)

    def unfinished(self) -> list[Attempt]:
        """Return the games that can be continued, latest first. A place can hold several."""
        return [attempt for attempt in reversed(self._games) if not attempt.game.position.won]

    def of_deal(self, deal: Deal) -> Attempt | None:
        """Return the unfinished game of this deal, preferring one that is not practice."""
        found = (attempt for attempt in self.unfinished() if attempt.game.deal == deal)
        return min(found, key=lambda attempt: attempt.practice, default=None)

    def enter(self, attempt: Attempt) -> None:
        self.save()
        self._games = [*(other for other in self._games if other is not attempt), attempt]

    def start(
        self,
        game: Game,
        practice: bool = False,
        place: str = ClassicMode.place,
        day: date | None = None,
    ) -> Attempt:
        """End the game in that place, and begin another."""
        self.save()
        self.leave(self.at(place))
        self._games.append(begin(self._profile, game, practice, place, day))
        return self._games[-1]

    def leave(self, attempt: Attempt | None) -> None:
        if attempt:
            attempt.leave()
            self._games.remove(attempt)

    def catch_up(self) -> None:
        unfinished = self._profile[GameLog].unfinished()
        known = {id(attempt.catch_up(unfinished)): attempt for attempt in self._games}
        self._games = [known.get(id(each)) or Attempt(self._profile, each) for each in unfinished]

    def save(self) -> None:
        """Save the clock's last part of a second. Everything else is saved as it happens."""
        if self.current:
            self.current.save()
