"""A run from the command line: `--arcade --seed`, and what `status` says of it."""

import json

import pytest

from game.cli import main
from game.cli.arguments import parse
from game.coach.search.solver import Verdict, solve
from game.coach.task import finish
from game.engine.records import read_record
from tests.runs import in_run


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


def test_status_gives_the_run_and_its_table_up_to_the_first_tool(launch, capsys):
    in_run(launch(), tools="TR").press("d", "j", "d", "d").quit()
    assert main(["status", "--json"]) == 0
    run = json.loads(capsys.readouterr().out)["run"]
    game = run.pop("game")
    assert game.endswith("rd")
    assert finish(solve(read_record(game).position)).verdict is Verdict.WINNABLE
    figures = {"level": 3, "lives": 3, "score": 3630, "pot": 1480, "multiplier": 2}
    assert run == {**figures, "seed": 7, "stake": 1, "tools": ["redeal"]}
