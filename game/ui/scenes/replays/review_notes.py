"""Writes the review's notes, for every position but the lesson's own."""

from game.coach.explaining.detours import Detour
from game.coach.explaining.lesson import Lesson, reminder
from game.coach.explaining.review import Findings, Shortest
from game.coach.search.solver import Verdict
from game.coach.techniques.policies import is_choice
from game.engine.history import Game
from game.engine.rules import Position
from game.text import lessons as words
from game.text import moves
from game.text.losses import NUMBERED
from game.text.message import _, ngettext
from game.ui.scenes.results.won import comparison
from game.ui.table.panels import VERDICTS, Note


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
    if end.status == "lost":
        return Note(_("Your line"), words.will_jam(end.needed), "warning")
    return Note(_("Your line"), _("This is how you played."), "plain")


def at_the_win(game: Game, shortest: Shortest | None) -> Note:
    """Compare the player's win with the shortest found, once there is one."""
    text = comparison(game.cursor, shortest) if shortest else _("Looking for a shorter win…")
    return Note(_won_in(game), text)


def at_a_detour(game: Game, detour: Detour) -> Note:
    title = ngettext("This cost {count} move", "This cost {count} moves", detour.cost)
    return Note(title, words.detour(game.line[game.cursor], game.position.needed))


def at_a_move(game: Game, found: Findings) -> Note:
    """Say what is known of a position in the player's own line, and what they did there."""
    position = game.position
    if position.status == "lost" and found.lesson:
        return Note(_("Your line"), words.jammed(position.needed), "warning")
    if game.cursor - 1 == found.losing_move:
        title = _("Move {number} lost it", number=game.cursor)
        numbered = NUMBERED if found.explanation and found.explanation.line else ""
        return Note(title, found.why, "warning", cards=found.cards, footnote=numbered)
    if not game.can_redo:
        text = found.why if found.losing_move is None else _("The game went no further.")
    elif is_choice(position):
        text = moves.chose_here(game.line[game.cursor], position.needed)
    else:
        text = _("There was nothing to decide here.")
    if game.cursor == found.losing_move:
        return Note(_("The last winnable position"), text)
    verdict = found.verdicts[game.cursor]
    return Note(VERDICTS[verdict][1], text, "warning" if verdict is Verdict.LOST else "coach")


def _won_in(game: Game) -> str:
    return ngettext("Won in {count} move", "Won in {count} moves", game.cursor)
