"""The three answers to whether a position can be won."""

from enum import StrEnum


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"
