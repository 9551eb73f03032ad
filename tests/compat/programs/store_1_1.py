"""Writes, reads and merges stores as a program could with 1.1."""

from datetime import date

from game.attempt import begin, resume
from game.profile.profile import Profile
from game.profile.puzzles import PuzzleLog
from game.profile.schema import PuzzleEvent, PuzzleTry
from game.profile.tables import Changes

from game.cli.answers import status
from game.engine.history import new_game
from game.profile import merge, store
from game.profile.folders import data_folder
from game.profile.results import Ending, Result, fresh_id
from game.profile.statistics import statistics

if __name__ == "__main__":
    here, there, day = data_folder(), data_folder() / "there", date(2026, 3, 14)
    profile = Profile(there)
    begin(profile, new_game(617)).play("dd")
    profile.close()
    loss = Ending(fresh_id(), fresh_id(), Result("5", "d", False, 1.0, 0, False, "easy", day))
    solved = PuzzleTry(attempt := fresh_id(), "course", "dig-1", "5", None, 900, "d")
    facts = (solved, PuzzleEvent(attempt, "solved", str(day)))
    store.write(there, Changes({"volume": 10}, endings=(loss,), facts=facts))
    assert merge.merge(here, merge.read_other(there / store.STORE)) == (1, 1, 1, 0)
    contents = store.load(here)
    assert PuzzleLog(contents.puzzles).solved("course") == {"dig-1": 3}
    marks = store.load_marks(here)
    fields = status(contents.saved, statistics(contents.ledger, day), marks, contents).fields
    assert (fields["game"], fields["progress"]["puzzles"], marks.longest_run) == ("617:dd", 1, 0)
    profile = Profile(here)
    assert (resume(profile).game.line, len(profile.saves), profile.helped) == ("dd", 1, set())
    profile.close()
    print("done")
