"""Measures a player's habits: how often they follow each technique, and what it has cost."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.coach.explaining.lesson import taught_lesson
from game.coach.search.sketch import sketch_of
from game.coach.task import Task
from game.coach.techniques import habits, ladder
from game.coach.techniques.policies import has_unseen_cards, is_choice
from game.engine.cards import KING
from game.engine.history import Game
from game.engine.rules import PASSES, PLAYS, Position

GAMES = 20  # the latest, from which habits are measured
_LEAST_FOR_A_TREND = 10  # choices, in each half of the games
_STEADY = 0.05  # a smaller change is no trend

Tally = Counter[tuple[str, bool]]  # of choices, by their technique and whether it was followed


class OwnHabit(NamedTuple):
    """How a player has done with one technique."""

    technique: str
    followed: int
    chances: int  # the choices that its rule decided
    trend: int | None  # 1, 0 or -1, from the older half of the games to the newer, if it shows
    losses: int  # the games that had it as their lesson


def own_habits(games: Iterable[Game]) -> Task[tuple[OwnHabit, ...]]:
    """Measure each technique of the ladder over these games, given newest first."""
    totals, lessons = [], Counter[str | None]()
    for game in games:
        yield
        totals.append((yield from _choices(game)))
        if not game.position.won and (lesson := (yield from taught_lesson(game))):
            lessons[lesson.technique] += 1
    half = len(totals) // 2
    newer, older = sum(totals[:half], Tally()), sum(totals[half:], Tally())
    return tuple(
        OwnHabit(name, *_counts(newer + older, name), _trend(older, newer, name), lessons[name])
        for name in (technique.id for technique in ladder.LADDER)
    )


def to_work_on(measured: Sequence[OwnHabit]) -> OwnHabit | None:
    """Return the habit that has cost most games, or else the simplest one that is often broken."""
    costliest = max(measured, key=lambda habit: habit.losses)
    broken = (habit for habit in measured if habit.followed < (1 - _STEADY) * habit.chances)
    return costliest if costliest.losses else next(broken, None)


def _choices(game: Game) -> Task[Tally]:
    tally = Tally()
    for position, move in zip(game.positions, game.moves, strict=False):
        if is_choice(position):
            if rule := _rule_at(position):
                tally[rule[0], rule[1] == (move in PLAYS)] += 1
            yield
    return tally


def _rule_at(position: Position) -> tuple[str, bool] | None:
    """Return the technique whose rule decides a choice, and whether it says to play.

    Return None where the waste fits and no rule says to leave it.
    """
    sketch = sketch_of(position)
    on_sight = sketch.top == sketch.needed
    plays = on_sight or habits.dig(sketch)
    if not has_unseen_cards(position) and habits.takes_by_trying(sketch) != plays:
        return ladder.TRY_BOTH.id, not plays
    if on_sight:
        return None
    if plays and not habits.mind_the_gap(sketch):
        return ladder.DIG.id, plays
    if sketch.pass_number == PASSES and not habits.lacks(sketch, sketch.top):
        return ladder.MIND_THE_GAP.id, plays
    return (ladder.BE_PATIENT if 0 < sketch.top < KING else ladder.KEEP_KINGS_OUT).id, plays


def _counts(tally: Tally, technique: str) -> tuple[int, int]:
    return tally[technique, True], tally[technique, True] + tally[technique, False]


def _trend(older: Tally, newer: Tally, technique: str) -> int | None:
    (then, then_of), (now, now_of) = _counts(older, technique), _counts(newer, technique)
    if min(then_of, now_of) < _LEAST_FOR_A_TREND:
        return None
    change = now / now_of - then / then_of
    return (change > _STEADY) - (change < -_STEADY)
