"""The ordinary game: one attempt at a deal, timed, saved and recorded."""

from game.classic import shares
from game.classic.attempt import Attempt
from game.classic.facts import CLASSIC, GameLog
from game.engine.cards import Card
from game.engine.deals import OpenDeal
from game.engine.history import Game
from game.engine.names import deal_name, grade_name
from game.engine.rules import Position
from game.i18n import dates
from game.i18n.dates import dated
from game.i18n.figures import clock_text
from game.i18n.message import _, joined, labelled, ngettext
from game.modes import dailies
from game.modes.mode import Header, Mode
from game.modes.taking import free_from, stops
from game.store.profile import Profile

_WINS_WITH_SUMS = 3


class ClassicMode(Mode):
    """Plays an attempt. Any mode that is saved and recorded as a game builds on this."""

    place = CLASSIC  # where it is saved
    occasion = ""  # a tag that sets this deal apart from any other

    def __init__(self, profile: Profile, attempt: Attempt) -> None:
        self._profile, self.attempt = profile, attempt
        self.needs_strip = isinstance(attempt.game.deal, OpenDeal)  # or its stock would be hidden
        wins = profile[GameLog].ledger.wins
        self.explains_sums = wins < _WINS_WITH_SUMS and profile.has_history and not self.needs_strip

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def name(self) -> str:
        """What this game is called above the table and on the menu."""
        return deal_name(self.game.deal)

    @property
    def next_place(self) -> str:
        """The place in which New deal starts the next game."""
        return self.place

    @property
    def clock(self) -> str:
        """The time as it is shown, or nothing if the player hides it."""
        return clock_text(self.attempt.seconds) if self._profile.settings.show_clock else ""

    def play(self, move: str) -> None:
        self.attempt.play(move)

    def known(self, position: Position) -> tuple[Card, ...]:
        return (position.waste + position.stock)[: -self.attempt.unseen or None]

    def before_taking(self, card: Card) -> int | None:
        game = self.game
        points = reversed(stops(game, free_from(game)))
        there = (at for at in points if card in game.positions[at].waste + game.positions[at].stock)
        found = next(there, game.cursor)
        return found if found < game.cursor and not game.position.won else None

    def header(self, shown: Game) -> Header:
        attempt, figures = self.attempt, super().header(shown).figures
        kind = _("Practice") if attempt.practice else _("Assisted") if attempt.assisted else ""
        grade = _("Cannot be won") if attempt.unwinnable else grade_name(attempt.grade)
        aim = _("Par {moves}", moves=attempt.par) if attempt.par and not attempt.practice else ""
        tags = (grade if attempt.grade_known else "", self.occasion, kind, aim)
        figures += ((_("Moves"), str(shown.cursor)),)
        figures += ((_("Time"), self.clock),) if self.clock else ()
        return Header(self.name, tuple(filter(None, tags)), figures)

    def leaving_warning(self) -> str:
        """Say that this game will be lost if another takes its place."""
        return _("{deal} will count as played and not won.", deal=self.name)

    def win_words(self) -> tuple[str, str]:
        """Return the title of a win's result, and any line to go under it."""
        return _("You won!"), ""

    def shared(self) -> str:
        attempt = self.attempt
        return shares.of_win(attempt.game, attempt.day, attempt.stars, attempt.par)


class DailyMode(ClassicMode):
    place = "daily"
    next_place = ClassicMode.place  # there is only one a day
    occasion = _("Daily deal")

    @property
    def name(self) -> str:
        return dated(self.attempt.day or dates.today(), dates.today())

    def leaving_warning(self) -> str:
        return _("The daily deal of {date} will count as played and not won.", date=self.name)

    def win_words(self) -> tuple[str, str]:
        honours, passes = self._profile[GameLog].honours, self.game.position.pass_number
        streak = dailies.daily_streak(self._profile, dates.today())[0]
        deal = self.game.deal
        tries = honours.tries.get(deal, 1) if honours and isinstance(deal, int) else 0
        facts = (
            _("Try {number}", number=tries) if tries else "",
            ngettext("{count} pass", "{count} passes", passes),
            _("With help") if self.attempt.assisted else _("Without help"),
            labelled(_("Daily streak"), dailies.day_count(streak)),
        )
        return _("{date}: won!", date=self.name), joined(" · ", facts)
