"""One mode for each kind of puzzle: the course's, endless, the player's own, daily and shared."""

from calendar import SUNDAY
from collections.abc import Container
from datetime import date
from typing import NamedTuple

from game.classic.facts import GameLog
from game.classic.statistics import daily_won
from game.engine.history import Game
from game.engine.names import deal_name
from game.engine.score import MOST_STARS
from game.i18n import dates
from game.i18n.dates import dated
from game.i18n.message import _, labelled, ngettext, number, pgettext, sentences
from game.modes import dailies, routes
from game.modes.dailies import strength
from game.modes.mode import Header
from game.modes.routes import Route
from game.puzzles import course, facts, shares
from game.puzzles import own as own_puzzles
from game.puzzles.course import CHAPTER_NAMES, CHAPTER_RULES, CHAPTERS, Chapter
from game.puzzles.rating import change_of_rating, rating_history
from game.puzzles.solving import Solving
from game.store.profile import Profile


class Offer(NamedTuple):
    """A button under a solved puzzle."""

    text: str
    route: Route
    key: str = "new"  # the action that also presses it


_NEXT = _("Next puzzle")
_TO_ENDLESS = Offer(_("Try endless puzzles"), routes.ENDLESS)
_HARDER = _("Tomorrow's puzzle is harder.")
_STATE_THE_RULE = 2  # puzzles at the start of a chapter; after those the player must recall it
_GO_ON = _("Go on from where you left off.")


class PuzzleMode(Solving):
    """Adds to a try what its kind of puzzle says and offers."""

    @property
    def keeps_goal(self) -> bool:
        """Whether the goal stays in sight after a move."""
        return self.saved.kind == facts.DRILL

    def goal(self) -> str:
        """Return the words that open the puzzle."""
        raise NotImplementedError

    def way_on(self) -> tuple[str, list[Offer]]:
        """Return a word on the player's progress once it is solved, and the ways on."""
        raise NotImplementedError

    def shared(self) -> str:
        return shares.of_position(self.game.at(self.first), self.stars)

    @property
    def stars(self) -> int:
        return self._profile[facts.PuzzleLog].stars(self.saved.attempt)

    def _stars_left(self) -> tuple[tuple[str, str], ...]:
        stars = self._profile[facts.PuzzleLog].stars_left(self.saved.attempt)
        return ((pgettext("still to be had", "Stars"), str(stars)),)


class CourseMode(PuzzleMode):
    @property
    def keeps_goal(self) -> bool:
        return course.place_of(self.saved.puzzle)[1] <= _STATE_THE_RULE

    def goal(self) -> str:
        if self.keeps_goal:
            return CHAPTER_RULES[course.place_of(self.saved.puzzle)[0].id]
        return _("Every card is in sight. Plan before you move.") if self.at_start else _GO_ON

    def header(self, shown: Game) -> Header:
        chapter, nth = course.place_of(self.saved.puzzle)
        title = _("Puzzle {number}", number=nth)
        return Header(title, (CHAPTER_NAMES[chapter.id],), self._stars_left())

    def shared(self) -> str:
        return shares.of_solve(self.saved.puzzle, self.stars)

    def way_on(self) -> tuple[str, list[Offer]]:
        solved = self._profile[facts.PuzzleLog].solved(facts.COURSE)
        chapter = course.place_of(self.saved.puzzle)[0]
        again = [Offer(_("Try again"), routes.PUZZLE(self.saved.puzzle), "restart")]
        again = again if self.stars < MOST_STARS else []
        if (following := course.following(solved, self.saved.puzzle)) is None:
            return _course_news(solved), [_TO_ENDLESS, *again]
        text = _NEXT
        if (other := course.place_of(following.id)[0]) != chapter:
            text = _("Next: {chapter}", chapter=CHAPTER_NAMES[other.id])
        onward = Offer(text, routes.TAUGHT_PUZZLE(following.id))
        return _chapter_news(chapter, solved), [onward, *again]


class EndlessMode(PuzzleMode):
    rated = True

    def goal(self) -> str:
        text = _("Plan first: a move that throws the win away, or a hint, lowers your rating.")
        return text if self.at_start else _GO_ON

    def header(self, shown: Game) -> Header:
        rating = _("Rated about {rating}", rating=number(round(self.saved.rating, -1)))
        own = number(rating_history(self._profile[facts.PuzzleLog]).rating)
        return Header(_("Endless puzzle"), (rating,), ((_("Your rating"), own),))

    def way_on(self) -> tuple[str, list[Offer]]:
        log = self._profile[facts.PuzzleLog]
        change = f"{change_of_rating(log, self.saved.attempt):+}".replace("-", "−")
        text = sentences(
            labelled(_("Rating"), change),
            labelled(_("Streak"), number(rating_history(log).streak)),
            ""
            if self.stars == MOST_STARS
            else _("Only a first try with no slip or hint raises it."),
        )
        return text, [Offer(_NEXT, routes.ENDLESS)]


