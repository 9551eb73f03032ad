"""The rules. Pure: no pygame, file, clock or global random."""
