"""Begins a try at a day's puzzle, or at one that a friend has shared."""

from datetime import date

from game.coach.puzzles.codes import game_at, write_code
from game.coach.puzzles.daily import daily_puzzle
from game.coach.puzzles.puzzle import Puzzle
from game.coach.search.solver import solve
from game.coach.task import finish
from game.engine.records import write_record
from game.engine.rules import Position
from game.modes.puzzles.solving import begin, is_sound, resumable
from game.profile.facts.puzzle_log import (
    DAILY,
    SHARED,
    SOLVED,
    PuzzleLog,
    PuzzleTry,
    counted_attempt,
)
from game.profile.player_profile import Profile


def begin_daily(profile: Profile, day: date) -> PuzzleTry:
    """Begin or resume the one try that counts. Once that is solved, another is only practice."""
    puzzle = daily_puzzle(day)
    attempt = counted_attempt(puzzle.id)
    if profile.puzzles.happened(attempt, SOLVED):
        return begin(profile, DAILY, puzzle)
    saved = next((each for each in resumable(profile, DAILY) if each.attempt == attempt), None)
    if saved is None:
        profile.note(saved := PuzzleTry(attempt, DAILY, *puzzle))
    return saved


def daily_moves(log: PuzzleLog, day: date) -> int:
    """Count the moves of the try that counts. Of two copies' lines, the first to win is taken."""
    versions = sorted(log.versions(PuzzleTry, counted_attempt(str(day))), key=lambda each: each.at)
    tries = (each.fact for each in versions)
    return next((len(each.moves) for each in tries if is_sound(each.record, each.moves)), 0)


def begin_shared(profile: Profile, position: Position) -> PuzzleTry | None:
    """Begin or resume a try at a shared position, which has no rating. None if it has no win."""
    if (line := finish(solve(position)).line) is None:
        return None
    record = write_record(game_at(position))
    return begin(profile, SHARED, Puzzle(write_code(position), record, None, 0, line))
