"""The rules of the game, as pure functions: no pygame, file, clock or global random."""
