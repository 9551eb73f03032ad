"""One try at a puzzle. Any win counts, and a move that throws the win away is stopped."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache

from game.classic.results import Helped
from game.coach.explaining.costly import slip_in
from game.coach.explaining.loss_words import SLIPS
from game.coach.search.solver import solve
from game.coach.task import Task, finish
from game.coach.techniques.policies import eager, follow, is_choice
from game.coach.techniques.takes import takes_of
from game.engine.cards import Card
from game.engine.history import Game
from game.engine.names import rank_name
from game.engine.records import deal_of, read_record, write_record
from game.engine.rules import DRAW, REDEAL, Position
from game.i18n import dates
from game.i18n.message import _
from game.modes.mode import Mode, Objection
from game.modes.taking import undo_to
from game.puzzles import facts
from game.puzzles.codes import game_at, write_code
from game.puzzles.daily import daily_puzzle
from game.puzzles.puzzle import Puzzle, Ruling, judge
from game.store.profile import Profile
from game.store.values import fresh_id


class Solving(Mode):
    """Plays and saves a try. Each move is judged just after it is made, so no key waits."""

    scored, needs_strip = False, True
    rated = False  # whether it moves the player's rating, and so can be given up

    def __init__(self, profile: Profile, saved: facts.PuzzleTry) -> None:
        start = read_record(saved.record)
        super().__init__(start.play(saved.moves))
        self._profile, self.saved, self.first = profile, saved, start.cursor
        # The moves up to `_sound` keep the win, and `line` is a win from there.
        self._sound, self.line = start.cursor, saved.line
        self.slip: Ruling | None = None  # the last move, if it threw the win away

    @property
    def start(self) -> Position:
        return self.game.positions[self.first]

    @property
    def over(self) -> bool:
        return self.game.position.won

    @property
    def at_start(self) -> bool:
        return self.game.cursor == self.first

    @property
    def can_take_back(self) -> bool:
        return not (self.at_start or self.over)

    @property
    def overtaken(self) -> bool:
        """Whether another window or an import has ended this try, or moved in it."""
        log, attempt = self._profile[facts.PuzzleLog], self.saved.attempt
        moved = log.tries.get(attempt, self.saved) != self.saved
        return not self.over and (moved or log.happened(attempt, facts.SOLVED, facts.LEFT))

    def happened(self, event: str) -> bool:
        return self._profile[facts.PuzzleLog].happened(self.saved.attempt, event)

    def note(self, event: str) -> None:
        if not self.happened(event):
            self._profile.note(
                facts.PuzzleEvent(self.saved.attempt, event, dates.today().isoformat())
            )

    def objection(self, move: str) -> Objection | None:
        if self.slip:
            return Objection(_("Take that move back first"), self.slip.why)
        return super().objection(move)

    def play(self, move: str) -> None:
        game = self.game.play(move)
        with self._profile.together():
            self._keep(game.play(_last_moves(game.position)))
            if self.over:
                self.note(facts.SOLVED)

    def judge(self) -> Task[None]:
        """Judge the moves made so far. If one was a slip, the game stops after it."""
        while not (self.slip or self.over) and self._sound < self.game.cursor:
            at, game = self._sound, self.game
            ruling = yield from judge(game.positions[at], game.line[at], self.line)
            if ruling.line is None:
                self.slip = ruling
                self.note(facts.SLIP)
                self._keep(self.game.at(at + 1))
            else:
                self._sound, self.line = at + 1, ruling.line

    def take_back(self) -> None:
        """Take back a take or a move. After a slip in the middle of a take, its draws go too."""
        game = self.game
        kept = (
            len(game.moves[:-1].rstrip(DRAW + REDEAL)) if self.slip else undo_to(game, self.first)
        )
        self._go_back(max(kept, self.first))

    def key_move(self) -> tuple[int, tuple[Card, ...], str]:
        """Return where a solved puzzle last needed a wait, the card waited for, and why."""
        game = self.game
        points = reversed(range(self.first, game.cursor))
        at = next((at for at in points if not _last_moves(game.positions[at])), None)
        if at is None:
            return self.first, (), _("From here, playing whatever fits wins.")
        position = game.positions[at]
        card, mine = next(takes_of(position, game.line[at:])).card, rank_name(position.needed)
        why = _(
            "The key was here. Playing the {mine}, and then whatever fits, loses. You waited, and "
            "took this {rank}.",
            mine=mine,
            rank=rank_name(card.rank),
        )
        return at, (card,), why

    def restart(self) -> None:
        self._go_back(self.first)

    def _go_back(self, cursor: int) -> None:
        if self.can_take_back:
            self.line = self.game.line[cursor : self._sound] + self.line
            self._sound, self.slip = min(cursor, self._sound), None
            self._keep(self.game.at(cursor))

    def _keep(self, game: Game) -> None:
        self._game = game.play("")  # without what was taken back
        self.saved = self.saved._replace(moves=game.moves[self.first :])
        self._profile.note(self.saved)


def _last_moves(position: Position) -> str:
    """Return the moves that finish a puzzle by themselves, once playing on sight wins it."""
    line, end = follow(position, eager)
    return line if end.won else ""


def slip_title(before: Position, move: str) -> str:
    """Return a title for a slip, which names the rule that it broke, if any."""
    found = slip_in(before, move) if is_choice(before) else None
    return SLIPS[found[0].kind if found else None]


def resumable(profile: Profile, kind: str) -> Iterator[facts.PuzzleTry]:
    """Yield the unfinished tries of this kind, the last played first."""
    going = profile[facts.PuzzleLog].unfinished(kind)
    return (each for each in going if is_sound(each.record, each.line, each.moves))


def begin(profile: Profile, kind: str, puzzle: Puzzle) -> facts.PuzzleTry:
    """Begin a try, or resume an unfinished one, so that leaving wipes out no slip."""
    for saved in resumable(profile, kind):
        if saved.puzzle == puzzle.id:
            return saved
    saved = facts.PuzzleTry(fresh_id(), kind, *puzzle)
    profile.note(saved)
    return saved


@lru_cache(maxsize=1024)
def is_sound(record: str, line: str, moves: str = "") -> bool:
    """Whether a stored puzzle still replays. One from a damaged store may not."""
    try:
        game = read_record(record)
        return game.play(line).position.won and not game.play(moves).position.won
    except ValueError:
        return False


def begin_own(profile: Profile, puzzle: Puzzle) -> facts.PuzzleTry:
    """Begin or resume a lost game's puzzle. It shows where the deal turns, which is help."""
    profile.note(Helped(deal_of(puzzle.record)))
    _count_as_hint(profile, [deal_of(puzzle.record)], spared=puzzle.id)
    return begin(profile, facts.OWN, puzzle)


