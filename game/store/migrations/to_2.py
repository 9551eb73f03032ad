"""From format 1 to 2, which added tables for daily deals, stars, puzzles and the arcade."""

from game.store.migrations.tables import Layout, Tables

FORMAT_1: Layout = {
    "results": (2, "number id attempt deal moves move_count won seconds score assisted grade day"),
    "saves": (4, "number attempt deal line cursor seconds assisted practice"),
    "settings": (5, "name value"),
}
ADDED: Layout = {
    "places": (7, "attempt place day"),
    "pars": (9, "attempt moves"),
    "dead_ends": (11, "attempt moves score"),
    "helped": (13, "deal"),
    "puzzle_tries": (15, "attempt kind puzzle record technique rating line moves"),
    "puzzle_events": (17, "attempt event day"),
    "turning_points": (19, "game record technique rating line"),
    "runs": (21, "attempt pace level lives banked deal moves seconds closest"),
    "run_ends": (25, "id attempt pace score level day initials"),
    "earned": (27, "achievement day"),
}


def migrate(tables: Tables) -> Tables:
    return tables | {name: [] for name in ADDED}
