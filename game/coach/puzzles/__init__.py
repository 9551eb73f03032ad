"""Puzzles: the course, and how others are made, judged and rated."""
