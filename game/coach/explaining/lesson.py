"""Finds the lesson of a lost game: the last choice that a taught way of playing would have won."""

from typing import NamedTuple

from game.coach.explaining import lesson_words as words
from game.coach.explaining.costly import slip_in
from game.coach.explaining.loss_words import Slip, cost
from game.coach.search.sketch import ending, sketch_of
from game.coach.task import Task
from game.coach.techniques import habits, ladder, policies
from game.engine.cards import Card
from game.engine.history import Game
from game.engine.rules import PASSES, PLAYS, REDEAL, Position, apply
from game.i18n.message import sentences

_CHOICES_A_STEP = 8
_EASY = (ladder.ON_SIGHT, ladder.KEEP_KINGS_OUT, ladder.BE_PATIENT, ladder.MIND_THE_GAP)


class Lesson(NamedTuple):
    """A choice that the player could have got right, and how the game is won from there."""

    move: int  # its index in the game's line
    technique: str | None  # the id of the one that it is named for; None if it takes a search
    line: str  # a win from just before that move
    advice: str  # the moves that `why` tells the player to make, with which `line` begins
    habit: str | None  # the id of the technique that plays the rest of `line`, if one does
    cause: str  # what the player did
    instead: str  # and what to do instead
    cards: tuple[Card, ...]  # the seen cards that those words are about

    @property
    def why(self) -> str:
        """The lesson in two sentences."""
        return sentences(self.cause, self.instead)


def taught_lesson(game: Game) -> Task[Lesson | None]:
    """Return the lesson at the last choice from which Dig wins, or else Try both.

    Return None if there is no such choice, or if that technique would still win at the game's end.
    This never asks the solver, so it is quick enough to run on many stored games.
    """
    found = yield from last_taught_win(game)
    if found is None:
        return None
    index, winner = found
    position, made = game.positions[index], game.line[index]
    line, _ = yield from policies.walk(position, winner.policy)
    named = _rule_broken(position, made) if winner is ladder.DIG else ladder.TRY_BOTH
    return (yield from _lesson(game, index, named, line))


def searched_lesson(game: Game, index: int, line: str) -> Task[Lesson]:
    """Return the lesson at a losing move from which no technique wins. `line` wins there.

    It is still named for a technique if that one's rule asks for the move that kept the win.
    """
    position, plays = game.positions[index], line[0] in PLAYS
    named = None
    if (ladder.DIG.policy(position) in [*PLAYS]) == plays and slip_in(position, game.line[index]):
        named = _rule_broken(position, game.line[index])
    elif (
        not policies.has_unseen_cards(position)
        and habits.takes_by_trying(sketch_of(position)) == plays
    ):
        named = ladder.TRY_BOTH
    yield
    return (yield from _lesson(game, index, named, line, searched=True))


def last_taught_win(game: Game, seen: bool = False) -> Task[tuple[int, ladder.Technique] | None]:
    """Return the last choice from which Dig wins, or else Try both, and which of them it is.

    Try both counts only once every card has been seen, and with `seen` so does Dig.
    """
    points = policies.choices_and_end(game)
    for winner in (ladder.DIG, ladder.TRY_BOTH):
        for count, at in enumerate(reversed(points), 1):
            position = game.positions[at]
            if (seen or winner is ladder.TRY_BOTH) and policies.has_unseen_cards(position):
                break
            if (yield from _wins(winner, position)):
                return None if at == game.cursor else (at, winner)
            if winner is ladder.TRY_BOTH or count % _CHOICES_A_STEP == 0:
                yield
    return None


def _wins(winner: ladder.Technique, position: Position) -> Task[bool]:
    if winner is ladder.DIG:
        return not ending(sketch_of(position), habits.dig).row
    return (yield from habits.wins_by_trying(sketch_of(position)))


