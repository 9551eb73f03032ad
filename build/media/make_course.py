"""Make the puzzle course from a seed: python build/tasks.py course

A pinned id keeps its record, and only its rating and line are worked out again. Any other place
is filled by a search, which takes minutes, and is then pinned too.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.coach.explaining.hint_words import Why
from game.coach.explaining.reasons import explain_move
from game.coach.search.sketch import Sketch, sketch_of
from game.coach.task import finish
from game.engine.history import Game
from game.engine.records import read_record
from game.engine.rules import PASSES
from game.puzzles.making import game_of, is_lost_on_sight, prospects, puzzle_of
from game.puzzles.puzzle import Puzzle
from game.puzzles.study import (
    HABITS,
    LEVELS,
    PLANNING,
    StudiedMove,
    Study,
    level_of,
    lively_study,
    study,
)

ROOT = Path(__file__).parents[2]
LIST = ROOT / "assets" / "puzzles" / "course.json"
PINS = ROOT / "tests" / "data" / "course-ids.tsv"

SEED = 1
EFFORT = 400
LATEST_KEY = 6  # moves before the one that needs the chapter's technique

# Deals whose puzzles were read and found dull.
REJECTED = frozenset({
    192588, 229440,  # twins of another in the chapter
    310725, 401830, 440434, 458594, 542699, 657967, 868315, 971988,  # likewise
    235633, 239945, 804099,  # one wait, and then nothing to decide
    23177, 833582,  # the idea is over long before the puzzle is
    7119, 292972,  # mostly drawing
})  # fmt: skip


class Search(NamedTuple):
    """Where to look for a chapter's puzzles."""

    rows: range
    games: int


class Syllabus(NamedTuple):
    """What one chapter should hold."""

    id: str
    rows: tuple[int, int]  # aimed at, for the first puzzle and the last
    ratings: tuple[int, int]  # every puzzle is within these
    search: Search
    example: Search
    size: int = 12


_SHORT = Search(range(6, 9), 5_000)
_KINGS = Search(range(6, 10), 60_000)
_PATIENCE = Search(range(6, 13), 500_000)  # with a pass in hand, one hasty play is seldom fatal
_SHORT_DIG = Search(range(6, 11), 40_000)

# The first two ideas are simple, and more of them would only be twins.
SYLLABUS = (
    Syllabus("kings", (6, 9), (670, 910), _KINGS, _KINGS, size=8),
    Syllabus("patience", (11, 12), (910, 1100), _PATIENCE, _PATIENCE, size=8),
    Syllabus("gap", (11, 14), (1100, 1320), Search(range(11, 15), 4_000), _SHORT),
    Syllabus("dig", (13, 16), (1320, 1600), Search(range(12, 17), 45_000), _SHORT_DIG),
    Syllabus("both", (15, 18), (1600, 1900), Search(range(14, 19), 2_000), _SHORT),
    Syllabus("mixed", (16, 20), (1900, 2350), Search(range(16, 21), 700), _SHORT),
)


class Find(NamedTuple):
    """A candidate puzzle, and the study of it."""

    game: Game
    study: Study


def finds(level: int, search: Search) -> Iterator[Find]:
    random = Random(f"{SEED} {level} {search.rows.start}")
    for _ in range(search.games):
        for prospect in prospects(random, search.rows):
            sketch = prospect.sketch
            # The first two techniques say nothing of the last pass, and the rest are about it.
            if (level < 2) != (sketch.pass_number == 2) or not is_lost_on_sight(sketch):
                continue
            if finish(level_of(sketch, range(level, level + 1))) is None:
                continue
            if found := finish(lively_study(sketch, level, EFFORT)):
                yield Find(game_of(prospect), found)


def is_key(step: StudiedMove, level: int) -> bool:
    """Say whether the technique below makes the other move here, and so loses."""
    sketch = step.sketch
    free = sketch.top == sketch.needed and level < PLANNING
    return step.fork and step.takes != (level == 0 or free or HABITS[level - 1](sketch))


def keys(found: Study) -> list[int]:
    """Return the places of a puzzle's key moves, at which the technique below goes wrong."""
    return [at for at, step in enumerate(found.steps) if is_key(step, found.level)]


def teaches(find: Find) -> bool:
    """Say whether the key move is early, its hint names the technique, and all hints say why."""
    key = next(iter(keys(find.study)), None)
    if key is None or key > LATEST_KEY or find.game.deal in REJECTED:
        return False
    puzzle = puzzle_of(*find)
    positions = find.game.play(puzzle.line).positions[find.game.cursor :]
    hints = [
        finish(explain_move(positions[at], puzzle.line[at:])) for at in range(len(find.study.steps))
    ]
    return (
        hints[key].technique == puzzle.technique
        and hints[key].reason.kind is not Why.EMPTY_WASTE
        and all(hint.concrete for hint in hints)
    )


@cache
def lessons(level: int, search: Search) -> list[Find]:
    return list(filter(teaches, finds(level, search)))


def shape(found: Study) -> str:
    """Spell a puzzle's moves as plays, holds and idle draws."""
    return "".join("p" if step.takes else "d" if step.idle else "h" for step in found.steps)


