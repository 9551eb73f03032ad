"""Finds the choices of a won game that cost the most moves."""

from typing import NamedTuple

from game.coach.search.row import spell
from game.coach.search.shortest import short_beam, turns_in
from game.coach.task import Task
from game.coach.techniques.policies import is_choice, other_move
from game.engine.history import Game
from game.engine.rules import apply

_MOST = 3
_WIDTH = 16  # of the search at each choice; a game has about fifty


class Detour(NamedTuple):
    """A choice where the other move leads to a shorter win than any found after the player's."""

    move: int  # its index in the game's line
    cost: int  # how many moves shorter
    line: str  # that win, from just before the move


def detours(game: Game) -> Task[tuple[Detour, ...]]:
    """Return up to three choices that cost a won game the most moves, in the order they were made.

    Going back from the end, each choice is measured against the best win found after it.
    """
    found, best = [], game.moves
    for index in reversed(range(game.cursor)):
        position = game.positions[index]
        if not is_choice(position):
            continue
        other = other_move(position, game.line[index])
        then, limit = apply(position, other), turns_in(best[index:]) - turns_in(other)
        takes, _ = yield from short_beam(then, _WIDTH, limit)
        yield
        if takes is not None and len(line := other + spell(then, takes)) < len(best) - index:
            found.append(Detour(index, len(best) - index - len(line), line))
            best = game.moves[:index] + line
    return tuple(sorted(sorted(found, key=lambda detour: -detour.cost)[:_MOST]))
