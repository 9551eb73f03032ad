"""What is stored for every mode."""

from typing import Annotated, NamedTuple

from game.engine.deals import Deal
from game.engine.records import write_deal
from game.store.facts import Kind, Log, latest
from game.store.logs import Logs
from game.store.values import Day


class Earned(NamedTuple):
    """An achievement that has been announced. It then outlasts a reset of the statistics."""

    achievement: Annotated[str, str.isidentifier]
    day: Day


class ToBeat(NamedTuple):
    """The moves that a friend's share took to win a deal, or a puzzle in it."""

    deal: str  # as in a record
    moves: Annotated[int, range(1000)]


class SharedLog(Log):
    kinds = (Kind("earned", Earned, ("achievement",)), Kind("to_beat", ToBeat, ("deal",), latest))


LOGS = (SharedLog,)


def to_beat(logs: Logs, deal: Deal) -> int | None:
    found = logs.fact(ToBeat, write_deal(deal))
    return found.moves if found else None
