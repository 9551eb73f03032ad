"""The rules of a run of Double or Quits. Each thing that can happen gives the run after it."""

import math
from itertools import pairwise
from typing import NamedTuple

from game.arcade.facts import (
    DECIDING,
    LIVES,
    LOST,
    NORMAL,
    PICKING,
    PLAYING,
    RELAXED,
    TABLES,
    WON,
    Run,
)
from game.arcade.offers import KINDS
from game.arcade.table import Table, after, allowed_moves, split, without_tools
from game.arcade.tools import TOOLS
from game.arcade.twists import STAKES, TWISTS
from game.engine.cards import SUITS
from game.engine.rules import PLAYS, RESERVES, IllegalMove, Position, finishing_moves
from game.engine.score import points
from game.i18n.message import _

# A clear at this banks by itself. At 16, always doubling through the easy first tables would
# score nearly as much as weighing the odds.
TOP_MULTIPLIER = 8
TOOLS_HELD = 2
REFUSAL_COST = 3  # seconds
SECOND_POINTS = 5
SPARE_TOOL_POINTS = 300  # for a tool won with no room to hold it
STRETCH = {NORMAL: 1, RELAXED: 3}
_USUAL_PLAY = 40  # points, on average along a winning line


class Tally(NamedTuple):
    """What a table has paid, before the multiplier. All but the plays wait for a clear."""

    plays: int
    prize: int = 0
    bounty: int = 0
    spare_tool: int = 0
    time: int = 0


class Step(NamedTuple):
    """The run after a move, and the tally if that cleared the table."""

    run: Run
    tally: Tally | None = None


def table_of(run: Run) -> Table:
    return Table(run.kind, run.record, run.twist, run.clock, run.prize, run.tool)


def position_of(run: Run) -> Position:
    """Replay the table in play, or else the one last played. Raises ValueError if it is damaged."""
    table = table_of(run)
    position = table.opening
    for move in split(run.moves):
        position = after(table, position, move)
    return position


def pot_of(run: Run) -> int:
    """Add the plays of the table in play to the pot."""
    return run.pot + (_plays(run) * run.multiplier if run.stage == PLAYING else 0)


def score_of(run: Run) -> int:
    return run.banked + pot_of(run)


def reached(run: Run) -> int:
    """Return the number of the last table that a finished run sat at."""
    # Ending a run at a table notes a score for it, so one with none was only on offer.
    unplayed = run.stage == LOST and run.lives and len(_scores(run)) == run.number - 1
    return max(1, run.number - 1) if unplayed else run.number


def scores_of(run: Run) -> list[int]:
    """List the bank and the pot together, as they stood after each table."""
    return [*_scores(run)[: reached(run) - 1], run.banked] if run.over else _scores(run)


def clears_of(run: Run) -> list[bool]:
    """Say of each table so far whether it was cleared. One that was only left is not listed."""
    scores = [0, *_scores(run)[: run.number - 1]]
    flat = [nth for nth, (before, now) in enumerate(pairwise(scores)) if now <= before]
    lost = flat[::-1][: LIVES - run.lives]  # the levels that 1.1 cleared have one score
    settled = run.over and (run.stage == WON or not run.lives or bool(run.spent))
    return [nth not in lost for nth in range(len(scores) - 1)] + [run.stage == WON] * settled