def answer(found: Study) -> str:
    """Spell the choices that matter, without repeats: "php" is play, hold, play."""
    forks = ("p" if step.takes else "h" for step in found.steps if step.fork)
    return "".join(kind for kind, _ in groupby(forks))


def wins_by_rote(sketch: Sketch) -> bool:
    """Say whether turning the stock some number of times, and then playing on sight, wins."""
    while is_lost_on_sight(sketch):
        if not sketch.can_turn:
            return False
        sketch = sketch.turned()
    return True


def traits(found: Study) -> list[tuple[object, int]]:
    """List what two puzzles of a chapter should not share, and how much each matters."""
    key, moves = keys(found)[0], shape(found)
    start, sketch = found.steps[0].sketch, found.steps[key].sketch
    late = (at for at, step in enumerate(found.steps) if step.sketch.pass_number == PASSES)
    ending = moves[key:].lstrip("h")
    shared: list[tuple[object, int]] = [
        (("ending", ending), 6),
        (("answer", answer(found)), 2),
        (("opening", moves[: key + 2]), 2),
        (("needed", sketch.needed), 2),
        (("first move", moves[0]), 1),
        (("top", sketch.top), 1),
    ]
    if wins_by_rote(start):
        shared.append(("rote", 3))
    if start.pass_number < PASSES and "p" not in moves[key : next(late, None)]:
        shared.append(("wait for the redeal", 3))
    return shared


def dullness(found: Study) -> float:
    """Score a puzzle higher for waiting or a win by rote, and lower for real choices."""
    moves = shape(found)
    longest_wait = max(map(len, moves.split("p")))
    waiting = moves.count("d") + keys(found)[0] / 2 + 2 * max(longest_wait - 5, 0)
    # From the fourth chapter on, waiting once is no longer enough of an idea.
    rote = found.level >= 3 and wins_by_rote(found.steps[0].sketch)
    return waiting + 8 * rote - 1.5 * min(len(answer(found)), 5)


def example(pool: Sequence[Find]) -> Find:
    """Choose the puzzle that is quickest to watch, with an early key move that is not a redeal."""

    def cost(find: Find) -> float:
        moves, key = shape(find.study), keys(find.study)[0]
        at_key = find.study.steps[key].sketch
        redeals = at_key.drawn == len(at_key.row)
        return len(moves) + moves.count("d") + key + 3 * redeals

    return min(pool, key=cost)


def between(ends: tuple[int, int], along: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * along


def best(chapter: Syllabus, place: int, pool: Sequence[Find], chosen: Sequence[Find]) -> Find:
    """Choose the puzzle for a place in a chapter: lively, unlike the others, and rated to suit."""
    used = [trait for find in chosen for trait in traits(find.study)]
    along = (place - 1) / (chapter.size - 1)

    def cost(find: Find) -> float:
        found = find.study
        return (
            dullness(found)
            + sum(weight * used.count((trait, weight)) for trait, weight in traits(found))
            + abs(found.rating - between(chapter.ratings, along)) / 8
            + abs(len(found.steps[0].sketch.row) - between(chapter.rows, along))
        )

    low, high = chapter.ratings
    return min((find for find in pool if low <= find.study.rating <= high), key=cost)


def restudied(record: str) -> Find:
    game = read_record(record)
    sketch = sketch_of(game.position)
    level = finish(level_of(sketch, LEVELS))
    found = None if level is None else finish(study(sketch, level, EFFORT))
    if found is None:
        raise SystemExit(f"The pinned puzzle {record} can no longer be studied.")
    return Find(game, found)


def chapter_of(level: int, pins: dict[str, str], deals: set[object]) -> list[Puzzle]:
    """Choose a chapter's example and puzzles. New ones avoid `deals`, and are added to them."""
    chapter = SYLLABUS[level]
    ids = [f"{chapter.id}-{place or 'example'}" for place in range(chapter.size + 1)]
    chosen = {place: restudied(pins[id]) for place, id in enumerate(ids) if id in pins}
    places = [place for place in range(len(ids)) if place not in chosen]
    for place in places:
        found = lessons(level, chapter.search if place else chapter.example)
        pool = [find for find in found if find.game.deal not in deals]
        others = list(chosen.values())
        chosen[place] = best(chapter, place, pool, others) if place else example(pool)
        deals.add(chosen[place].game.deal)
    new = [place for place in places if place]
    rising = sorted((chosen[place] for place in new), key=lambda find: find.study.rating)
    chosen.update(zip(new, rising, strict=True))
    return [puzzle_of(*chosen[place])._replace(id=id) for place, id in enumerate(ids)]


def main() -> None:
    pins = dict(row.split("\t") for row in PINS.read_text(encoding="utf-8").splitlines())
    deals: set[object] = {read_record(record).deal for record in pins.values()}
    course = {chapter.id: chapter_of(level, pins, deals) for level, chapter in enumerate(SYLLABUS)}
    rows = [f"{puzzle.id}\t{puzzle.record}\n" for puzzles in course.values() for puzzle in puzzles]
    LIST.write_text(json.dumps(course, indent=1) + "\n", encoding="utf-8", newline="\n")
    PINS.write_text("".join(rows), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