def _rule_broken(position: Position, made: str) -> ladder.Technique:
    """Return the lowest technique whose rule asks for Dig's move, where the other was made."""
    slip = slip_in(position, made)
    last_pass = position.pass_number == PASSES
    match slip[0].kind if slip else None:
        case Slip.KING_LET_IN:
            return ladder.MIND_THE_GAP if last_pass else ladder.KEEP_KINGS_OUT
        case Slip.RESERVE_WASTED:
            return ladder.MIND_THE_GAP if last_pass else ladder.BE_PATIENT
        case Slip.NEW_RANK_PASSED:
            return ladder.BE_PATIENT
        case Slip.DIG_MISSED:
            return ladder.MIND_THE_GAP if habits.mind_the_gap(sketch_of(position)) else ladder.DIG
    return ladder.ON_SIGHT


def _lesson(
    game: Game, index: int, named: ladder.Technique | None, line: str, searched: bool = False
) -> Task[Lesson]:
    position, made = game.positions[index], game.line[index]
    slip = slip_in(position, made)
    broke_a_rule = slip and named not in (ladder.TRY_BOTH, None)
    if slip and broke_a_rule and not searched:
        broken, card = slip
        advice = _until_taken(position, line, card) if line[0] in PLAYS else line[0]
        awaited = policies.gaps(position)[0].rank if named is ladder.MIND_THE_GAP else 0
        cause = cost(broken)
        instead = words.keep_the_rule(broken, line[0], position.needed, awaited)
    else:
        advice, card, instead = _first_take(game.at(index), line)
        if named is None:
            cause = words.only_a_search(made, position.needed)
        elif slip and broke_a_rule:
            cause = cost(slip[0])
        else:
            jam = ending(sketch_of(apply(position, made)), habits.dig)
            cause = words.runs_into(made, position.needed, jam.needed)
    then = game.at(index).play(advice).position
    habit, rest = yield from _simplest_habit(then, named)
    line = advice + rest if habit else line
    cards = (card,) if card in policies.seen_cards(position) else ()
    return Lesson(index, named and named.id, line, advice, habit, cause, instead, cards)


def _until_taken(position: Position, line: str, card: Card) -> str:
    """Return the moves of a line up to the one that takes this card."""
    for count, move in enumerate(line, 1):
        if move in PLAYS and position.refill == card:
            return line[:count]
        position = apply(position, move)
    raise ValueError("A winning line takes every card.")


def _first_take(game: Game, line: str) -> tuple[str, Card, str]:
    """Return a line's moves up to its first play, the card that this takes, and those in words."""
    position, turns = game.position, next(at for at, move in enumerate(line) if move in PLAYS)
    then = game.play(line[:turns])
    card = then.position.refill
    assert card is not None  # the line begins at a choice
    if not turns:
        said = words.take_now(line[0], position.needed, card.rank)
    elif REDEAL in line[:turns]:
        said = words.take_in_pass(
            card.rank, line[:turns].count(REDEAL), max(len(then.position.waste), 1)
        )
    else:
        said = words.take_after(turns, line[turns], position.needed, card.rank)
    return line[: turns + 1], card, said


def _simplest_habit(
    position: Position, named: ladder.Technique | None
) -> Task[tuple[str | None, str]]:
    """Return a simple technique that wins from here, and its line.

    So as not to unteach the lesson, that is its own if it wins and is easy to keep to.
    """
    easy = (named,) if named and named in _EASY else ()
    simplest = (
        ladder.ON_SIGHT if position.pass_number == PASSES else ladder.BE_PATIENT
    )  # alike in the last pass
    for technique in (*easy, simplest, ladder.MIND_THE_GAP, ladder.DIG, ladder.TRY_BOTH):
        line, end = yield from policies.walk(position, technique.policy)
        if end.won:
            return technique.id, line
    return None, ""


def reminder(habit: str | None, position: Position) -> str:
    """Say the whole of a habit's rule, from this position to the end of the game."""
    return words.habit_rule(habit, position.pass_number == PASSES)
