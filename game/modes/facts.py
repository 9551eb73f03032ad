"""What is stored for every mode."""

from typing import Annotated, NamedTuple

from game.store.facts import Kind, Log
from game.store.values import Day


class Earned(NamedTuple):
    """An achievement that has been announced. It then outlasts a reset of the statistics."""

    achievement: Annotated[str, str.isidentifier]
    day: Day


class EarnedLog(Log):
    kinds = (Kind("earned", Earned, ("achievement",)),)


LOGS = (EarnedLog,)
