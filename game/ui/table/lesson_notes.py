"""Writes the notes that give a lesson, and that keep its habit in sight while it is replayed."""

from game.coach.explaining.lesson import Lesson, reminder
from game.coach.techniques.policies import has_unseen_cards
from game.engine.history import Game
from game.engine.rules import PLAYS, WASTE, Position
from game.text import lessons as words
from game.text import pencil
from game.text.message import _, labelled, pgettext
from game.text.techniques import NAMES
from game.ui.table.panels import Note
from game.ui.table.piles import CardTags


def lesson_note(lesson: Lesson, position: Position) -> Note:
    """Say what went wrong at the lesson's position, what to do instead, and what then wins."""
    rule = reminder(lesson.habit, position)
    then = labelled(words.then_wins(lesson.habit), rule)
    return Note(words.title(lesson.technique), lesson.why, cards=lesson.cards, footnote=then)


def lesson_tags(lesson: Lesson) -> CardTags:
    """Point at the lesson's first move."""
    return CardTags(lesson.line[0], pgettext("on a card", "Wins"))


def habit_note(lesson: Lesson, game: Game) -> Note | None:
    """Return what stays beside the table in a game that is played on from a lesson."""
    since, advice = _kinds(game.moves[lesson.move :]), _kinds(lesson.advice)
    if game.cursor < lesson.move or game.position.status != "playing":
        return None
    if len(since) < len(advice) and advice.startswith(since):
        note = lesson_note(lesson, game.position)
        return note._replace(text=lesson.instead) if since else note
    if len(since) <= len(advice) and since != advice and advice.startswith(since[:-1]):
        return Note(_("That leaves the lesson"), _("Undo, to go back to it."), "warning")
    title = (
        _("Your habit: {technique}", technique=NAMES[lesson.habit]) if lesson.habit else _("Plan")
    )
    offer = "" if has_unseen_cards(game.position) else pencil.FREE
    rule = reminder(lesson.habit, game.position)
    return Note(title, rule, footnote=offer, brief=_("The help has its rule."))


def _kinds(moves: str) -> str:
    """Write every play alike, since it makes no difference which fitting card is played."""
    return "".join(WASTE if move in PLAYS else move for move in moves)
