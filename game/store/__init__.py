"""Keeps what a player has done in SQLite: writing, merging, backups and repair."""
