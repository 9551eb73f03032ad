"""Runs searches in the time that is left of each frame."""
