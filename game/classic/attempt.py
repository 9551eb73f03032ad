"""The game in play: its history, clock and assists, saved as they change."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from game.classic import results
from game.classic.facts import CLASSIC, GameLog
from game.classic.honours import stars_for
from game.classic.statistics import of_grade, records_broken, statistics, with_result
from game.coach.task import finish
from game.engine.deals import OPEN_PASSES, Deal, OpenDeal
from game.engine.history import Game
from game.engine.records import write_deal
from game.engine.rules import finishing_moves, is_stuck
from game.features import gathered
from game.i18n import dates
from game.modes.taking import free_from, redo_to, undo_to
from game.store.profile import Profile
from game.store.values import fresh_id

if TYPE_CHECKING:
    from game.coach.explaining.lesson import Lesson

_LEFT_ALONE = 10  # seconds with no move, after which the clock is saved only this often
LONGEST_TICK = 2.0  # seconds; a longer gap between frames is a sleep, not thought


class Attempt:
    """One try at a deal. `begin` starts one, and `Places` holds those that were saved."""

    def __init__(self, profile: Profile, saved: results.Saved) -> None:
        self._profile = profile
        self.id, self.game, self.seconds, self.assisted, self.practice, self._unseen = saved
        self._saved = saved._replace(unseen=self.unseen)  # as this window last saved or loaded it
        self._ended, self._moved_at = self.game.position.won, self.seconds
        where = profile.fact(results.Place, self.id)
        self.place = where.place if where else CLASSIC
        self.day = date.fromisoformat(where.day) if where and where.day else None
        self.lesson: Lesson | None = None  # the one being replayed. It is not saved
        self.grade_known = not isinstance(self.game.deal, OpenDeal)
        self.par_known = False
        self.par: int | None = None  # also None if no fair player wins the deal
        self.records: tuple[str, ...] = ()  # those that the win broke
        self.grade_records: tuple[str, ...] = ()  # and those that it broke only within its grade

    @cached_property
    def unwinnable(self) -> bool:
        """Whether the deal is known to be lost. A search may find that of another one later."""
        from game.coach import grades  # the menu lists attempts, and needs no search

        return self.game.deal in grades.UNWINNABLE

    @cached_property
    def grade(self) -> str:
        """The deal's grade. An open deal has none until `set_open_grade` gives it one."""
        from game.coach import grades

        is_open = isinstance(self.game.deal, OpenDeal)
        return results.UNGRADED if is_open else grades.grade(self.game.positions[0])

    def set_open_grade(self, grade: str | None) -> None:
        self.grade_known, self.grade = True, grade or self.grade

    @property
    def in_progress(self) -> bool:
        """Whether leaving now would count as a loss. A move counts even once it is undone."""
        return bool(self.game.line) and not (self._ended or self.practice)

    @property
    def unseen(self) -> int:
        """The cards at the bottom of the stock never yet seen, even before an undo."""
        furthest = self.game.positions[-1]
        return min(self._unseen, len(furthest.stock) if furthest.pass_number == 1 else 0)

    @property
    def stars(self) -> int:
        """The stars that a win earns. Until par is known, the win is taken to be level with it."""
        if not self.game.position.won or self.practice:
            return 0
        moves = self.game.cursor
        return stars_for(moves, self.assisted, self.par if self.par_known else moves)

    def set_par(self, par: int | None) -> None:
        self.par_known, self.par = True, par
        self._keep_par()

    def play(self, move: str) -> None:
        """Make a move, and the last plays too once they cannot fail. Raises IllegalMove."""
        game = self.game.play(move)
        if self._profile.settings.winnable_light or self._profile.fact(results.Helped, self._deal):
            self.assist()
        self._show(game.play(finishing_moves(game.position)))

    def undo(self) -> None:
        self.rewind(undo_to(self.game, free_from(self.game)))

    def redo(self) -> None:
        self.rewind(redo_to(self.game))

    def rewind(self, cursor: int) -> None:
        """Go to another point of the line, keeping the rest for redo. A won game is final.

        It is help only if it takes back a move that turned a card up.
        """
        game = self.game.at(cursor)
        if game.cursor != self.game.cursor and not self._ended:
            with self._profile.together():
                if game.cursor < free_from(self.game):
                    self._take_help()
                if self._at_dead_end and not is_stuck(game.position):
                    self._profile.note(results.TakenUp(self.id))
                self._show(game)

    def assist(self) -> None:
        """Mark this attempt, and later ones at its deal, as helped. Undo marks just one."""
        note_help(self._profile, self.game.deal)
        if not self._ended:
            self._take_help()
            self.save()

    def tick(self, seconds: float) -> None:
        """Count a frame's time at the table, from the first move or from a face-up start."""
        begun = self.game.line or self.game.position.pass_number > 1
        running = begun and not self._ended and not is_stuck(self.game.position)
        if running and 0 < seconds <= LONGEST_TICK:
            before = int(self.seconds)
            self.seconds += seconds
            every = 1 if self.seconds < self._moved_at + _LEFT_ALONE else _LEFT_ALONE
            if int(self.seconds) > before and int(self.seconds) % every == 0:
                self.save()

    def save(self) -> None:
        """Store the attempt if it has changed here. Another window may have gone further."""
        saved = results.Saved(
            self.id, self.game, self.seconds, self.assisted, self.practice, self.unseen
        )
        if not self._ended and saved != self._saved:
            store_save(self._profile, saved, self._saved.game)
            self._saved = saved

    def leave(self) -> None:
        """End the attempt for a new deal or a restart. Quitting only saves."""
        if not self._ended:
            counts = self.in_progress and not self._loss_stands
            store_end(self._profile, self.id, self._result() if counts else None, self._saved.game)
            if isinstance(self.game.deal, OpenDeal) and not self.practice:
                self._profile.note(
                    results.Studied(self._deal, self.seconds * (not self.game.position.won))
                )
            self._ended = True

    def catch_up(self, unfinished: Sequence[results.Saved]) -> results.Saved | None:
        """Go on from wherever another window or an import has taken this attempt.

        Return its saved game among `unfinished`, or None if it has ended.
        """
        self.assisted |= any(each.fact.assisted for each in self._profile[GameLog].results(self.id))
        own = [saved for saved in unfinished if saved.attempt == self.id and not self._ended]
        further = [saved for saved in own if saved.game.line.startswith(self.game.line)]
        if not (found := next(reversed(further or own), None)):
            return None
        self._saved, self.game = found, found.game
        self.seconds, self.assisted = max(self.seconds, found.seconds), found.assisted
        return found

    @property
    def _at_dead_end(self) -> bool:
        return self.in_progress and is_stuck(self.game.position)

    @property
    def _loss_stands(self) -> bool:
        return self._at_dead_end and bool(self._profile[GameLog].results(self.id))

    @property
    def _deal(self) -> str:
        return write_deal(self.game.deal)

    def _take_help(self) -> None:
        if is_stuck(self.game.position) and not (self.assisted or self.practice):
            self._profile.note(results.DeadEnd(self.id, self.game.moves, self.game.score))
        self.assisted = True

    def _show(self, game: Game) -> None:
        self._unseen, self.game, self._moved_at = self.unseen, game, self.seconds
        if not game.position.won:
            with self._profile.together():
                if self._at_dead_end and not self._loss_stands:
                    self._profile.note(results.result_row(self.id, self._result()))
                self.save()
            return
        if self.in_progress and not self.assisted:
            self._find_records()
        self._keep_par()
        self.leave()

    def _find_records(self) -> None:
        before, today = self._profile[GameLog].ledger, dates.today()
        after = with_result(before, self._result())
        self.records = records_broken(statistics(before, today), statistics(after, today))
        if self.grade == results.UNGRADED:
            return
        in_grade = records_broken(
            statistics(of_grade(before, self.grade), today),
            statistics(of_grade(after, self.grade), today),
        )
        self.grade_records = tuple(key for key in in_grade if key not in self.records)

    def _keep_par(self) -> None:
        if self.par_known and self.stars:
            self._profile.note(results.Par(self.id, self.par))

    def _find_open_grade(self, deal: OpenDeal) -> None:
        from game.coach import grades

        if self.grade == results.UNGRADED:
            self.set_open_grade(finish(grades.open_grade(deal, won=self.game.position.won)))

    def _result(self) -> results.Result:
        game, won = self.game, self.game.position.won
        # The table has usually found the grade by now. A win proves what its search could not.
        if isinstance(game.deal, OpenDeal) and (won or not self.grade_known):
            self._find_open_grade(game.deal)
        result = results.Result(
            self._deal,
            game.moves,
            won,
            round(self.seconds, 3),
            game.score,
            self.assisted,
            self.grade,
            dates.today(),
        )
        dead_end = self._profile.fact(results.DeadEnd, self.id)
        return results.as_lost(result, dead_end.moves) if dead_end and not result.won else result


