"""Whether a position can be won. It is apart from the solver, which a launch need not load."""

from enum import StrEnum


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"