class DrillMode(PuzzleMode):
    """Puzzles that need one technique, with its rule in sight and no rating at stake."""

    def goal(self) -> str:
        return CHAPTER_RULES[self.saved.technique or "mixed"]

    def header(self, shown: Game) -> Header:
        name = CHAPTER_NAMES[self.saved.technique or "mixed"]
        return Header(name, (_("Practice"), _("Not rated")), self._stars_left())

    def way_on(self) -> tuple[str, list[Offer]]:
        return "", [Offer(_NEXT, routes.DRILL(self.saved.technique))]


class OwnPuzzleMode(PuzzleMode):
    def goal(self) -> str:
        text = _("Your game could still have been won from here.")
        return text if self.at_start else _GO_ON

    def header(self, shown: Game) -> Header:
        return Header(_("Your own puzzle"), (deal_name(shown.deal),), self._stars_left())

    def shared(self) -> str:
        return shares.of_solve(f"#{self.saved.record}", self.stars)

    def way_on(self) -> tuple[str, list[Offer]]:
        if not (waiting := own_puzzles.waiting(self._profile[facts.PuzzleLog])):
            return _("That is the win that got away."), [_TO_ENDLESS]
        text = ngettext("{count} more is waiting.", "{count} more are waiting.", len(waiting))
        return text, [Offer(_NEXT, routes.WAITING_PUZZLE(waiting[0]))]


class DailyPuzzleMode(PuzzleMode):
    @property
    def _day(self) -> date:
        return date.fromisoformat(self.saved.puzzle)

    @property
    def _counts(self) -> bool:
        return self.saved.attempt == facts.counted_attempt(self.saved.puzzle)

    @property
    def _streak(self) -> int:
        return dailies.daily_streak(self._profile, dates.today())[0]

    def goal(self) -> str:
        if not self._counts:
            return _("You have solved this one already, so this try is practice.")
        text = _("Only this try counts. A move that throws the win away, or a hint, costs a star.")
        return text if self.at_start else _GO_ON

    def header(self, shown: Game) -> Header:
        tags = (dated(self._day, dates.today()), strength(self._day))
        return Header(_("Daily puzzle"), tags, self._stars_left())

    def way_on(self) -> tuple[str, list[Offer]]:
        today = dates.today()
        text = labelled(_("Daily streak"), dailies.day_count(self._streak))
        if not self._counts:
            text = _("That was practice. Your first try is the one that is kept and shared.")
        elif self._day not in self._profile[facts.PuzzleLog].on_their_day:
            text = _("Its day has passed, so it does not add to your streak.")
        elif self._day == today:
            last = today.weekday() == SUNDAY
            text = sentences(text, _("A new week starts tomorrow.") if last else _HARDER)
        text = sentences(labelled(_("Moves"), number(len(self.saved.moves))), text)
        if self._day == today and not daily_won(self._profile[GameLog].ledger, today):
            return text, [Offer(_("Play today's deal"), routes.DAILY_DEAL(today), "deal")]
        return text, []

    def shared(self) -> str:
        return shares.of_daily_puzzle(self._day, self._profile[facts.PuzzleLog], self._streak)


class SharedPuzzleMode(PuzzleMode):
    def goal(self) -> str:
        text = _("A friend solved this one. It does not change your rating.")
        return text if self.at_start else _GO_ON

    def header(self, shown: Game) -> Header:
        return Header(_("Shared puzzle"), (), self._stars_left())

    def way_on(self) -> tuple[str, list[Offer]]:
        return "", [_TO_ENDLESS]


MODES = {
    facts.COURSE: CourseMode,
    facts.ENDLESS: EndlessMode,
    facts.DRILL: DrillMode,
    facts.OWN: OwnPuzzleMode,
    facts.DAILY: DailyPuzzleMode,
    facts.SHARED: SharedPuzzleMode,
}


def mode_for(profile: Profile, saved: facts.PuzzleTry) -> PuzzleMode:
    """Return the mode that plays this try."""
    return MODES[saved.kind](profile, saved)


def _course_news(solved: Container[str]) -> str:
    if not (left := sum(p.id not in solved for chapter in CHAPTERS for p in chapter.puzzles)):
        return _("You have solved the whole course.")
    return ngettext(
        "That is the end of the course. {count} earlier puzzle is still unsolved.",
        "That is the end of the course. {count} earlier puzzles are still unsolved.",
        left,
    )


def _chapter_news(chapter: Chapter, solved: Container[str]) -> str:
    name, whole = CHAPTER_NAMES[chapter.id], len(chapter.puzzles)
    done = sum(puzzle.id in solved for puzzle in chapter.puzzles)
    if done == whole:
        return _("{chapter}: the whole chapter is solved!", chapter=name)
    return _("{chapter}: {done} of {whole} solved.", chapter=name, done=done, whole=whole)