def begin_daily(profile: Profile, day: date) -> facts.PuzzleTry:
    """Begin or resume the one try that counts. Once that is solved, another is only practice."""
    puzzle = daily_puzzle(day)
    attempt = facts.counted_attempt(puzzle.id)
    if profile[facts.PuzzleLog].happened(attempt, facts.SOLVED):
        return begin(profile, facts.DAILY, puzzle)
    saved = next(
        (each for each in resumable(profile, facts.DAILY) if each.attempt == attempt), None
    )
    if saved is None:
        with profile.together():
            profile.note(saved := facts.PuzzleTry(attempt, facts.DAILY, *puzzle))
            if profile.fact(Helped, deal := deal_of(puzzle.record)):
                _count_as_hint(profile, [deal])
    return saved


def daily_moves(log: facts.PuzzleLog, day: date) -> int:
    """Count the moves of the try that counts. Of two copies' lines, the first to win is taken."""
    versions = sorted(
        log.versions(facts.PuzzleTry, facts.counted_attempt(str(day))), key=lambda each: each.at
    )
    tries = (each.fact for each in versions)
    return next((len(each.moves) for each in tries if is_sound(each.record, each.moves)), 0)


def begin_shared(profile: Profile, position: Position) -> facts.PuzzleTry | None:
    """Begin or resume a try at a shared position, which has no rating. None if it has no win."""
    if (line := finish(solve(position)).line) is None:
        return None
    record = write_record(game_at(position))
    return begin(profile, facts.SHARED, Puzzle(write_code(position), record, None, 0, line))


def _count_as_hint(profile: Profile, deals: Sequence[str], spared: str = "") -> None:
    """Charge a hint to each puzzle under way in a deal that the player has been told about."""
    for kind in facts.KINDS:
        for going in profile[facts.PuzzleLog].unfinished(kind):
            if deal_of(going.record) in deals and going.puzzle != spared:
                profile.note(
                    facts.PuzzleEvent(going.attempt, facts.HINT, dates.today().isoformat())
                )


ON_HELP = (_count_as_hint,)
