"""The games that a player has going. Each mode has its own place, and forfeits no other's."""

from datetime import date

from game.attempt import Attempt, begin, resume, resume_deal
from game.engine.deals import Deal
from game.engine.history import Game
from game.modes.classic import Classic
from game.modes.daily import Daily
from game.profile.profile import Profile

__all__ = ["Places"]

_MODES = {mode.place: mode for mode in (Classic, Daily)}


class Places:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        latest = resume(profile)
        self._visited = [latest] if latest else []  # the one last at the table comes last
        # What a friend's pasted lines ask for, until the game is closed.
        self.moves_to_beat: dict[Deal, int] = {}
        self.score_to_beat = 0

    @property
    def current(self) -> Attempt | None:
        """The one last at the table, won or not."""
        return self._visited[-1] if self._visited else None

    def mode(self, attempt: Attempt) -> Classic:
        return _MODES.get(attempt.place, Classic)(self._profile, attempt)

    def at(self, place: str) -> Attempt | None:
        """The game that a new one in this place would end."""
        for attempt in reversed(self._visited):
            if attempt.place == place:
                return attempt
        if saved := resume(self._profile, place):
            self._visited.insert(0, saved)
        return saved

    def unfinished(self) -> list[Attempt]:
        """One for each place that has one, the latest first."""
        found = [attempt for place in _MODES if (attempt := self.at(place))]
        return [a for a in reversed(self._visited) if a in found and not a.game.position.won]

    def of_deal(self, deal: Deal) -> Attempt | None:
        """The unfinished game of this deal, whichever window saved it. Practice comes last."""
        here = [a for a in self._visited if a.game.deal == deal and not a.game.position.won]
        if not here:
            return resume_deal(self._profile, deal)
        return min(reversed(here), key=lambda attempt: attempt.practice)

    def enter(self, attempt: Attempt) -> None:
        self.save()
        self._visited = [*(other for other in self._visited if other is not attempt), attempt]

    def start(
        self,
        game: Game,
        practice: bool = False,
        place: str = Classic.place,
        day: date | None = None,
    ) -> None:
        """End the game in that place, and begin another."""
        self.save()
        self.leave(self.at(place))
        self._visited.append(begin(self._profile, game, practice, place, day))

    def leave(self, attempt: Attempt | None) -> None:
        if attempt:
            attempt.leave()
            self._visited.remove(attempt)

    def take_up_import(self, playing: bool) -> None:
        """An import may have added games, or taken one further. One being played stays as it is."""
        kept = self.current if playing else resume(self._profile)
        self._visited = [kept] if kept else []

    def save(self) -> None:
        """The clock's last part of a second; everything else is saved as it happens."""
        if self.current:
            self.current.save()
