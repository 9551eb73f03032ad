"""From format 3 to 4, which holds every fact in one table, as JSON."""

import json
import zlib
from contextlib import suppress
from functools import partial
from typing import Any

from game.coach.grades import grade
from game.engine.history import new_game
from game.engine.records import read_record, write_record
from game.engine.score import score
from game.i18n import dates
from game.store.migrations.tables import Layout, Tables, each
from game.store.migrations.to_3 import FORMAT_2

_Row = dict[str, Any]

_MOVED = {"puzzle_events": 18, "run_ends": 23, "earned": 25}
_CHANGED: Layout = {
    "saves": (4, f"{FORMAT_2['saves'][1]} ended"),
    "taken_up": (27, "attempt"),
    "arcade_runs": (
        29,
        "attempt pace seed stake stage number lives banked pot multiplier tools scores spent"
        " closest kind record twist clock prize tool moves seconds highest began day initials"
        " rival rival_pace",
    ),
}
FORMAT_3: Layout = {
    name: (_MOVED.get(name, page), f"{columns} at follows")
    for name, (page, columns) in (FORMAT_2 | _CHANGED).items()
}
# The kind that each table's rows become, and the column that is their subject.
_KINDS = {
    "results": ("result", "attempt"),
    "saves": ("save", "attempt"),
    "settings": ("setting", "name"),
    "places": ("place", "attempt"),
    "pars": ("par", "attempt"),
    "dead_ends": ("dead_end", "attempt"),
    "helped": ("helped", "deal"),
    "taken_up": ("taken_up", "attempt"),
    "puzzle_tries": ("puzzle_try", "attempt"),
    "puzzle_events": ("puzzle_event", "attempt"),
    "turning_points": ("turning_point", "game"),
    "earned": ("earned", "achievement"),
    "arcade_runs": ("run", "attempt"),
    "run_ends": ("earlier_score", "attempt"),
}
_FLAGS = {"won", "assisted", "practice", "ended"}
_LEVELS = {"volume", "music_volume", "speech_rate"}  # any other setting's 0 or 1 is a no or a yes
_BRANCHING = ("save", "puzzle_try")


def migrate(tables: Tables) -> Tables:
    tables = _with_dead_ends_counted(_with_runs_carried_over(tables))
    facts = (each(partial(_fact, *_KINDS[name]), tables[name]) for name in _KINDS)
    return {"facts": [fact for some in facts for fact in some]}


def _fact(kind: str, subject: str, row: _Row) -> _Row:
    dropped = {"rowid", "at", "follows", "move_count", "id" if kind == "earlier_score" else ""}
    dropped |= set() if kind == "run" else {"number"}
    state = {name: value for name, value in row.items() if name not in dropped}
    if kind in _BRANCHING and not row["follows"]:
        # Format 3 named such a row's branch after its contents, and later rows may follow it.
        row = row | {"follows": f"{zlib.crc32(repr(tuple(state.values())).encode()):08x}:1"}
    state |= {name: {0: False, 1: True}[state[name]] for name in _FLAGS & state.keys()}
    if kind == "setting" and state["name"] not in _LEVELS and state["value"] in (0, 1):
        state["value"] = bool(state["value"])
    stamp = {"at": row["at"], "follows": row["follows"]}
    return {"kind": kind, "subject": row[subject], "state": json.dumps(state), **stamp}


def _with_dead_ends_counted(tables: Tables) -> Tables:
    """Add the loss of each game that format 2 left saved at a dead end, and not yet counted."""
    counted = {result["attempt"] for result in filter(None, tables["results"])}
    counted |= {save["attempt"] for save in filter(None, tables["saves"]) if save["follows"]}
    first = {end["attempt"]: end["moves"] for end in filter(None, tables["dead_ends"])}

    def loss(save: _Row) -> _Row | None:
        game = read_record(f"{save['deal']}:{save['line']}").at(save["cursor"])
        if save["attempt"] in counted or save["practice"] or game.position.status != "lost":
            return None
        moves = first.get(save["attempt"], game.moves)
        return {
            **{name: save[name] for name in ("attempt", "deal", "seconds", "at", "follows")},
            "id": save["attempt"],
            "moves": moves,
            "won": 0,
            "score": score(moves),
            "assisted": save["assisted"] and save["attempt"] not in first,
            "grade": grade(game.positions[0]),
            "day": dates.today().isoformat(),
        }

    unstamped = (save for save in filter(None, tables["saves"]) if not save["follows"])
    return tables | {"results": [*tables["results"], *filter(None, each(loss, unstamped))]}


def _with_runs_carried_over(tables: Tables) -> Tables:
    """Give each of format 2's ended runs its closest call, and let the others go on."""
    runs = {run["attempt"]: run for run in filter(None, tables["runs"])}
    ends = {end["attempt"]: end for end in filter(None, tables["run_ends"])}

    def carried_over(run: _Row) -> _Row:
        end = ends.get(run["attempt"])
        touched = run["moves"] or (run["level"], run["lives"]) != (1, 3)
        return _run(run) if touched and not (end and end["score"] >= run["banked"]) else {}

    def with_call(end: _Row) -> _Row:
        return end | {"closest": runs.get(end["attempt"], {}).get("closest")}

    going = (run for run in each(carried_over, tables["runs"]) if run != {})
    return tables | {
        "arcade_runs": [*tables["arcade_runs"], *going],
        "run_ends": each(with_call, tables["run_ends"]),
    }


def _run(old: _Row) -> _Row:
    """Make a run that goes on at its deal, as a table with no prize. Every clear had doubled."""
    game = new_game(old["deal"])
    with suppress(ValueError):
        for move in old["moves"]:
            if (following := game.play(move)).position.status != "playing":
                break
            game = following
    if old["level"] not in range(1, 41):
        raise ValueError("There was no such level.")
    number, multiplier = min(old["level"], 10), 2 ** (old["level"] - 1)
    kept = ("attempt", "pace", "lives", "closest", "seconds", "at", "follows")
    return {name: old[name] for name in kept} | {
        "seed": old["deal"],
        "stake": 1,
        "stage": "playing",
        "number": number,
        "banked": old["banked"] + game.score * multiplier,
        "scores": " ".join([str(old["banked"])] * (number - 1)),
        "record": write_record(game),
        "highest": min(multiplier, 8),
    }
