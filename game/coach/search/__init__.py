"""The solver, and the searches with which it settles whether a position can be won."""
