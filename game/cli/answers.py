"""Works out each text command's answer, as JSON fields and as text for people."""

from collections.abc import Iterable, Iterator
from datetime import date
from random import Random
from time import monotonic
from typing import NamedTuple

from game.arcade.facts import PICKING, PLAYING, Run, RunLog
from game.arcade.run import offers, record_so_far, sitting_of, table_score, target_at
from game.arcade.saved import mended
from game.classic.facts import GameLog
from game.classic.honours import Honours
from game.classic.statistics import figures, statistics
from game.coach.explaining.hints import advise, hinted_line
from game.coach.explaining.lesson import Lesson
from game.coach.explaining.review import examine
from game.coach.grades import find_deal, grade
from game.coach.search import solver
from game.coach.task import finish
from game.coach.techniques.names import NAMES
from game.engine.cards import Card
from game.engine.deals import daily_deal, opening
from game.engine.history import Game
from game.engine.names import a_rank
from game.engine.records import write_deal, write_record
from game.engine.rules import DRAW, FULL_FOUNDATION, REDEAL, RESERVES, WASTE, legal_moves
from game.i18n import dates
from game.i18n.figures import NOTHING, clock_text
from game.modes.achievements import progress_of
from game.modes.dailies import why_no_puzzle
from game.puzzles.course import COURSE
from game.puzzles.daily import daily_puzzle
from game.puzzles.facts import PuzzleLog
from game.puzzles.making import make
from game.puzzles.puzzle import Puzzle
from game.puzzles.rating import rating_history, solved_count
from game.store.logs import Logs

_MOVE_NAMES = {DRAW: "draw", REDEAL: "redeal", WASTE: "play the waste"}


class Answer(NamedTuple):
    fields: dict[str, object]
    text: str


def replay(game: Game) -> Answer:
    """Describe the position after a game's moves."""
    position, record = game.position, write_record(game)
    legal, status, score = legal_moves(position), position.status, game.score
    foundation, waste, stock = map(_names, (position.foundation, position.waste, position.stock))
    reserves = [card and str(card) for card in position.reserves]
    fields: dict[str, object] = {
        "record": record,
        "foundation": foundation,
        "reserves": reserves,
        "waste": waste,
        "stock": stock,
        "pass": position.pass_number,
        "status": status,
        "legal": legal,
        "moves": game.cursor,
        "score": score,
    }
    needs = "" if position.won else f", needs {a_rank(position.needed)}"
    keyed = (f"{key}:{card or '--'}" for key, card in zip(RESERVES, reserves, strict=True))
    text = _block(
        record,
        Status=f"{status}, pass {game.pass_number} of {game.passes}, "
        f"{counted(game.cursor, 'move')}, score {score:,}",
        Foundation=f"{foundation[-1]} (card {len(foundation)} of {FULL_FOUNDATION}){needs}",
        Reserves="  ".join(keyed),
        Waste=f"{' '.join(reversed(waste))} (from the top)" if waste else "empty",
        Stock=f"{' '.join(stock)} (from the top)" if stock else "empty",
        Legal=", ".join(map(_move_name, legal)) or "none",
    )
    return Answer(fields, text)


def solve(game: Game, seconds: float) -> Answer:
    """Say whether a game can still be won, searching for at most this many seconds."""
    verdict, line = "unknown", None
    deadline = monotonic() + seconds
    search = solver.solve(game.position, solver.THOROUGH)
    try:
        while True:
            next(search)
            if monotonic() >= deadline:
                break
    except StopIteration as done:
        verdict, line = done.value

    if line is not None:
        text = (
            f"winnable in {counted(len(line), 'move')}: {line}" if line else "winnable: already won"
        )
    elif verdict == "lost":
        text = "lost: no way of playing wins from here"
    else:
        text = "unknown: the search ended with neither a win nor a proof"
    record = write_record(game)
    return Answer({"record": record, "verdict": verdict, "line": line}, f"{record}  {text}")


def coach(game: Game) -> Answer:
    """Give the hint for a game's position, and the line that taking every hint leads to."""
    advice = finish(advise(game.position))
    line = finish(hinted_line(game.position, advice))
    move, record = advice.move, write_record(game)
    outcome = "wins" if game.play(line).position.won else "does not win"
    text = _block(
        record,
        Hint=_move_name(move) if move else "none",
        Technique=NAMES[advice.technique] if advice.technique else "none",
        Why=advice.why,
        Advice=advice.moves or "none",
        Line=f"{line} ({outcome}, in {counted(len(line), 'move')})" if line else "none",
    )
    fields: dict[str, object] = {"record": record, "hint": move, "why": advice.why, "line": line}
    return Answer(fields | {"technique": advice.technique, "advice": advice.moves}, text)


def review(game: Game) -> Answer:
    """Give a game's lesson, the move that lost it, the better move, and the reason."""
    found, record = finish(examine(game)), write_record(game)
    index, better = found.losing_move, found.better[0] if found.better else None
    losing, lesson = None if index is None else index + 1, found.lesson
    text = _block(
        record,
        **(_lesson_rows(lesson) if lesson else {}),
        Losing="none" if index is None else f"move {losing}, {_move_name(game.line[index])}",
        Better=_move_name(better) if better else "none",
        Why=found.why,
    )
    fields: dict[str, object] = {
        "record": record,
        "losing_move": losing,
        "better": better,
        "why": found.why,
        "lesson_move": lesson and lesson.move + 1,
        "technique": lesson and lesson.technique,
        "line": lesson and lesson.line,
    }
    return Answer(fields, text)


