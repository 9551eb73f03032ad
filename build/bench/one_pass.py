"""Rules that were tried for one-pass deals, and that win too little to be taught.

Each plays a sketch out, and returns whether it won and how many lines it tried on the way.
"""

from collections.abc import Callable
from functools import partial
from statistics import median

from game.coach.search.sketch import Habit, Sketch, ending, next_choice, sketch_of
from game.coach.techniques.habits import dig, dig_target, first_gaps, lacks
from game.engine.cards import KING, double
from game.engine.deals import OpenDeal, opening

Outcome = tuple[bool, int]
Fork = tuple[Sketch, Sketch]  # after the move that a line makes at a choice, and after the other


def _plays_until_wanted(sketch: Sketch, rank: int) -> int:
    plays, needed = 12 * sketch.held.count(rank), sketch.needed
    while needed != rank:
        plays, needed = plays + 1, double(needed)
    return plays


def soonest(sketch: Sketch) -> bool:
    """On the way to the first gap's card, spend the reserves on the ranks needed soonest."""
    gaps = first_gaps(sketch)
    place = sketch.row.find(gaps[0][0], sketch.drawn) if gaps else -1
    if place < 0 or dig_target(sketch) is not None:
        return True
    if sketch.top in (0, KING):
        return False
    wanted = partial(_plays_until_wanted, sketch)
    ahead = set(sketch.row[sketch.drawn : place]) - {KING}
    return sum(wanted(rank) < wanted(sketch.top) for rank in ahead) < gaps[0][1]


def last_of_its_rank(sketch: Sketch) -> bool:
    """Dig, and also play down to any rank that is lacking and has no card left in the stock."""
    if dig(sketch):
        return True
    reach = sketch.row[max(sketch.drawn - first_gaps(sketch)[0][1], 0) : sketch.drawn]
    return any(lacks(sketch, rank) and rank not in sketch.row[sketch.drawn :] for rank in reach)


def _line(sketch: Sketch, habit: Habit) -> tuple[list[Fork], int]:
    """Play a habit out, and return its choices and how many cards it leaves in the row."""
    forks = []
    while sketch.row and (choice := next_choice(sketch)):
        sketch = choice.taken()
        if choice.can_turn:
            fork = sketch, choice.turned()
            forks.append(fork if choice.top == choice.needed or habit(choice) else fork[::-1])
            sketch = forks[-1][0]
    return forks, len(sketch.row)


def alone(habit: Habit, sketch: Sketch) -> Outcome:
    return not ending(sketch, habit).row, 1


def try_both(habit: Habit, sketch: Sketch) -> Outcome:
    """Try the other move at each choice in turn, and keep it if it gets further."""
    (forks, left), tried = _line(sketch, habit), 1
    while left and forks:
        (others, fewer), tried = _line(forks.pop(0)[1], habit), tried + 1
        if fewer < left:
            forks, left = others, fewer
    return not left, tried


def change_one(habit: Habit, latest_first: bool, sketch: Sketch) -> Outcome:
    """Change one choice, keep it if the line gets further, and start again from the new jam."""
    (forks, left), tried = _line(sketch, habit), 1
    while left:
        for at in sorted(range(len(forks)), reverse=latest_first):
            (others, fewer), tried = _line(forks[at][1], habit), tried + 1
            if fewer < left:
                forks, left = [*forks[:at], forks[at][::-1], *others], fewer
                break
        else:
            break
    return not left, tried


def backtrack(most: int, sketch: Sketch) -> Outcome:
    """At each jam, go back to the last choice whose other move is untried."""
    (forks, left), tried = _line(sketch, dig), 1
    while left and forks and tried < most:
        (others, left), tried = _line(forks.pop()[1], dig), tried + 1
        forks += others
    return not left, tried


def _keeping(marked: set[int], sketch: Sketch) -> tuple[Sketch, list[int]]:
    """Play Dig out, but save reserves for the marked places. Return the end and its places."""
    places = list(range(len(sketch.row)))
    while sketch.row and (choice := next_choice(sketch)):
        takes, gaps = choice.top == choice.needed or not choice.can_turn, first_gaps(choice)
        if not takes and gaps:
            (rank, spare), drawn = gaps[0], choice.drawn
            on_the_way = places[drawn : max(choice.row.find(rank, drawn), 0)]
            saves = choice.top != rank and len(marked.intersection(on_the_way)) >= spare
            in_reach = not marked.isdisjoint(places[max(drawn - spare, 0) : drawn])
            takes = in_reach or (dig(choice) and not saves)
        if takes or not gaps:
            del places[max(choice.drawn - 1, 0)]
        sketch = choice.taken() if takes or not gaps else choice.turned()
    return sketch, places


def mark_the_missing(sketch: Sketch) -> Outcome:
    """At a jam, mark a buried card of the missing rank, and play again so as to take it."""
    marked, tried = set[int](), 1
    end, places = _keeping(marked, sketch)
    while end.row:
        missing = {place for place, rank in zip(places, end.row, strict=True) if rank == end.needed}
        for place in sorted(missing - marked, reverse=True):
            (other, its_places), tried = _keeping(marked | {place}, sketch), tried + 1
            if len(other.row) < len(end.row):
                marked, end, places = marked | {place}, other, its_places
                break
        else:
            break
    return not end.row, tried


RULES: dict[str, Callable[[Sketch], Outcome]] = {
    "Dig": partial(alone, dig),
    "Dig for a rank's last card": partial(alone, last_of_its_rank),
    "Take what is needed soonest": partial(alone, soonest),
    "Backtrack, for 50 lines": partial(backtrack, 50),
    "Mark the missing card": mark_the_missing,
    "Try both": partial(try_both, dig),
    "Change the earliest choice": partial(change_one, dig, False),
    "Try both, taking the soonest": partial(try_both, soonest),
    "Work back from the jam": partial(change_one, dig, True),
    "Work back, taking the soonest": partial(change_one, soonest, True),
}


def print_one_pass(deals: int = 3_000) -> None:
    starts = [sketch_of(opening(OpenDeal(deal, 1))) for deal in range(1, deals + 1)]
    for name, rule in RULES.items():
        tries = [tried for won, tried in map(rule, starts) if won]
        print(
            f"{name:30} wins {len(tries) / deals:5.1%} of {deals:,} deals,"
            f" {sum(tried <= 20 for tried in tries) / deals:5.1%} within 20 lines;"
            f" a win takes a median of {median(tries or [0]):.0f} lines",
            flush=True,
        )
