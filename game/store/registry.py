"""The list of the store's tables, and the SQL that makes them.

The SQL text is part of the format: a store that holds any other is taken as damaged.
"""

from typing import Any

from game.arcade import facts as runs
from game.arcade import old_runs
from game.classic import facts
from game.modes.facts import EARNED
from game.puzzles import facts as puzzle_log
from game.store import settings
from game.store.facts import FactTable

FORMAT = 3

# A new table goes last. The first ones then start on the same pages in every format, which lets a
# repair find them in a file whose first page is ruined.
TABLES = (
    facts.RESULTS,
    facts.SAVES,
    settings.SETTINGS,
    facts.PLACES,
    facts.PARS,
    facts.DEAD_ENDS,
    facts.HELPED,
    puzzle_log.TRIES,
    puzzle_log.EVENTS,
    puzzle_log.TURNING_POINTS,
    old_runs.OLD_RUNS,
    old_runs.OLD_RUN_ENDS,
    EARNED,
    facts.TAKEN_UP,
    runs.RUNS,
)
_BY_FACT = {table.fact: table for table in TABLES}

# Every table ends with the rest of a `Version`.
_STAMP = """at INTEGER NOT NULL DEFAULT 0 CHECK (at BETWEEN -1e18 AND 1e18),
  follows TEXT NOT NULL DEFAULT '' CHECK (follows NOT GLOB '*[^0-9a-f: ]*')"""

CREATE_TABLES = (
    *(f"CREATE TABLE {table.name} (\n  {table.columns},\n  {_STAMP}\n)" for table in TABLES),
    # Each write leaves a new random token here, by which a window sees that another has written.
    "CREATE TABLE revision (token BLOB)",
)
CREATE_INDEXES = tuple(sql for table in TABLES for sql in table.indexes)
SCHEMA = CREATE_TABLES + CREATE_INDEXES


def table_of(kind: type[Any]) -> FactTable:
    """Return the table that holds facts of that type."""
    return _BY_FACT[kind]
