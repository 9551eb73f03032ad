"""The daily deal: the ordinary game, with a saved place of its own."""

from game.modes.classic import NEW_DEAL, ClassicMode
from game.modes.offers import SHARE, Next, Offer
from game.profile import dailies, days
from game.text import statistics
from game.text.dates import dated
from game.text.message import _, joined, labelled, ngettext


class DailyMode(ClassicMode):
    place = "daily"
    next_place = ClassicMode.place  # there is only one a day
    occasion = _("Daily deal")

    @property
    def name(self) -> str:
        return dated(self.attempt.day or days.today(), days.today())

    def leaving_warning(self) -> str:
        return _("The daily deal of {date} will count as played and not won.", date=self.name)

    def win_words(self) -> tuple[str, str]:
        honours, passes = self._profile.honours, self.game.position.pass_number
        streak = dailies.daily_streak(self._profile.ledger, self._profile.puzzles, days.today())[0]
        deal = self.game.deal
        tries = honours.tries.get(deal, 1) if honours and isinstance(deal, int) else 0
        facts = (
            _("Try {number}", number=tries) if tries else "",
            ngettext("{count} pass", "{count} passes", passes),
            _("With help") if self.attempt.assisted else _("Without help"),
            labelled(_("Daily streak"), statistics.days(streak)),
        )
        return _("{date}: won!", date=self.name), joined(" · ", facts)

    def first_offers(self) -> list[Offer]:
        return [SHARE._replace(primary=True), Offer(Next.CALENDAR, _("Calendar")), NEW_DEAL]
