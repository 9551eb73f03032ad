"""One deal of a run of Double or Quits: timed, with no help, and saved as it goes."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import Enum, auto

from game.compat.arcade import rules, words
from game.compat.arcade.stored import Run, RunEnd, RunLog, how_far
from game.engine.history import Game
from game.engine.rules import PLAYS, finishing_moves
from game.modes.attempt import LONGEST_TICK
from game.modes.mode import Mode, Standing
from game.modes.offers import SHARE, Next, Offer
from game.profile import days
from game.profile.player_profile import Profile
from game.profile.results import fresh_id
from game.profile.statistics import clock_text
from game.text.message import _, ngettext, number

Deals = Callable[[Sequence[str]], int]  # a winnable deal of one of these grades
NEW_RUN = Next.RESTART  # what Play again leads to. A deal of a run is never restarted


class Fate(Enum):
    CLEARED = auto()
    DEAD_END = auto()
    GIVEN_UP = auto()
    OUT_OF_TIME = auto()
    RETIRED = auto()


class Arcade(Mode):
    """Plays one deal of a run. What follows it is saved as soon as the deal ends."""

    theme, help_chapter = "arcade", "Arcade"

    def __init__(self, profile: Profile, run: Run, deals: Deals) -> None:
        super().__init__(rules.game_of(run))
        self._profile, self._deals = profile, deals
        self.run = self._saved = run
        self.fate: Fate | None = None
        self.following: Run | None = None  # the run with its next deal
        self.end: RunEnd | None = None

    @property
    def over(self) -> bool:
        return self.fate is not None

    @property
    def seconds(self) -> float:
        return self.run.seconds

    @property
    def seconds_shown(self) -> int:
        return math.ceil(self.run.seconds)

    @property
    def overtaken(self) -> bool:
        """Whether another window or an import has ended this run, or taken it further."""
        log, here = self._profile.runs.old, self.following or self._saved
        stored = log.get(Run, here.attempt) or here
        return not self.end and (log.is_over(stored) or how_far(stored) > how_far(here))

    def play(self, move: str) -> None:
        game = self.game.play(move)
        self._game = game.play(finishing_moves(game.position))
        self.run = self.run._replace(moves=self.game.moves)
        if self.game.position.won:
            deal = self._deals(rules.grades_at(self.run.level + 1))
            self._go_on(Fate.CLEARED, rules.after_clear(self.run, deal))
        elif self.game.position.status == "lost":
            self._lose_a_life(Fate.DEAD_END)
        else:
            self.save()

    def refuse(self, move: str) -> bool:
        """Charge for a card that would not go. Pressing on an empty pile is free."""
        if self.over or move not in PLAYS or self.game.position.card_at(move) is None:
            return False
        self._spend(rules.REFUSAL_COST)
        return True

    def tick(self, seconds: float) -> None:
        if rules.ticking(self.run) and not self.over and 0 < seconds <= LONGEST_TICK:
            self._spend(seconds)

    def give_up(self) -> None:
        self._lose_a_life(Fate.GIVEN_UP)

    def retire(self) -> None:
        self._finish(Fate.RETIRED)

    def save(self) -> None:
        """Store the run if it has changed here. Another window may have gone further."""
        if self.run != self._saved and not self.over:
            self._saved = self.run
            self._profile.note(self.run)

    def standing(self, shown: Game) -> Standing:
        run = self.run._replace(moves=shown.moves)
        lives = ngettext("{count} life", "{count} lives", run.lives)
        figures = (
            (_("Score"), number(rules.score_of(run))),
            (_("Time"), clock_text(self.seconds_shown)),
        )
        return Standing(words.level(run.level), (lives, words.times(run.level)), figures)

    def offers(self) -> list[Offer]:
        review = [Offer(Next.REVIEW, _("Review"))] if self.fate is Fate.DEAD_END else []
        if (run := self.following) is None:
            again = Offer(NEW_RUN, _("Play again"), primary=True)
            return [again, SHARE, *review, Offer(Next.LEAVE, _("Back"))]
        cleared = self.fate is Fate.CLEARED
        text = _("On to level {number}", number=run.level) if cleared else _("Deal again")
        detail = _("{time} on the clock", time=clock_text(run.seconds))
        onward = Offer(Next.NEW_DEAL, text, detail, primary=True)
        return [onward, *review, Offer(Next.LEAVE, _("Save and leave"))]

    def shared(self) -> str:
        assert self.end is not None
        return words.of_run(self.end)

    def _spend(self, seconds: float) -> None:
        before = self.seconds_shown
        self.run = self.run._replace(seconds=max(0.0, self.run.seconds - seconds))
        if not self.run.seconds:
            self._finish(Fate.OUT_OF_TIME)
        elif self.seconds_shown != before:
            self.save()

    def _lose_a_life(self, fate: Fate) -> None:
        if self.run.lives == 1:
            self._finish(fate)
        else:
            deal = self._deals(rules.grades_at(self.run.level))
            self._go_on(fate, rules.after_loss(self.run, deal))

    def _go_on(self, fate: Fate, following: Run) -> None:
        self.fate, self.following = fate, following
        self._profile.note(following)

    def _finish(self, fate: Fate) -> None:
        run, log, today = self.run, self._profile.runs.old, days.today().isoformat()
        score = rules.score_of(run)
        self.fate = fate
        self.end = RunEnd(fresh_id(), run.attempt, run.pace, score, run.level, today, log.initials)
        self._profile.note(self.end)


def saved_run(log: RunLog) -> Run | None:
    """Return the run to continue, if there is one."""
    return next(_resumable(getattr(log, "old", log)), None)


def _resumable(log: RunLog) -> Iterator[Run]:
    """Yield the unfinished runs. One from a damaged store resumes at its last move that replays."""
    for run in log.unfinished():
        for length in range(len(run.moves), -1, -1):
            with suppress(ValueError):
                shorter = run._replace(moves=run.moves[:length])
                if rules.game_of(shorter).position.status == "playing":
                    yield shorter
                    break


def begin(profile: Profile, deals: Deals) -> Run:
    """Return the saved run, or begin one. An untouched run gives way to another pace."""
    pace = profile.settings.pace
    for saved in _resumable(profile.runs.old):
        if rules.has_begun(saved) or saved.pace == pace:
            return saved
    run = rules.new_run(fresh_id(), pace, deals(rules.grades_at(1)))
    profile.note(run)
    return run
