"""What is stored for every mode."""

from typing import NamedTuple

from game.store.facts import A_DAY, FactTable


class Earned(NamedTuple):
    """An achievement that has been announced. It then outlasts a reset of the statistics."""

    achievement: str
    day: str


EARNED = FactTable(
    "earned",
    Earned,
    f"""achievement TEXT NOT NULL UNIQUE CHECK (achievement NOT GLOB '*[^a-z_]*'),
  day TEXT NOT NULL {A_DAY}""",
    key=("achievement",),
    since=2,
)
