"""A player who obeys a lesson's move, and then its rule as first worded, wins."""

import re
from itertools import islice
from random import Random

from game.coach.explaining.lesson import reminder, taught_lesson
from game.coach.explaining.lesson_words import habit_rule
from game.coach.task import finish
from game.coach.techniques.ladder import patient
from game.coach.techniques.policies import eager
from game.engine.rules import RESERVES, apply, legal_moves
from tests.coach.test_lesson import careless, played

KING = 13


class View:
    """What a player reads off the table, worked out without the coach."""

    def __init__(self, position):
        self.last = position.pass_number == 3
        self.held = [card and card.rank for card in position.reserves]
        self.waste = [card.rank for card in reversed(position.waste)]
        self.stock = [card.rank for card in position.stock]
        self.top = self.waste[0] if self.waste else None
        self.fits = self.top == position.needed
        to_come = range(48 - len(position.foundation))
        order = [position.needed * 2**nth % KING for nth in to_come]
        self.gaps = [rank for rank in order[:12] if rank not in self.held]
        self.chain = order.index(self.gaps[0]) if self.gaps else 0

    def no_card_for_the_gap(self):
        return not self.gaps or self.gaps[0] not in self.stock

    def digs(self, through_kings):
        reached = (self.waste[: self.chain + 1], self.waste[: self.chain])
        return any(
            gap in cards and (through_kings or KING not in cards[: cards.index(gap)])
            for gap, cards in zip(self.gaps, reached, strict=False)
        )


# For each sentence, when it says to play.
PLAYS_IF = {
    "Play whatever fits, and draw when nothing does.": lambda v: True,
    "This is the last pass, so play whatever fits.": lambda v: True,
    "Play whatever fits, but until the last pass, draw rather than risk letting a King into a"
    " reserve.": lambda v: v.fits or v.last or v.top not in (None, KING),
    "Play from the waste, or to take a rank you lack (never a King).": lambda v: (
        v.fits or v.top not in (None, KING, *v.held)
    ),
    "Otherwise draw.": lambda v: False,
    "In the last pass, play whatever fits.": lambda v: v.last,
    "But do play if the stock has no card for your first gap.": View.no_card_for_the_gap,
    "In the last pass, do play if the stock has no card for your first gap.": lambda v: (
        v.last and v.no_card_for_the_gap()
    ),
    "Play, too, if your chain uncovers that gap or takes the second.": lambda v: v.digs(True),
    "Always play if your chain uncovers that gap or takes the second, but through a King only in"
    " the last pass.": lambda v: v.digs(v.last),
}


def choices(position):
    """Return the play and the turn of the stock, each None if there is none."""
    moves = legal_moves(position)
    play = next((move for move in "w" + RESERVES if move in moves), None)
    return play, next((move for move in "dr" if move in moves), None)


def by_words(rule):
    tests = [PLAYS_IF[sentence] for sentence in re.findall(r"[^ .][^.]*\.", rule)]
    return lambda position: any(test(View(position)) for test in tests)


def obey(position, plays):
    while legal_moves(position):
        play, turn = choices(position)
        position = apply(position, play if play and (not turn or plays(position)) else turn)
    return position


def by_trying(position):
    dig = by_words(habit_rule("dig", last_pass=False))
    played, waited = (len(obey(apply(position, m), dig).foundation) for m in choices(position))
    return dig(position) if played == waited else played > waited


def test_the_rule_as_worded_at_the_lesson_wins_to_the_end():
    rules, tried = set(), 0
    for policy in (eager, patient, careless(Random(2))):
        games = (played(deal, policy) for deal in range(61000, 62000))
        for game in islice((game for game in games if not game.position.won), 100):
            lesson = finish(taught_lesson(game))
            if lesson is None or (lesson.habit == "both" and (tried := tried + 1) > 8):
                continue
            start = game.at(lesson.move)
            rule = reminder(lesson.habit, start.position)
            plays = by_trying if rule.startswith("At each choice, try") else by_words(rule)
            assert obey(start.play(lesson.advice).position, plays).won, (game.deal, rule)
            rules.add(rule)
    assert len(rules) >= 8


def test_no_two_habits_read_alike_before_the_last_pass():
    habits = ("sight", "kings", "patience", "gap", "dig", "both")
    assert len({habit_rule(habit, last_pass=False) for habit in habits}) == len(habits)
