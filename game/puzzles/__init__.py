"""Puzzles: making them, judging each move, and rating the player."""
