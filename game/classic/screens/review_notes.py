"""Writes the review's notes, for every position but the lesson's own."""

from game.classic.screens.won import comparison
from game.coach.explaining import lesson_words as words
from game.coach.explaining.costly import Detour
from game.coach.explaining.lesson import Lesson, reminder
from game.coach.explaining.review import Findings, Shortest
from game.coach.search.solver import Verdict
from game.coach.techniques.names import NAMES
from game.coach.techniques.policies import is_choice
from game.engine.history import Game
from game.engine.rules import PLAYS, WASTE, Position, is_stuck
from game.i18n.message import _, labelled, ngettext, pgettext, sentences
from game.modes import move_words
from game.ui.table.panels import VERDICTS, Note
from game.ui.table.piles import CardTags


def on_the_winning_line(lesson: Lesson, game: Game) -> Note:
    """Say what the lesson's line is doing at this point of it."""
    if game.position.won:
        return Note(_won_in(game), _("Now go back to the lesson, and win it yourself."))
    if game.cursor - lesson.move < len(lesson.advice):
        return Note(_("Winning line"), lesson.instead, cards=lesson.cards)
    if lesson.habit is None:
        return Note(_("Winning line"), _("Only a search finds this win."))
    return Note(words.wins_from_here(lesson.habit), reminder(lesson.habit, game.position))


def on_the_shorter_win(game: Game) -> Note:
    text = ngettext("It wins in {count} move.", "It wins in {count} moves.", len(game.line))
    return Note(_("Shorter win"), text)


def on_the_way_to(end: Position) -> Note:
    """Say where the player's own line is going, while it plays itself out."""
    if is_stuck(end):
        return Note(_("Your line"), words.will_jam(end.needed), "warning")
    return Note(_("Your line"), _("This is how you played."), "plain")


def at_the_win(game: Game, shortest: Shortest | None) -> Note:
    """Compare the player's win with the shortest found, once there is one."""
    text = comparison(game.cursor, shortest) if shortest else _("Looking for a shorter win…")
    return Note(_won_in(game), text)


def at_a_detour(game: Game, detour: Detour) -> Note:
    title = ngettext("This cost {count} move", "This cost {count} moves", detour.cost)
    return Note(
        title, sentences(detour.why, words.detour(game.line[game.cursor], game.position.needed))
    )


def at_a_move(game: Game, found: Findings) -> Note:
    """Say what is known of a position in the player's own line, and what they did there."""
    position = game.position
    if is_stuck(position) and found.lesson:
        return Note(_("Your line"), words.jammed(position.needed), "warning")
    if game.cursor - 1 == found.losing_move:
        title = _("Move {number} lost it", number=game.cursor)
        return Note(title, found.why, "warning", cards=found.cards)
    if not game.can_redo:
        text = found.why if found.losing_move is None else _("The game went no further.")
    elif is_choice(position):
        text = move_words.chose_here(game.line[game.cursor], position.needed)
    else:
        text = _("There was nothing to decide here.")
    if game.cursor == found.losing_move:
        return Note(_("The last winnable position"), text)
    verdict = found.verdicts[game.cursor]
    return Note(VERDICTS[verdict][1], text, "warning" if verdict is Verdict.LOST else "coach")


def _won_in(game: Game) -> str:
    return ngettext("Won in {count} move", "Won in {count} moves", game.cursor)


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
    rule = reminder(lesson.habit, game.position)
    return Note(title, rule, brief=_("The help has its rule."))


def _kinds(moves: str) -> str:
    """Write every play alike, since it makes no difference which fitting card is played."""
    return "".join(WASTE if move in PLAYS else move for move in moves)
