"""Make the list of daily puzzles from a seed: python build/tasks.py dailies

The list is part of the calendar, so this refuses to replace one that exists.
"""

from collections.abc import Iterator
from itertools import cycle, takewhile
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.coach.search.sketch import Sketch, next_choice
from game.coach.task import finish
from game.engine.cards import CYCLE, DECK, KING, Card
from game.engine.rules import RESERVES, Position
from game.puzzles.codes import game_at, read_code, write_code
from game.puzzles.making import is_lost_on_sight, puzzle_of
from game.puzzles.study import PLANNING, Study, level_of, lively_study, study
from media.make_course import LATEST_KEY, keys, shape, wins_by_rote

LIST = Path(__file__).parents[2] / "assets" / "puzzles" / "daily.txt"

WEEKS = 107  # with no factor of 12, so that a puzzle comes round in each of the twelve ranks
EFFORT = 15
APART = 30  # the fewest swaps of two cards between two puzzles of one kind


class Kind(NamedTuple):
    level: int
    pass_number: int
    row: int


class Weekday(NamedTuple):
    ratings: range
    moves: int  # the fewest before playing on sight wins, when the puzzle plays itself out
    forks: int  # and the fewest of those at which the other move loses
    kinds: tuple[Kind, ...]  # taken in turn, week by week


def kinds(*rows: tuple[int, int, int]) -> tuple[Kind, ...]:
    return tuple(Kind(*row) for row in rows)


_SHORT_GAPS = ((2, 3, 10), (2, 3, 11), (2, 2, 8)) * 3  # Be patient's are too rare for every week
WEEK = (
    Weekday(range(780, 950), 5, 2, kinds((0, 2, 9), (0, 2, 11), (0, 2, 10))),
    Weekday(range(950, 1130), 5, 2, kinds((1, 2, 13), *_SHORT_GAPS)),
    Weekday(range(1130, 1290), 7, 3, kinds((2, 3, 12), (2, 2, 10), (2, 3, 13), (2, 2, 9))),
    Weekday(range(1290, 1430), 7, 3, kinds((3, 3, 12), (2, 3, 14), (3, 3, 13))),
    Weekday(range(1430, 1570), 7, 3, kinds((4, 3, 11), (3, 3, 15), (4, 2, 11), (4, 3, 12))),
    Weekday(range(1570, 1730), 8, 4, kinds((4, 3, 14), (4, 3, 15))),
    Weekday(range(1730, 1950), 8, 4, kinds((5, 3, 12), (5, 2, 10), (5, 3, 13))),
)


def is_of(kind: Kind, sketch: Sketch) -> bool:
    """Say whether a sketch starts at a choice, and is won at this level and at none below."""
    if next_choice(sketch) != sketch or not (sketch.can_turn and is_lost_on_sight(sketch)):
        return False
    if finish(level_of(sketch, range(kind.level, kind.level + 1))) is None:
        return False
    return kind.level < PLANNING or finish(study(sketch, PLANNING, EFFORT)) is not None


def wander(kind: Kind, random: Random) -> Iterator[Sketch]:
    """Yield sketches of a kind for ever, each a swap from the last. Chance finds too few."""
    held = len(RESERVES)
    ranks = [KING] * 4 + [CYCLE[play % len(CYCLE)] for play in range(kind.row + held - 4)]
    drawn, started = 0, False
    while True:
        tried = ranks.copy()
        if started:
            one, other = random.sample(range(len(ranks)), 2)
            tried[one], tried[other] = tried[other], tried[one]
        else:
            random.shuffle(tried)
        at = drawn if started and random.random() < 0.8 else random.randint(0, kind.row)
        sketch = Sketch(bytes(tried[held:]), at, bytes(tried[:held]), CYCLE[0], kind.pass_number)
        if tried != ranks and is_of(kind, sketch):
            ranks, drawn, started = tried, at, True
            yield sketch


def suits(found: Study, weekday: Weekday) -> bool:
    """Say whether a puzzle is of the day's strength, and needs its technique early."""
    made = list(takewhile(lambda step: is_lost_on_sight(step.sketch), found.steps))
    return (
        found.rating in weekday.ratings
        and len(made) >= weekday.moves
        and sum(step.fork for step in made) >= weekday.forks
        and any(key <= LATEST_KEY for key in keys(found))
        and not (found.level >= 3 and wins_by_rote(found.steps[0].sketch))
    )


def finds(kind: Kind, weekday: Weekday, random: Random) -> Iterator[Study]:
    """Yield a weekday's puzzles of one kind, no two of them solved by the same plays and holds."""
    shapes, wait = set(), APART
    for sketch in wander(kind, random):
        if (wait := wait - 1) < 0:
            found = finish(lively_study(sketch, kind.level, EFFORT))
            if found and suits(found, weekday) and shape(found) not in shapes:
                shapes.add(shape(found))
                wait = APART
                yield found


def position_of(sketch: Sketch, random: Random) -> Position:
    """Give a sketch suits. The foundation has only its top card, which is all that a code holds."""
    deck = random.sample(DECK, len(DECK))

    def take(rank: int) -> Card:
        return deck.pop([card.rank for card in deck].index(rank))

    top = take(CYCLE[CYCLE.index(sketch.needed) - 1])
    reserves, row = tuple(map(take, sketch.held)), tuple(map(take, sketch.row))
    return Position((top,), reserves, row[: sketch.drawn], row[sketch.drawn :], sketch.pass_number)


def rows(weekday: Weekday) -> Iterator[str]:
    """Yield a weekday's rows of the list, week after week."""
    random = Random(weekday.ratings.start)
    searches = {kind: finds(kind, weekday, random) for kind in weekday.kinds}
    for kind in cycle(weekday.kinds):
        found = next(searches[kind])
        code = write_code(position_of(found.steps[0].sketch, random))
        puzzle = puzzle_of(game_at(read_code(code)), found)
        yield f"{code} {puzzle.technique or '-'} {puzzle.rating} {puzzle.line}"


def main() -> None:
    if LIST.exists():
        raise SystemExit(f"{LIST.name} is part of the calendar, and must not change.")
    weeks = []
    for _, *week in zip(range(WEEKS), *map(rows, WEEK), strict=False):
        weeks.append(week)
        print(f"Week {len(weeks)} of {WEEKS}", flush=True)
    lines = [*(row for week in weeks for row in week), ""]
    LIST.write_text("\n".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
