"""Works out how to win: the solver, hints, grades and the review. It is as pure as the engine."""