def note_help(profile: Profile, deal: Deal) -> None:
    """Note that the player has been told about a deal, and so about any puzzle under way in it."""
    same_cards: list[Deal] = [deal]
    if isinstance(deal, OpenDeal):  # a way to win with few passes is one with more
        same_cards = [deal.number, *(OpenDeal(deal.number, passes) for passes in OPEN_PASSES)]
    names = list(map(write_deal, same_cards))
    for name in names:
        profile.note(results.Helped(name))
    for hear in gathered("solving", "ON_HELP"):
        hear(profile, names)


def begin(
    profile: Profile,
    game: Game,
    practice: bool = False,
    place: str = CLASSIC,
    day: date | None = None,
) -> Attempt:
    """Start an attempt. A game that comes with moves already made is practice."""
    if isinstance(game.deal, OpenDeal):  # it shows the whole stock of the ordinary deal
        profile.note(results.Helped(write_deal(game.deal.number)))
    assisted = profile.fact(results.Helped, write_deal(game.deal)) is not None
    studied = profile.fact(results.Studied, write_deal(game.deal))
    saved = results.Saved(
        fresh_id(), game, studied.seconds if studied else 0.0, assisted, practice or bool(game.line)
    )
    if place != CLASSIC:
        profile.note(results.Place(saved.attempt, place, day.isoformat() if day else None))
    if not game.position.won:
        store_save(profile, saved, game)
    return Attempt(profile, saved)


def store_save(profile: Profile, saved: results.Saved, base: Game) -> None:
    """Save a game. `base` is how it last stood here: another window's moves since then stay."""
    profile.note(
        results.save_row(saved), profile[GameLog].led_to(saved.attempt, base.line, saved.game.line)
    )


def store_end(profile: Profile, attempt: str, result: results.Result | None, base: Game) -> None:
    """End an attempt's save and record its result, if any, in one transaction."""
    with profile.together():
        if result:
            profile.note(results.result_row(attempt, result))
        if replaced := profile[GameLog].led_to(attempt, base.line, result.moves if result else ""):
            last = max((each.fact for each in replaced), key=lambda save: len(save.line))
            line = "" if result and result.won else last.line  # a win's moves are in its result
            profile.note(last._replace(line=line, cursor=0, ended=True), replaced)
