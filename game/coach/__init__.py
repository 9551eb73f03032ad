"""How to win: the solver, hints, grades and review. As pure as the engine."""
