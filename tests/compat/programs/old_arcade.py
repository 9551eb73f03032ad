"""Clears a level of 1.1's arcade, and ends a run of it with initials."""

from game.profile.schema import Run
from game.ui.flow import to_arcade

from game.modes.arcade import saved_run
from game.profile.folders import data_folder
from game.profile.results import fresh_id
from game.ui.routes import ArcadeDeal
from tests.games import LOST, WON
from tests.player import Player
from tests.screens import at_table


def through(player, record, lives):
    deal, moves = record.split(":")
    run = Run(fresh_id(), "normal", 3, lives, 21_450, int(deal), "", 95)
    to_arcade(player.app, ArcadeDeal(run))
    return at_table(player, moves).stored().wait(4, frame=0.1).settle()


if __name__ == "__main__":
    player = Player(data_folder())
    assert "Level 3 cleared!" in through(player, WON, lives=2).text
    assert "Level 4" in player.press("return", "d").text
    assert saved_run(player.profile.runs)[2:4] == (4, 2)
    assert "Game over" in through(player, LOST, lives=1).text
    player.type("ab").look()
    assert [end.initials for end in player.profile.runs.old.best("normal")] == ["AB"]
    player.quit()
    print("done")
