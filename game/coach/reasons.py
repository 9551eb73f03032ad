"""The sentence that goes with a hint. It names a stock card only from a line of seen cards."""

from game.coach.policies import fitting
from game.engine.cards import KING, a_rank, rank_name
from game.engine.rules import DRAW, PLAYS, REDEAL, WASTE, Position, apply, refusal, stock_move
from game.engine.words import counted

WON = "The game is won."
NO_MOVE = "No move is left, so there is no win from here."
NO_WIN = "No win is left from here, however the cards are played."
UNSURE = "No win found yet, so this is only a guess: "


def reason(position: Position, move: str, line: str | None) -> str:
    """Why to make `move`. A `line` starts with it and is known to win."""
    if move == WASTE:
        return _play_waste(position)
    if move in PLAYS:
        return _play_reserve(position, move, line is not None)
    return _turn_toward(position, line) if line else _turn_by_habit(position, move)


def guess(position: Position, move: str) -> str:
    """The patient move, when the search could not tell whether a win is left."""
    needed = rank_name(position.needed)
    if move in PLAYS:
        source = "the waste" if move == WASTE else f"reserve {move}"
        return f"{UNSURE}play the {needed} from {source}."
    if fitting(position):
        return f"{UNSURE}{_verb(move)}, and keep the {needed} for a rank that you do not hold."
    return f"{UNSURE}nothing fits, so {_verb(move)}."


def _play_waste(position: Position) -> str:
    play = f"Play the {rank_name(position.needed)} from the waste"
    if spare := fitting(position)[1:]:
        return (
            f"{play}: it fits, and the one in reserve {spare[0]} keeps for that rank's next turn."
        )
    return f"{play}: it fits, and no reserve holds that rank."


def _play_reserve(position: Position, move: str, wins: bool) -> str:
    play = f"Play the {rank_name(position.needed)} in reserve {move}"
    refill = position.refill
    if refill is None:
        return f"{play}: with the stock and the waste empty, the reserves play out to a win."
    taken = f"the {rank_name(refill.rank)} from the {'waste' if position.waste else 'stock'}"
    if refill.rank != KING and not position.holds(refill.rank):
        return f"{play}: its place takes {taken}, a rank that you do not hold."
    if refusal(position, stock_move(position)) or not wins:
        return f"{play}: the stock cannot be turned again, and its place takes {taken}."
    if refill.rank == KING:
        return f"{play}: each King must end in a reserve, and a winning line takes this one now."
    return f"{play}: its place takes {taken}, a rank you hold, but a winning line takes it now."


def _turn_by_habit(position: Position, move: str) -> str:
    """The patient reasons, which need only the cards that lie face up."""
    plays = fitting(position)
    if not plays:
        return f"Nothing fits, so {_verb(move)}: the foundation needs {a_rank(position.needed)}."
    hold = f"Hold the {rank_name(position.needed)} in reserve {plays[0]} and {_verb(move)}"
    if not position.waste:
        return f"{hold}: with the waste empty, its place would take an unseen card."
    if position.waste[-1].rank == KING:
        return f"{hold}: its place would take the King, and be blocked for good."
    top = rank_name(position.waste[-1].rank)
    return f"{hold}: its place would take the {top} from the waste, a rank you already hold."


def _turn_toward(position: Position, line: str) -> str:
    """What the winning line is waiting for."""
    turns = line[: len(line) - len(line.lstrip(DRAW + REDEAL))]
    then = position
    for move in turns:
        then = apply(then, move)
    assert then.refill is not None  # the stock was just turned
    when = "after the redeal" if REDEAL in turns else f"in {counted(turns.count(DRAW), 'draw')}"
    goal = f"{a_rank(then.refill.rank)} that comes {when}"
    verb, needed, plays = _verb(line[0]), rank_name(position.needed), fitting(position)
    if not plays:
        return f"Nothing fits, so {verb}: a winning line plays {goal}."
    place = "on the waste" if plays[0] == WASTE else f"in reserve {plays[0]}"
    hold = f"Hold the {needed} {place} and {verb}"
    if line[len(turns)] == WASTE:
        return f"{hold}: a winning line first plays {goal}."
    return f"{hold}: a winning line uses a reserve to take {goal}."


def _verb(move: str) -> str:
    return "draw" if move == DRAW else "redeal"
