"""Solving puzzles: those of the course, endless, daily and shared ones, and the player's own."""
