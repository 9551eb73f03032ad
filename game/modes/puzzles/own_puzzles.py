"""The player's own puzzles: the turning points of games that they lost."""

from game.coach.puzzles.lost_games import turning_point
from game.coach.puzzles.puzzle import Puzzle
from game.coach.task import Task
from game.engine.history import Game
from game.engine.records import RecordError, read_record, write_record
from game.modes.puzzles.solving import is_sound
from game.profile.facts.puzzle_log import OWN, PuzzleLog, TurningPoint
from game.profile.player_profile import Profile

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
    if len(waiting(profile.puzzles)) >= LISTED:
        return False
    for record in profile.losses:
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
