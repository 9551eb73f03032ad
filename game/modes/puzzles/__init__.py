"""Solving puzzles: the course, the endless supply and the player's own."""
