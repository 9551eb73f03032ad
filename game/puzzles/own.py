"""Finds a puzzle in a game that was lost."""

from game.classic.facts import GameLog
from game.coach.explaining.lesson import last_taught_win
from game.coach.search.sketch import sketch_of
from game.coach.search.solver import Verdict, solve
from game.coach.task import Task
from game.coach.techniques.plans import line_of, plan
from game.engine.history import Game
from game.engine.records import RecordError, read_record, write_record
from game.puzzles.facts import OWN, PuzzleLog, TurningPoint
from game.puzzles.making import puzzle_of, rated_puzzle
from game.puzzles.puzzle import Puzzle
from game.puzzles.solving import is_sound
from game.puzzles.study import LEVELS, estimate, level_of, study
from game.store.profile import Profile

_STUDY = 300  # steps
_USUAL_HALVINGS = 0.5  # for each card, where there are too many lines to weigh


def turning_point(game: Game) -> Task[Puzzle | None]:
    """Make a puzzle of a lost game's last choice, with every card seen, from which Dig wins.

    Failing that, it is the last from which Try both wins. Return None if there is neither, or if
    the game can still be won.
    """
    found = yield from last_taught_win(game, seen=True)
    if found is None or (yield from solve(game.position)).verdict is Verdict.WINNABLE:
        return None
    game = game.at(found[0])
    sketch = sketch_of(game.position)
    level, row = (yield from level_of(sketch, LEVELS)), len(sketch.row)
    assert level is not None
    if studied := (yield from study(sketch, level, _STUDY)):
        return puzzle_of(game, studied)
    line = yield from line_of(game.position, (yield from plan(game.position)))
    return rated_puzzle(game, level, estimate(level, row, row * _USUAL_HALVINGS), line)


LISTED = 12  # older games are looked at as these are solved


def find(profile: Profile, game: Game) -> Task[Puzzle | None]:
    """Find a lost game's puzzle. The answer is stored, so each game is searched only once."""
    record = write_record(game)
    if (point := profile.fact(TurningPoint, record)) is None:
        found = yield from turning_point(game)
        point = TurningPoint(record, *found[1:]) if found else TurningPoint(record)
        profile.note(point)
    return _puzzle(point)


def look_back(profile: Profile) -> Task[bool]:
    """Search one more stored loss. Return False once none is left, or the list is full."""
    if len(waiting(profile[PuzzleLog])) >= LISTED:
        return False
    for record in profile[GameLog].losses:
        if not profile.fact(TurningPoint, record):
            try:
                yield from find(profile, read_record(record))
            except RecordError:
                profile.note(TurningPoint(record))
            return True
    return False


def waiting(log: PuzzleLog) -> list[Puzzle]:
    """Return the player's unsolved puzzles, the latest found first."""
    solved = log.solved(OWN)
    points = {p.record: p for p in reversed(log.turning_points.values()) if p.record not in solved}
    return [puzzle for point in points.values() if (puzzle := _puzzle(point))]


def _puzzle(point: TurningPoint) -> Puzzle | None:
    if point.record is None or not is_sound(point.record, point.line):
        return None
    return Puzzle(point.record, point.record, point.technique, point.rating, point.line)
