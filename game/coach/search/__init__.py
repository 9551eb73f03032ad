"""The solver: searches that settle whether a position can be won."""