def likely_pay(run: Run, table: Table) -> int:
    """Estimate what a clear pays before the multiplier: its prize, usual chains, half its time."""
    plays = table.cards + len(RESERVES) - len(SUITS)
    return table.prize + _paid(run, plays * _USUAL_PLAY + table.clock // 2 * SECOND_POINTS)


def rival_at(run: Run, number: int) -> int | None:
    """Return the friend's score after that table, which is their last if they fell short of it."""
    scores = run.rival.split()[:number]
    return int(scores[-1]) if scores else None


def open_kinds(run: Run) -> list[str]:
    """List the kinds of table that can be picked. There are as many as lives, so one is left."""
    return [kind for kind in KINDS if kind not in run.spent.split()]


def double(run: Run) -> Run:
    """Leave the pot at risk, and double the multiplier."""
    _expect(run, DECIDING)
    doubled = run.multiplier * 2
    return run._replace(stage=PICKING, multiplier=doubled, highest=max(run.highest, doubled))


def quits(run: Run) -> Run:
    """Bank the pot."""
    _expect(run, DECIDING)
    return _banked(run)._replace(stage=PICKING)


def sit(run: Run, table: Table) -> Run:
    """Start one of the tables on offer."""
    _expect(run, PICKING)
    if table.kind not in open_kinds(run):
        raise ValueError(f"The {table.kind} table is not on offer.")
    seconds = table.clock * STRETCH[run.pace]
    return run._replace(stage=PLAYING, moves="", seconds=seconds, **table._asdict())


def play(run: Run, moves: str) -> Step:
    """Make moves and use tools, and settle the table if that ends it. Raises IllegalMove."""
    _expect(run, PLAYING)
    table, position, tools = table_of(run), position_of(run), run.tools
    for move in split(moves):
        if tool := TOOLS.get(move[0]):
            if tool.letter not in tools:
                raise IllegalMove(_("You do not hold that tool."))
            tools = tools.replace(tool.letter, "", 1)
            if tool.leaves:
                run = run._replace(seconds=min(run.seconds, tool.leaves * STRETCH[run.pace]))
        position = after(table, position, move)
    run = run._replace(moves=run.moves + moves + finishing_moves(position), tools=tools)
    if not (position.waste or position.stock):
        return _cleared(run)
    return Step(run if tools or allowed_moves(table, position) else _lost(run))


def refused(run: Run, move: str) -> Run:
    """Charge for a card that would not go. An empty pile or a refused tool is free."""
    is_a_card = move in tuple(PLAYS) and position_of(run).card_at(move)
    return tick(run, REFUSAL_COST) if is_a_card else run


def tick(run: Run, seconds: float) -> Run:
    """Run the clock down. At nought the table is lost, whatever tools are held."""
    if run.stage != PLAYING:
        return run
    run = run._replace(seconds=max(0.0, run.seconds - seconds))
    return run if run.seconds else _lost(run)


def give_up(run: Run) -> Run:
    _expect(run, PLAYING)
    return _lost(run)


def retire(run: Run) -> Run:
    """End the run now. A pot that is at risk is lost."""
    _expect(run, DECIDING, PICKING, PLAYING)
    run = _banked(run) if run.stage == DECIDING else run._replace(pot=0, multiplier=1)
    return (_noted(run) if run.stage == PLAYING else run)._replace(stage=LOST)


def _expect(run: Run, *stages: str) -> None:
    if run.stage not in stages:
        raise ValueError(f"The run is {run.stage}, not {' or '.join(stages)}.")


def _paid(run: Run, amount: int) -> int:
    return amount * STAKES[run.stake].pays // 100


def _plays(run: Run) -> int:
    return _paid(run, points(without_tools(run.moves)).plays)


def _cleared(run: Run) -> Step:
    doubles = TWISTS[run.twist].doubles
    tools = run.tools + run.tool
    tally = Tally(
        _plays(run),
        run.prize,
        run.prize if doubles and doubles(without_tools(run.moves)) else 0,
        _paid(run, SPARE_TOOL_POINTS * len(tools[TOOLS_HELD:])),
        _paid(run, SECOND_POINTS * math.ceil(run.seconds / STRETCH[run.pace])),
    )
    run = _noted(
        run._replace(
            pot=run.pot + sum(tally) * run.multiplier,
            tools=tools[:TOOLS_HELD],
            closest=run.seconds if run.closest is None else min(run.closest, run.seconds),
        )
    )
    if run.number == TABLES:
        return Step(_banked(run)._replace(stage=WON), tally)
    run = run._replace(stage=DECIDING, number=run.number + 1)
    return Step(quits(run) if run.multiplier == TOP_MULTIPLIER else run, tally)


def _lost(run: Run) -> Run:
    """Go on to the next table. The last must be cleared, so there the other offers stay open."""
    run = _noted(run._replace(lives=run.lives - 1, pot=0, multiplier=1, stage=PICKING))
    if not run.lives:
        return run._replace(stage=LOST)
    if run.number == TABLES:
        return run._replace(spent=f"{run.spent} {run.kind}".strip())
    return run._replace(number=run.number + 1)


def _banked(run: Run) -> Run:
    return run._replace(banked=run.banked + run.pot, pot=0, multiplier=1)


def _scores(run: Run) -> list[int]:
    return [int(each) for each in run.scores.split()]


def _noted(run: Run) -> Run:
    scores = [*_scores(run)[: run.number - 1], run.banked + run.pot]
    return run._replace(scores=" ".join(map(str, scores)))
