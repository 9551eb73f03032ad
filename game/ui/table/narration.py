"""Describes the table in words, for speech and for the preview of a refill."""

from collections.abc import Container, Iterable, Sequence

from game.coach.techniques import policies
from game.coach.techniques.policies import fitting, seen_cards
from game.engine import events, rules
from game.engine.cards import KING, Card
from game.engine.history import Game
from game.engine.names import pass_name, rank_name
from game.i18n.message import _, joined, labelled, ngettext, pgettext, sentences
from game.ui.table import seen_words
from game.ui.table.layout import FANNED, STOCK

_THEN = pgettext("in a list", ", then ")


def seen_refill(position: rules.Position) -> Card | None:
    """Return the card that a reserve would take, unless the player has yet to see it."""
    return position.refill if position.waste or position.pass_number > 1 else None


def king_would_cost(position: rules.Position) -> bool:
    """Say whether the next refill is a King, where another move could avoid it."""
    refill = seen_refill(position)
    others = any(card.rank != KING for card in position.waste + position.stock)
    avoidable = bool(set(rules.legal_moves(position)) - set(rules.RESERVES))
    return refill is not None and refill.rank == KING and others and avoidable


def lets_a_king_in(position: rules.Position) -> str:
    """Return the reserves that fit, but that a King would then block at a cost."""
    return fitting(position).lstrip(rules.WASTE) if king_would_cost(position) else ""


def refill_warning(position: rules.Position) -> str:
    """Say what would refill a reserve, with a line break where the preview wants it."""
    card = seen_refill(position)
    if card is None:
        return _("An unseen card\nwould refill it")
    if king_would_cost(position):
        return _("Careful: a King\nwould block it for good")
    if position.holds(card.rank):
        return _("Another {rank}\nwould refill it", rank=rank_name(card.rank))
    return _("The {rank}\nwould refill it", rank=rank_name(card.rank))


def pile(position: rules.Position, name: str) -> str:
    """Say what is on top of a pile, and whether it fits."""
    if name == STOCK:
        if position.stock:
            return _stock(position)
        can = rules.REDEAL in rules.legal_moves(position)
        return _("Stock, empty. Redeal.") if can else _("Stock, empty. No redeal left.")
    card = position.card_at(name)
    place = _("Waste") if name == rules.WASTE else _("Reserve {reserve}", reserve=name)
    if card is None:
        return _("{pile}, empty.", pile=place)
    if card.rank == KING and name != rules.WASTE:
        return _("{pile}, {card}, blocked.", pile=place, card=card.name)
    if card.rank != position.needed:
        return _("{pile}, {card}.", pile=place, card=card.name)
    refill = refill_warning(position) if name != rules.WASTE and position.refill else ""
    return sentences(_("{pile}, {card}, fits.", pile=place, card=card.name), refill)


def drew_on(passed: Iterable[Card]) -> str:
    """Name the cards that several draws in a row went past."""
    ranks = joined(", ", (rank_name(card.rank) for card in passed))
    return _("Passed {ranks}.", ranks=ranks) if ranks else ""


def told(happened: Iterable[events.Event]) -> str:
    """Describe the events of a move."""
    return sentences(*map(_event, happened))


def _event(event: events.Event) -> str:
    match event:
        case events.Drew(card, last):
            return sentences(
                _("Drew {card}.", card=card.name), _("The stock is empty.") if last else ""
            )
        case events.Redealt(number, passes):
            return _("Redealt. Pass {number} of {passes}.", number=number, passes=passes)
        case events.Played(card):
            return _("Played {card}.", card=card.name)
        case events.Refilled(place, card) if event.blocked:
            return _(
                "Reserve {reserve} takes {card}, and is blocked.", reserve=place, card=card.name
            )
        case events.Refilled(place, card):
            return _("Reserve {reserve} takes {card}.", reserve=place, card=card.name)
        case events.Uncovered(top):
            return _("Waste shows {card}.", card=top.name) if top else _("The waste is empty.")
    return ""


def following(position: rules.Position) -> str:
    """Say which rank is next, and where it can be had."""
    if position.won:
        return _("The foundation is complete.")
    name = rank_name(position.needed)
    if places := joined(pgettext("in a list", " and "), map(_place, fitting(position))):
        king = refill_warning(position) if lets_a_king_in(position) else ""
        return sentences(_("Next: {rank}, in {places}.", rank=name, places=places), king)
    return _("Next: {rank}.", rank=name)


def table(game: Game) -> str:
    """Describe the whole table."""
    score = _("Score {score}, moves {moves}.", score=game.score, moves=game.cursor)
    return sentences(cards(game), score)


