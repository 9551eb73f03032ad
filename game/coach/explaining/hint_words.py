"""Puts a hint into words: what to do, and then why."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.names import a_rank, rank_name
from game.i18n.message import _, ngettext, pgettext, sentences

WON = _("The game is won.")
NO_MOVE = _("No move is left, so there is no win from here.")
NO_WIN = _("No win is left from here, however the cards are played.")
UNSURE = _("No win found yet, so this is only a guess.")


class Why(Enum):
    """The kinds of reason for a move.

    Each comment says what a `Reason`'s `rank` and `number` are.
    """

    # There is no move to give.
    WON = auto()
    NO_MOVE = auto()
    NO_WIN = auto()
    # There is no choice.
    NOTHING_FITS = auto()
    NEXT_FIT = auto()  # the needed rank, and the draws to it
    NO_TURN_LEFT = auto()
    FINISH = auto()
    # Play.
    FILLS_GAP = auto()
    SAVES_RESERVE = auto()  # no rank, and that reserve
    TAKES_FIRST_GAP = auto()  # the refill
    TAKES_NEW_RANK = auto()  # the refill
    LAST_CHANCE = auto()  # the first gap, and the cards over it
    DIGS = auto()  # a gap, and the cards over it
    ONLY_KINGS = auto()
    SAFE_ON_SIGHT = auto()  # the refill
    SAFE_WITHOUT_KINGS = auto()  # the refill
    # Hold.
    EMPTY_WASTE = auto()
    AT_HAND = auto()  # the waste is empty, so the play takes its card even without the draw
    KING_BLOCKS = auto()
    ALREADY_HELD = auto()  # the refill
    GAP_AHEAD = auto()  # the first gap, and the draws to it
    # Either, for what the other move would do.
    OTHER_LOSES = auto()  # the rank that no line could then reach, and the plays before it
    OTHER_STALLS = auto()  # the rank at which digging would then stop, and the plays before it
    # No reason that a player could use.
    SEARCHED = auto()
    GUESS = auto()


# These begin with a word that points back at the play, so nothing may come between.
_ABOUT_THE_PLAY = Why.FILLS_GAP, Why.SAVES_RESERVE, Why.TAKES_FIRST_GAP, Why.TAKES_NEW_RANK


class Aim(NamedTuple):
    """The card that the player is to draw on to, and take."""

    rank: int
    draws: int  # until that play; 0 if it comes after a redeal
    counted: int = 0  # the draws in its pass, if another card of its rank is on offer sooner
    lacked: bool = False  # no reserve holds its rank


class Later(NamedTuple):
    """The card to take after the first, in the same pass."""

    rank: int
    needed: int  # the rank that the foundation then needs
    draws: int  # between the two plays
    passes_one: bool  # another card of its rank is on offer sooner


class Reason(NamedTuple):
    kind: Why
    rank: int = 0
    number: int = 0
    aim: Aim | None = None
    held: bool = False  # a card of that rank is in hand, so the trouble is with the next
    later: Later | None = None


def advised(reason: Reason, move: str | None, needed: int, keeps: str) -> str:
    """Write a hint. `keeps` is the play that fits but is held back, if there is one."""
    if move is None:
        return {Why.WON: WON, Why.NO_MOVE: NO_MOVE, Why.NO_WIN: NO_WIN}[reason.kind]
    action = _action(move, rank_name(needed), keeps)
    if reason.kind is Why.GUESS:
        return sentences(UNSURE, action)
    later = _later(reason.later) if reason.later else ""
    if reason.aim is None:
        parts = _because(reason, needed, move), later
        return sentences(action, *(parts if reason.kind in _ABOUT_THE_PLAY else parts[::-1]))
    if reason.kind is Why.AT_HAND:
        either = _(
            "Take the {rank} with your {yours}, whether you draw it first or not.",
            rank=rank_name(reason.aim.rank),
            yours=rank_name(needed),
        )
        return sentences(either, later)
    wait = "" if reason.aim.draws else _redeal(move), _aim(reason.aim, needed)
    if not keeps:
        return sentences(_("Nothing fits."), *wait, later)
    return sentences(*wait, later or _because(reason, needed, move))


def still_to_take(rank: int, needed: int, after_redeal: bool) -> str:
    """Remind a player who is part of the way through a hint of its next card."""
    name = rank_name(rank)
    if after_redeal:
        where = _("After the redeal, go for the lit {rank}.", rank=name)
    else:
        where = _("Now go for the lit {rank}.", rank=name)
    if rank == needed:
        return sentences(where, _("Play it from the waste."))
    return sentences(where, _("Take it with your {yours}.", yours=rank_name(needed)))


def _action(move: str, rank: str, keeps: str) -> str:
    match move, keeps[:1]:
        case "w", _:
            return _("Play the {rank} from the waste.", rank=rank)
        case "d", "":
            return _("Nothing fits, so draw.")
        case "r", "":
            return _("Nothing fits, so redeal.")
        case "d", "w":
            return _("Leave the {rank} on the waste and draw.", rank=rank)
        case "r", "w":
            return _("Leave the {rank} on the waste and redeal.", rank=rank)
        case "d", kept:
            return _("Hold the {rank} in reserve {reserve} and draw.", rank=rank, reserve=kept)
        case "r", kept:
            return _("Hold the {rank} in reserve {reserve} and redeal.", rank=rank, reserve=kept)
    return _("Play the {rank} in reserve {reserve}.", rank=rank, reserve=move)


def _redeal(move: str) -> str:
    return _("Redeal.") if move == "r" else _("Draw to the end, and redeal.")


def _aim(aim: Aim, needed: int) -> str:
    rank, yours = rank_name(aim.rank), rank_name(needed)
    if aim.rank == needed and aim.counted:
        return ngettext(
            "Draw once, and play that {rank}.",
            "Draw {count} times, and play that {rank}.",
            aim.counted,
            rank=rank,
        )
    if aim.rank == needed:
        return _("Draw on to the next {rank}, and play it.", rank=rank)
    if aim.counted:
        return ngettext(
            "Draw once, and take that {rank} with your {yours}.",
            "Draw {count} times, and take that {rank} with your {yours}.",
            aim.counted,
            rank=rank,
            yours=yours,
        )
    return _("Draw on to the {rank}, and take it with your {yours}.", rank=rank, yours=yours)


def _later(take: Later) -> str:
    rank, yours = rank_name(take.rank), rank_name(take.needed)
    if take.passes_one and take.rank == take.needed:
        return ngettext(
            "Then draw once, and play that {rank}.",
            "Then draw {count} times, and play that {rank}.",
            take.draws,
            rank=rank,
        )
    if take.passes_one:
        return ngettext(
            "Then draw once: your {yours} takes that {rank}.",
            "Then draw {count} times: your {yours} takes that {rank}.",
            take.draws,
            rank=rank,
            yours=yours,
        )
    if take.draws and take.rank == take.needed:
        return _("Then draw on to the {rank}, and play it.", rank=rank)
    if take.draws:
        return _("Then draw on, and take the {rank} with your {yours}.", rank=rank, yours=yours)
    if take.rank == take.needed:
        return _("Then play the {rank} from the waste.", rank=rank)
    return _("Then take the {rank} with your {yours}.", rank=rank, yours=yours)


def _because(reason: Reason, needed: int, move: str) -> str:
    rank, one, count = rank_name(reason.rank), a_rank(reason.rank), reason.number
    match reason.kind:
        case Why.NOTHING_FITS:
            return _("The foundation needs {a_rank}.", a_rank=a_rank(needed))
        case Why.NEXT_FIT:
            return ngettext(
                "The next {rank} is {count} draw away.",
                "The next {rank} is {count} draws away.",
                count,
                rank=rank,
            )
        case Why.NO_TURN_LEFT:
            return _("The stock cannot be turned again.")
        case Why.FINISH:
            return _("With the stock and the waste empty, the reserves play out to a win.")
        case Why.FILLS_GAP:
            return _("No reserve holds one, so it fills your first gap.")
        case Why.SAVES_RESERVE:
            return _("That saves the one in reserve {reserve} for its next turn.", reserve=count)
        case Why.TAKES_FIRST_GAP:
            return _("That brings in the {rank}, which fills your first gap.", rank=rank)
        case Why.TAKES_NEW_RANK:
            return _("That brings in the {rank}, a rank that you do not hold.", rank=rank)
        case Why.LAST_CHANCE:
            return _(
                "Keep playing until you take the {rank} from the waste: the stock has none.",
                rank=rank,
            )
        case Why.DIGS:
            return _(
                "Keep playing until you take the {rank} from the waste: it fills a gap.", rank=rank
            )
        case Why.ONLY_KINGS:
            return _("Only Kings are left to take, and each must end in a reserve.")
        case Why.SAFE_ON_SIGHT:
            return _(
                "The {rank} is safe to take: from here, playing whatever fits wins.",
                rank=rank,
            )
        case Why.SAFE_WITHOUT_KINGS:
            return _(
                "Another {rank} does no harm: from here, keeping Kings out is enough to win.",
                rank=rank,
            )
        case Why.EMPTY_WASTE if reason.aim:
            return _("With the waste empty, the first draw is free.")
        case Why.EMPTY_WASTE:
            return _("The waste is empty, so a draw is free and shows what you would take.")
        case Why.KING_BLOCKS:
            return _("Playing now would block a reserve with the King.")
        case Why.ALREADY_HELD if reason.aim and reason.aim.lacked:
            wanted = rank_name(reason.aim.rank)
            return _("You have {a_rank} already, but no {rank}.", a_rank=one, rank=wanted)
        case Why.ALREADY_HELD:
            return _("Playing now would only bring in another {rank}.", rank=rank)
        case Why.GAP_AHEAD if reason.aim and reason.aim.rank == reason.rank:
            return _("The {rank} is your first gap.", rank=rank)
        case Why.GAP_AHEAD:
            return _("Your first gap, {a_rank}, is still to come.", a_rank=one)
        case Why.OTHER_LOSES | Why.OTHER_STALLS:
            return _otherwise(reason, needed, move)
    return _("That wins, though for no simple reason.")


def _otherwise(reason: Reason, needed: int, move: str) -> str:
    one = a_rank(reason.rank)
    if reason.held or reason.rank == needed:
        one = pgettext("a second card of that rank", "another {rank}", rank=rank_name(reason.rank))
    match reason.kind is Why.OTHER_LOSES, move in "dr":
        case True, True:
            return _("Playing now puts {a_rank} out of reach.", a_rank=one)
        case True, False:
            return _("Waiting puts {a_rank} out of reach.", a_rank=one)
        case False, True:
            return _("Playing now looks set to stall at {a_rank}.", a_rank=one)
    return _("Waiting looks set to stall at {a_rank}.", a_rank=one)