def _lesson_rows(lesson: Lesson) -> dict[str, str]:
    return {
        "Lesson": f"move {lesson.move + 1}. {lesson.why}",
        "Technique": NAMES[lesson.technique] if lesson.technique else "none",
        "Line": f"{lesson.line} (wins, in {counted(len(lesson.line), 'move')})",
    }


def puzzles(
    rating: int | None, count: int, seed: int | None, technique: str | None = None
) -> Iterator[Answer]:
    """Yield the course's puzzles or, given a rating, new endless puzzles as they are made."""
    found: Iterable[Puzzle] = COURSE.values()
    if rating is not None:
        random = Random(seed)
        found = (finish(make(rating, random, technique)) for _ in range(count))
    for puzzle in found:
        name = "" if puzzle.id == puzzle.record else f"{puzzle.id:<13}"
        needs = NAMES[puzzle.technique] if puzzle.technique else "Planning"
        yield Answer(puzzle._asdict(), f"{name}{puzzle.rating:>5}  {needs:<16}{puzzle.record}")


def deals(wanted: str, count: int, seed: int | None) -> Iterator[Answer]:
    """Yield different winnable deals of a grade as they are found, each with a line that wins."""
    random, seen = Random(seed), set[str]()
    while len(seen) < count:
        deal = finish(find_deal(wanted, random))
        if (record := write_deal(deal)) not in seen:
            seen.add(record)
            line = finish(solver.solve(opening(deal), solver.THOROUGH)).line
            fields: dict[str, object] = {"record": record, "grade": wanted, "line": line}
            yield Answer(fields, f"{record:<10}{wanted:<8}{line}")


def daily(day: date) -> Answer:
    """Give a day's deal, its grade, and the day's puzzle."""
    deal = daily_deal(day)
    graded = grade(opening(deal))
    puzzle = why_no_puzzle(day, dates.today()) or f"Solve its puzzle with: doublets --puzzle {day}"
    return Answer(
        {
            "date": day.isoformat(),
            "deal": deal,
            "grade": graded,
            "puzzle": daily_puzzle(day)._asdict(),
        },
        f"The daily deal for {day} is {deal} ({graded}). Play it with: doublets --deal {deal}"
        f"\n{puzzle}",
    )


def player_status(logs: Logs) -> Answer:
    """Describe the saved game, the statistics and the player's progress in each mode."""
    games, log, runs = logs[GameLog], logs[PuzzleLog], logs[RunLog].records
    saved, stats = next(reversed(games.unfinished()), None), statistics(games.ledger, dates.today())
    record = write_record(saved.game) if saved else None
    heading = "No saved game."
    if saved:
        notes = [counted(saved.game.cursor, "move"), clock_text(saved.seconds)]
        notes += ["assisted"] * saved.assisted + ["practice"] * saved.practice
        heading = f"Saved game: {record} ({', '.join(notes)})"
    # A plain hyphen shows in any terminal's encoding.
    rows = [
        f"{label:<15}{value.replace(NOTHING, '-'):>10}  {meaning}"
        for label, value, meaning in figures(stats)
    ]
    stars = (games.honours or Honours()).all_stars
    rows.append(f"{'Stars':<15}{stars:>10,}  each deal's best, up to three")
    solved, rating = solved_count(log), rating_history(log).rating
    rows.append(f"{'Puzzles':<15}{solved:>10,}  solved, of every kind")
    rows.append(f"{'Rating':<15}{rating:>10,}  at endless puzzles")
    best, measured = runs.best_ever, progress_of(logs)
    earned = [each.name for each, progress in measured.items() if progress.earned]
    rows.append(f"{'Best run':<15}{best:>10,}  of Double or Quits")
    rows.append(f"{'Achievements':<15}{len(earned):>10,}  of {len(measured)}")
    run = None
    if runs.saved:
        run = _saved_run(mended(runs.saved))
        heading += (
            "\nSaved run: {game} (table {level}, lives {lives}, score {score:,}, "
            "target {target:,}, seed {seed}, stake {stake})".format(**run)
        )
    progress = {"stars": stars, "puzzles": solved, "rating": rating}
    fields = {
        "game": record,
        "stats": stats._asdict(),
        "run": run,
        "progress": progress | {"arcade_best": best, "achievements": earned},
    }
    return Answer(dict(fields), "\n".join([heading, "", *rows]))


def _saved_run(run: Run) -> dict[str, object]:
    """Describe a run. Between two tables, its game is the one just played."""
    playing = run.stage == PLAYING
    last = table_score(run, sitting_of(run)) if playing else sum(run.tables[-1:])
    return {
        "game": record_so_far(run) or None,
        "level": run.number,
        "lives": run.lives,
        "score": run.score,
        "seed": run.seed,
        "stake": run.stake,
        "stage": run.stage,
        "target": target_at(run.number, run.stake) if run.stage == PICKING else run.target,
        "table_score": last,
        "charms": list(run.charms),
        "offers": offers(run),
    }


def counted(count: int, noun: str) -> str:
    """Write a count with its English noun.

    >>> counted(1, "move"), counted(1200, "game")
    ('1 move', '1,200 games')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _block(record: str, **rows: str) -> str:
    return "\n".join([record, *(f"  {label:<11}{text}" for label, text in rows.items()), ""])


def _names(cards: Iterable[Card]) -> list[str]:
    return list(map(str, cards))


def _move_name(move: str) -> str:
    return f"{move} ({_MOVE_NAMES.get(move, f'play reserve {move}')})"
