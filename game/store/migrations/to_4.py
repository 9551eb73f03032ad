"""From format 3 to 4, which holds every fact in one table, as JSON."""

import json
import re
import zlib
from functools import partial
from typing import Any

from game.coach.grades import grade
from game.engine.records import read_record
from game.engine.score import chain_total, score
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
_PAYS = {1: 100, 2: 120, 3: 150, 4: 200, 5: 300}  # per cent of the points, at each stake
_BRANCHING = ("save", "puzzle_try")


def migrate(tables: Tables) -> Tables:
    tables = _with_dead_ends_counted(_with_new_runs(_with_old_runs(tables)))
    facts = (each(partial(_fact, *_KINDS[name]), tables[name]) for name in _KINDS)
    return {"facts": [fact for some in facts for fact in some]}


def _fact(kind: str, subject: str, row: _Row) -> _Row:
    dropped = {"rowid", "at", "follows", "move_count", "" if kind == "run" else "number"}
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


def _with_old_runs(tables: Tables) -> Tables:
    """Give format 2's runs, and its ends of runs, the columns of format 3's runs."""
    runs = {run["attempt"]: run for run in filter(None, tables["runs"])}
    ends = {end["attempt"]: end["score"] for end in filter(None, tables["run_ends"])}

    def widened(old: _Row) -> _Row:
        if old["level"] not in range(1, 41):
            raise ValueError("There was no such level.")
        times = 2 ** (old["level"] - 1)  # every clear had doubled
        rest = {"stake": 1, "pot": 0, "began": 0, "lives": 0, "moves": "", "kind": "", "day": None}
        return rest | old | {"number": old["level"], "multiplier": times, "highest": times}

    def going(old: _Row) -> _Row:
        if ends.get(old["attempt"], -1) >= old["banked"]:
            return {}
        touched = old["moves"] or (old["level"], old["lives"]) != (1, 3)
        table = {"stage": "playing", "seed": old["deal"], "record": str(old["deal"])}
        return widened(old) | table if touched else {}

    def ended(end: _Row) -> _Row:
        closest = runs.get(end["attempt"], {}).get("closest")
        return widened(end) | {"stage": "lost", "banked": end["score"], "closest": closest}

    rows = [*each(going, tables["runs"]), *each(ended, tables["run_ends"])]
    return tables | {"arcade_runs": [*tables["arcade_runs"], *(row for row in rows if row != {})]}


def _with_new_runs(tables: Tables) -> Tables:
    """Turn each finished run into an earlier score, and let the others go on with charms."""

    def touched(run: _Row) -> _Row:
        started = run["moves"] or (run["record"] and not run["kind"]) if "record" in run else True
        return run if started or (run["number"], run["lives"]) != (1, 3) else {}

    runs = [run for run in each(touched, tables["arcade_runs"]) if run != {}]
    over = [run for run in runs if run and run["stage"] in ("lost", "won")]
    going = [run for run in runs if not run or run["stage"] not in ("lost", "won")]
    earned = {row["achievement"]: row for rows in each(_earned, runs) for row in rows or ()}
    known = {row["achievement"] for row in filter(None, tables["earned"])}
    return tables | {
        "arcade_runs": each(_run, going),
        "run_ends": each(_earlier_score, over),
        "earned": [*tables["earned"], *(row for name, row in earned.items() if name not in known)],
        "settings": [row for row in tables["settings"] if not row or row["name"] != "pace"],
    }


def _earlier_score(run: _Row) -> _Row:
    return {name: run[name] for name in ("attempt", "day", "initials", "at", "follows")} | {
        "score": run["banked"],
        "relaxed": run["pace"] == "relaxed",
        "stake_won": run["stake"] * (run["stage"] == "won"),
    }


def _earned(run: _Row) -> list[_Row]:
    """List the achievements that a run had earned by its own rules, announced or not."""
    met = {
        "cleared": run["highest"] > 1,
        "times_eight": run["highest"] >= 8,
        "close_call": run["closest"] is not None and run["closest"] <= 10,
        "high_score": run["banked"] >= 100_000,
    }
    stamp = {"day": run["day"] or dates.today().isoformat(), "at": run["at"], "follows": ""}
    return [{"achievement": name, **stamp} for name, earned in met.items() if earned]


def _run(old: _Row) -> _Row:
    """Make a run that keeps its table, up to the first tool, with a target of 0."""
    playing, plain = old["stage"] == "playing", re.sub("[A-Z].", "", old["moves"])
    plays = chain_total(plain) * _PAYS[old["stake"]] // 100 * old["multiplier"] * playing
    kept = ("attempt", "seed", "stake", "lives", "record", "began", "at")
    return {name: old[name] for name in kept} | {
        "edition": "n",
        "stage": "playing" if playing else "picking",
        "number": min(old["number"], 8),
        "score": old["banked"] + old["pot"] + plays,
        "moves": re.split("[A-Z]", old["moves"])[0],
        "kept": True,
        "follows": f"{old['attempt'][:8]}:{old['at']}",
    }
