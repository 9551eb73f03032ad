"""Screens that step through a line of moves: the review and the solution."""
