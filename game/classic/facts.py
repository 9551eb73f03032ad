"""What is stored of ordinary and daily games, and which of them are unfinished."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple, Self

from game.classic.honours import Honours, HonoursCount
from game.classic.results import (
    DeadEnd,
    Helped,
    Par,
    Place,
    Played,
    ResultRow,
    Saved,
    SaveRow,
    Studied,
    TakenUp,
    as_lost,
    played,
    stands,
)
from game.classic.statistics import Ledger, with_games
from game.engine.records import read_record
from game.engine.rules import IllegalMove, is_stuck
from game.i18n.message import _, ngettext
from game.store import facts

CLASSIC = "classic"  # the place of the ordinary game
_LOSSES = 1000  # the latest, which are searched for puzzles
_AT_A_TIME = 1000  # games, so that summing up a long history takes little memory


def _wins_or_last_loss(
    results: Sequence[facts.Version[ResultRow]],
) -> list[facts.Version[ResultRow]]:
    """Keep every win of an attempt, or else its last loss. Two windows can each end it."""
    wins = sorted({result.fact.id for result in results if result.fact.won})
    helped_first = sorted(results, key=lambda result: (not result.fact.assisted, facts.age(result)))
    each = (next(result for result in helped_first if result.fact.id == win) for win in wins)
    return list(each) or facts.latest(results)


def _is_going(save: SaveRow, _others: Sequence[facts.Fact]) -> bool:
    return not save.ended


def _mended(save: SaveRow) -> SaveRow:
    """Cut a saved game at its first illegal move."""
    if save.ended:
        return save
    game = read_record(save.deal)
    with suppress(IllegalMove):
        for move in save.line:
            game = game.play(move)
    if game.at(save.cursor).position.won:
        raise ValueError("This is not an unfinished game.")
    return save._replace(line=game.line, cursor=min(save.cursor, game.cursor))


def _with_help(row: ResultRow, find: facts.Find) -> ResultRow:
    """Mark a win as assisted if another window took help with it, and this one has not heard."""
    helped = any(isinstance(fact, Helped) for fact in find(row.deal)) or any(
        isinstance(fact, SaveRow) and fact.assisted for fact in find(row.attempt)
    )
    return row._replace(assisted=True) if row.won and helped else row


class _Sums(NamedTuple):
    ledger: Ledger
    honours: Honours
    losses: list[str]


_of_attempt = partial(facts.Kind, key=("attempt",), archived=True)


class GameLog(facts.Log):
    """The attempts that were unfinished at launch or have been begun since."""

    kinds = (
        _of_attempt(
            "result",
            ResultRow,
            combine=_wins_or_last_loss,
            summed=True,
            reset=True,
            amended=_with_help,
        ),
        _of_attempt("save", SaveRow, combine=facts.branches, pinned=_is_going, mended=_mended),
        _of_attempt("place", Place),
        _of_attempt("par", Par, summed=True, reset=True),
        _of_attempt("dead_end", DeadEnd),
        _of_attempt("taken_up", TakenUp, combine=facts.latest, summed=True),
        facts.Kind("helped", Helped, ("deal",)),
        facts.Kind("studied", Studied, ("deal",), facts.latest),
    )
    summary: _Sums | None
    _folded: tuple[object, list[facts.Version[ResultRow]], Ledger] = None, [], Ledger()

    @staticmethod
    def sum_up(read: facts.Reader) -> _Sums:
        ledger, count, losses = Ledger(), HonoursCount(), deque[str](maxlen=_LOSSES)
        games = played(read)
        while some := list(islice(games, _AT_A_TIME)):
            ledger = with_games(ledger, some)
            for game in some:
                count.add(game)
                lost = as_lost(game.result, game.dead_end.moves) if game.dead_end else game.result
                # A game lost before every card was seen has no puzzle.
                if not lost.won and ("r" in lost.moves or "/" in lost.deal):
                    losses.appendleft(lost.record)
        return _Sums(ledger, count.honours(), list(losses))

    @property
    def ledger(self) -> Ledger:
        """The summary of every result, written yet or not. It is one object until a change."""
        rows = (each for each in self.unsummed if isinstance(each.fact, ResultRow))
        unwritten = [row for row in rows if row in self.results(row.fact.attempt)]
        if self._folded[0] is not self.summary or self._folded[1] != unwritten:
            games = [Played(r.fact.result, self.get(DeadEnd, r.fact.attempt)) for r in unwritten]
            ledger = self.summary.ledger if self.summary else Ledger()
            self._folded = self.summary, unwritten, with_games(ledger, games) if games else ledger
        return self._folded[2]

    @property
    def honours(self) -> Honours | None:
        """The honours of the stored results, or None until they have been read."""
        return self.summary.honours if self.summary else None

    @property
    def losses(self) -> Sequence[str]:
        """The records of lost games that may hold a puzzle, the latest first."""
        return self.summary.losses if self.summary else ()

    def gains(self, before: Self) -> list[facts.Gain]:
        finished = len(self._result_ids() - before._result_ids())
        going = len(self._lines_going() - before._lines_going())
        both = _(
            "A game was played differently on each, so both lines are kept. The menu lists them "
            "under “Your games”."
        )
        added = ngettext("{count} finished game added.", "{count} finished games added.", finished)
        further = ngettext(
            "{count} game in progress added or taken further.",
            "{count} games in progress added or taken further.",
            going,
        )
        return [
            facts.Gain("results", finished, added),
            facts.Gain("saves", going, further),
            facts.Gain("", self._second_lines() > before._second_lines(), both),
        ]

    def unfinished(self) -> list[Saved]:
        """Return the games that can be continued, oldest first.

        One with no move is offered only if it is its place's latest, and never hides another there.
        """
        attempts = {save.fact.attempt for save in self.every(SaveRow) if not save.fact.ended}
        lines = (save for attempt in attempts for save in self._lines(attempt))
        saves = [save.fact for save in sorted(lines, key=facts.age)]
        last = {self.place(save.attempt): save for save in saves}
        begun = {self.place(save.attempt) for save in saves if save.line}
        behind = [save for place, save in last.items() if not save.line and place in begun]
        rest = [save for save in saves if save.line or save in last.values()]
        return [replayed(save) for save in (*behind, *(s for s in rest if s not in behind))]

    def place(self, attempt: str) -> str:
        """Return the name of the place where an attempt is kept."""
        found = self.get(Place, attempt)
        return found.place if found else CLASSIC

    def results(self, attempt: str) -> list[facts.Version[ResultRow]]:
        """Return an attempt's results, without a loss that has been withdrawn."""
        withdrawals = self.versions(TakenUp, attempt)
        return [each for each in self.versions(ResultRow, attempt) if stands(each, withdrawals)]

    def led_to(self, attempt: str, *lines: str) -> list[facts.Version[SaveRow]]:
        """Return the saves of an attempt that hold no move beyond one of these lines."""
        saves = (save for save in self.versions(SaveRow, attempt) if not save.fact.ended)
        return [save for save in saves if any(line.startswith(save.fact.line) for line in lines)]

    def _result_ids(self) -> set[str]:
        rows = self.every(ResultRow)
        return {row.fact.id for row in rows if row in self.results(row.fact.attempt)}

    def _lines_going(self) -> set[tuple[str, str]]:
        """List the games in progress. One at a dead end is counted among the results instead."""
        games = (saved for saved in self.unfinished() if not is_stuck(saved.game.position))
        return {(saved.attempt, saved.game.line) for saved in games if saved.game.line}

    def _second_lines(self) -> int:
        deals = [saved.game.deal for saved in self.unfinished() if saved.game.line]
        return len(deals) - len(set(deals))

    def _lines(self, attempt: str) -> list[facts.Version[SaveRow]]:
        """Return one save for each way that an attempt has gone, with its clock and its help."""
        saves = [save for save in self.versions(SaveRow, attempt) if not self._is_over(save)]
        lines: list[facts.Version[SaveRow]] = []
        for save in sorted(
            saves, key=lambda save: (len(save.fact.line), facts.age(save)), reverse=True
        ):
            if not any(longer.fact.line.startswith(save.fact.line) for longer in lines):
                behind = self.led_to(attempt, save.fact.line)
                seconds = max(each.fact.seconds for each in behind)
                assisted = any(each.fact.assisted for each in saves)
                lines.append(
                    save._replace(fact=save.fact._replace(seconds=seconds, assisted=assisted))
                )
        return lines

    def _is_over(self, save: facts.Version[SaveRow]) -> bool:
        """Say whether the game has ended in some copy, and this save holds nothing more."""
        attempt, line = save.fact.attempt, save.fact.line
        ended = (each.fact.line for each in self.versions(SaveRow, attempt) if each.fact.ended)
        if any(last.startswith(line) for last in ended):
            return True
        for result, at, _follows in self.results(attempt):
            holds_it, came_later = result.moves.startswith(line), at > save.at
            # A game at a dead end is saved just after its loss, and so is still offered.
            if (holds_it or came_later) if result.won else (holds_it and came_later):
                return True
        return False


LOGS = (GameLog,)
DAYS_WON = (lambda logs: logs[GameLog].ledger.on_their_day,)


def replayed(save: SaveRow) -> Saved:
    game = read_record(f"{save.deal}:{save.line}").at(save.cursor)
    return Saved(save.attempt, game, save.seconds, save.assisted, save.practice, save.unseen)
