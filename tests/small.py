"""Small positions, and what trying every move says of them."""

from functools import lru_cache
from random import Random

from game.coach.techniques.ladder import patient
from game.coach.techniques.policies import follow, is_choice
from game.engine.deals import opening
from game.engine.history import new_game
from game.engine.rules import PLAYS, apply, legal_moves
from tests.coach.test_solver import small_position


def small_positions(seed, count, most=9, least=0):
    random = Random(seed)
    for _ in range(count):
        size, pass_number = random.randint(least, most), random.choice([1, 2, 2, 3, 3, 3])
        yield small_position(random, size, pass_number)


def choices(seed, count, most=9, least=0):
    return filter(is_choice, small_positions(seed, count, most, least))


def endgames(deals, most=12):
    """The last choices of patient games, whose reserves are better than random ones."""
    for deal in deals:
        positions = new_game(deal).play(follow(opening(deal), patient)[0]).positions
        yield from (p for p in positions if len(p.waste + p.stock) <= most and is_choice(p))


@lru_cache(50_000)
def most_plays(position):
    """How many more cards the best line puts on the foundation."""
    best, left = 0, 48 - len(position.foundation)
    for move in legal_moves(position):
        best = max(best, most_plays(apply(position, move)) + (move in PLAYS))
        if best == left:
            break
    return best


def winnable(position):
    return most_plays(position) == 48 - len(position.foundation)


def winning_line(position):
    line = ""
    while not position.won:
        line += next(move for move in legal_moves(position) if winnable(apply(position, move)))
        position = apply(position, line[-1])
    return line


def rank_due(position, after):
    return position.needed * 2**after % 13


def ranks(cards):
    return [card.rank for card in cards if card]


def is_fit_to_show(why):
    """Short, and made of messages: a plain string would never be translated."""
    parts = getattr(why, "parts", [why])
    whole = all(hasattr(part, "template") or is_fit_to_show(part) for part in parts if part != why)
    return len(why) <= 130 and type(why) is not str and whole
