"""Asks the coach for hints and a review, as a program could with 1.0."""

from game.coach.hints import Hint, hint, hinted_line
from game.coach.reasons import NO_MOVE, UNSURE, guess, reason
from game.coach.review import last_winnable
from game.engine.words import counted

from game.coach.task import finish
from game.engine.history import new_game
from game.engine.rules import legal_moves

if __name__ == "__main__":
    game = new_game(617).play("dd")
    position = game.position
    given, line = finish(hint(position)), finish(hinted_line(position))
    assert given.move == line[0]
    assert reason(position, given.move, None) == reason(position, given.move, line) == given.why
    assert guess(position, given.move).startswith(UNSURE)
    assert finish(last_winnable(game)) == 2
    assert counted(1200, "move") == "1,200 moves"
    while moves := legal_moves(game.position):
        game = game.play(moves[-1])
    assert finish(hint(game.position)) == Hint(None, NO_MOVE)
    print("done")