def cards(game: Game) -> str:
    """Describe every pile, and the pass."""
    position = game.position
    held = (
        labelled(reserve, rank_name(card.rank) if card else pgettext("reserve", "empty"))
        for reserve, card in zip(rules.RESERVES, position.reserves, strict=True)
    )
    fan = joined(_THEN, (card.name for card in reversed(position.waste[-FANNED:])))
    waste = ngettext(
        "Waste, {count} card: {cards}.",
        "Waste, {count} cards: {cards}.",
        len(position.waste),
        cards=fan,
    )
    return sentences(
        _(
            "Foundation: {card}, {done} of {whole}.",
            card=position.foundation[-1].name,
            done=len(position.foundation),
            whole=rules.FULL_FOUNDATION,
        ),
        following(position),
        _("Reserves, {ranks}.", ranks=joined("; ", held)),
        waste if position.waste else _("{pile}, empty.", pile=_("Waste")),
        _stock(position),
        pass_name(game.pass_number, game.passes),
    )


def tile(position: rules.Position, card: Card, known: Container[Card] | None = None) -> str:
    """Say where one of the strip's cards lies, and its rank if it has been seen."""
    if card in position.waste:
        return seen_words.in_waste(card.rank, position.waste[::-1].index(card))
    draws = position.stock.index(card) + 1
    seen = card in (seen_cards(position) if known is None else known)
    return seen_words.in_stock(card.rank, draws) if seen else seen_words.unseen(draws)


def rank(position: rules.Position, wanted: int, known: Container[Card]) -> str:
    """Say how many cards of a rank are left, and where."""

    def among(cards: Iterable[Card | None]) -> int:
        return sum(card is not None and card.rank == wanted for card in cards)

    # The number still unseen is what the others leave of four, so it gives nothing away.
    stock = among(card for card in position.stock if card in known)
    hidden = among(position.stock) - stock
    return seen_words.left(wanted, among(position.reserves), among(position.waste), stock, hidden)


def gaps(position: rules.Position, known: Container[Card]) -> str:
    """Name the first two gaps, and each one's nearest seen card on either side."""
    ranks = _first_gaps(position)
    nearest = (
        next((card for card in cards if card.rank == gap and card in known), None)
        for gap in ranks
        for cards in (position.waste[::-1], position.stock)
    )
    return sentences(seen_words.gaps(ranks), *(tile(position, c, known) for c in nearest if c))


def strip(position: rules.Position) -> str:
    """Introduce the strip when it takes the focus."""
    return sentences(
        _("Seen cards. Left and right go along them."),
        seen_words.gaps(_first_gaps(position)),
    )


def _first_gaps(position: rules.Position) -> list[int]:
    return [gap.rank for gap in policies.gaps(position)[:2]]


def _stock(position: rules.Position) -> str:
    return ngettext("Stock, {count} card.", "Stock, {count} cards.", len(position.stock))


def _place(play: str) -> str:
    if play == rules.WASTE:
        return pgettext("after 'in'", "the waste")
    return pgettext("after 'in'", "reserve {reserve}", reserve=play)


def terse_move(happened: Sequence[events.Event], position: rules.Position) -> str:
    """Say what a move has changed. A draw is only its rank, and whether that fits."""
    match happened:
        case [events.Drew(card, last)]:
            drawn = _with_fit(rank_name(card.rank), card, position)
            return sentences(drawn, _("The stock is empty.") if last else "")
    return sentences(*map(_terse_event, happened), following(position))


def terse_pile(position: rules.Position, name: str) -> str:
    """Say what is on top of a pile that has taken the focus."""
    if name == STOCK:
        return pile(position, name)
    card = position.card_at(name)
    words = _with_fit(
        labelled(_("Waste") if name == rules.WASTE else name, _rank(card)), card, position
    )
    if card is None or name == rules.WASTE:
        return sentences(words)
    if card.rank == KING:
        return sentences(words, _("Blocked"))
    refills = card.rank == position.needed and position.refill
    return sentences(words, refill_warning(position) if refills else "")


def _terse_event(event: events.Event) -> str:
    match event:
        case events.Redealt():
            return told([event])
        case events.Refilled(reserve, card):
            return _("{reserve} takes {rank}.", reserve=reserve, rank=rank_name(card.rank))
        case events.Uncovered(top):
            return labelled(_("Waste"), _rank(top))
    return ""


def _rank(card: Card | None) -> str:
    return rank_name(card.rank) if card else pgettext("a pile", "empty")


def _with_fit(words: str, card: Card | None, position: rules.Position) -> str:
    fits = card is not None and card.rank == position.needed
    return _("{card}, fits.", card=words) if fits else words
