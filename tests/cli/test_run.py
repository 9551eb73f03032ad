"""A run from the command line: `--arcade --seed`, and what `status` says of it."""

import json

import pytest

from game.arcade.run import sitting_of
from game.cli import main
from game.cli.arguments import parse
from game.engine.records import read_record
from game.engine.rules import legal_moves
from tests.runs import clear, going, in_run


@pytest.mark.parametrize(("typed", "seed"), [("0", 0), (" 0042\u200b", 42), (str(10**18), 10**18)])
def test_a_seed_is_a_whole_number(typed, seed):
    assert parse(["--arcade", "--seed", typed]).run_seed == seed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *(
            (["--arcade", f"--seed={seed}"], "not a whole number")
            for seed in ("", "-1", "1.5", "x", "9" * 5000, 10**18 + 1)
        ),
        (["--seed", "4"], "--seed needs --arcade"),
        (["--seed", "4", "status"], "--seed needs --arcade"),
    ],
)
def test_a_bad_seed_is_refused_with_its_cause(capsys, arguments, cause):
    assert main(arguments) == 2
    assert cause in capsys.readouterr().err


def saved_run(capsys):
    assert main(["status", "--json"]) == 0
    return json.loads(capsys.readouterr().out)["run"]


def test_status_gives_the_run_and_its_table_up_to_the_first_bent_move(launch, capsys):
    player = in_run(launch(), number=1, charms=("scissors", "scissors"))
    start, now = going(player).record, sitting_of(going(player)).position
    move = legal_moves(now)[0]
    player.press(move, "c", "d").quit()
    assert saved_run(capsys) == {
        **{"game": f"{start}{move}", "level": 1, "lives": 3, "score": 0, "seed": 7, "stake": 1},
        **{"stage": "playing", "target": 320, "table_score": now.needed * 6},
        **{"charms": ["scissors", "scissors"], "offers": []},
    }


def test_status_gives_the_offers_and_the_table_last_played(launch, capsys):
    clear(in_run(launch(), number=1)).quit()
    run = saved_run(capsys)
    assert read_record(run["game"]).position.won
    assert (run["stage"], run["level"], run["target"], len(run["offers"])) == ("picking", 2, 640, 3)
    assert run["score"] == run["table_score"] > 320
