"""Plays one table of a run: the ordinary moves, those that charms allow, and the chains made."""

from collections.abc import Iterable
from typing import NamedTuple

from game.arcade.charms import BREATHE, BURN, CHARMS, DIG_UP, Bend, Chain, kings_in, refilled
from game.engine.cards import Card
from game.engine.rules import DRAW, REDEAL, WASTE, Position, apply, is_stuck
from game.modes.taking import takes_on_offer


class Sitting(NamedTuple):
    """A table as it stands. It holds the chains, and no score: see `scoring`."""

    position: Position
    chain: Chain = Chain()  # the one being made, perhaps with no card yet
    cashed: tuple[Chain, ...] = ()
    breathing: bool = False  # the chain has outlived a draw, and needs a play now

    def uses_of(self, charm: str) -> int:
        return sum(chain.bent.count(charm) for chain in (*self.cashed, self.chain))

    @property
    def chains(self) -> tuple[Chain, ...]:
        """Every chain, as they would be if the table ended now."""
        return (*self.cashed, self.chain) if self.chain.ranks else self.cashed


def bends(sitting: Sitting, charms: Iterable[str]) -> dict[str, tuple[str, Bend]]:
    """Return the bends that have a use left, with their charms, by their moves."""
    held = ((charm, CHARMS[charm].bend) for charm in charms)
    return {b.move: (charm, b) for charm, b in held if b and sitting.uses_of(charm) < b.uses}


def bent_moves(sitting: Sitting, charms: Iterable[str]) -> dict[str, Position]:
    """Return each new move that a charm allows now, and the position that it leads to."""
    position, allowed = sitting.position, bends(sitting, charms).items()
    tried = ((move, bend.apply(position)) for move, (_charm, bend) in allowed if move.isupper())
    return {move: to for move, to in tried if to and (to != position or sitting.chain.ranks)}


def play(sitting: Sitting, move: str, charms: Iterable[str] = ()) -> Sitting:
    """Make one move. Raise IllegalMove if neither the rules nor a charm allow it."""
    before, chain, allowed = sitting.position, sitting.chain, bends(sitting, charms)
    if move.isupper() and (after := bent_moves(sitting, charms).get(move)):
        chain = chain._replace(bent=(*chain.bent, allowed[move][0]))
        if after == before:
            return _cashed(sitting._replace(chain=chain), 0)
    else:
        after = apply(before, move)
    if move in (DRAW, REDEAL):
        sitting = sitting._replace(position=after)
        fresh = chain.ranks and not sitting.breathing
        if fresh and move == DRAW and BREATHE in allowed and allowed[BREATHE][0] not in chain.bent:
            return sitting._replace(breathing=True)
        return _cashed(sitting, 1 + sitting.breathing)
    if not chain.ranks:
        kings = len(kings_in(before))
        chain = chain._replace(kings=kings, waste=len(before.waste), stock=len(before.stock))
    bent = [*chain.bent, *([allowed[BREATHE][0]] if sitting.breathing else ())]
    entered = [place for place in kings_in(after) if after.reserves[place] not in before.reserves]
    if entered and BURN in allowed:
        after, bent = refilled(after, entered[0]), [*bent, allowed[BURN][0]]
        entered = [place for place in entered if place in kings_in(after)]
    chain = chain._replace(
        ranks=(*chain.ranks, after.foundation[-1].rank),
        plays=chain.plays + (WASTE if move == DIG_UP else move),
        kings_in=chain.kings_in + len(entered),
        emptied=chain.emptied or (chain.waste >= 3 and not after.waste),
        bent=tuple(bent),
    )
    return sitting._replace(position=after, chain=chain, breathing=False)


def takes(sitting: Sitting, charms: Iterable[str], known: tuple[Card, ...]) -> dict[Card, str]:
    """Return the moves that take each tile. A charm's own move comes before any draw."""
    offers = dict(takes_on_offer(sitting.position, known))
    for move, after in bent_moves(sitting, charms).items():
        if after != sitting.position and after.reserves == sitting.position.reserves:
            offers[after.foundation[-1]] = move
    return offers


def is_over(sitting: Sitting, charms: Iterable[str]) -> bool:
    """Say whether a table is cleared, or can have no more plays."""
    position = sitting.position
    saved = any(after != position for after in bent_moves(sitting, charms).values())
    return position.won or (is_stuck(position) and not saved)


def burnt(before: Position, after: Position) -> list[tuple[Card, int]]:
    """List the Kings that a play has taken out of the game, with the reserve of each."""
    left = {*after.reserves, *after.waste, *after.stock, *after.foundation}
    gone = [c for c in (*before.reserves, *before.waste, *before.stock) if c and c not in left]
    changed = [nth for nth, card in enumerate(after.reserves) if card != before.reserves[nth]]
    return [(king, changed[0]) for king in gone]


def _cashed(sitting: Sitting, draws: int) -> Sitting:
    if not (chain := sitting.chain).ranks:
        return sitting._replace(chain=chain._replace(draws=chain.draws + draws))
    following = Chain(before=(*chain.before, chain.length), draws=draws)
    return Sitting(sitting.position, following, (*sitting.cashed, chain))
