"""The words of 1.1's arcade, and its share."""

from game.compat.arcade.stored import RunEnd
from game.text.arcade import NAME as NAME
from game.text.arcade import level as level
from game.text.arcade import multiplied
from game.text.arcade import odd_pace as odd_pace
from game.text.message import joined, number


def times(nth: int) -> str:
    """Write the multiplier of the nth level."""
    return multiplied(2 ** (nth - 1))


def of_run(end: RunEnd) -> str:
    facts = joined(" · ", (NAME, number(end.score), level(end.level), odd_pace(end.pace)))
    return joined("\n", ("Doublets arcade", facts, "🟨" * (end.level - 1) + "🟥"))
