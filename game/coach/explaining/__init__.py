"""Hints, the review and Rewind: what to play, and why."""
