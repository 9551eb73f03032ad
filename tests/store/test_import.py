"""Taking a history to another computer."""

import json
import shutil
from datetime import timedelta

import pytest

from game.arcade.facts import Run
from game.classic.attempt import begin
from game.classic.facts import GameLog
from game.classic.statistics import recent
from game.cli import main
from game.engine.history import new_game
from game.store.profile import Profile
from game.store.rows import FORMAT
from game.store.store_file import BACKUP, STORE
from game.store.values import fresh_id
from tests.profiles import (
    DAY,
    WIN,
    all_facts,
    counts,
    dump,
    files,
    fill,
    force,
    play,
    result,
    resume,
    sample_store,
    settle,
    sql,
    visit,
)


def going(folder, deal, moves):
    profile = Profile(folder)
    play(resume(profile) or begin(profile, new_game(deal)), moves)
    profile.close()


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_store_of_any_format_is_merged_once_and_only_read(data_dir, tmp_path, capsys, version):
    other = sample_store(tmp_path / "мои игры #1" / "old 100%25.db", version)
    untouched = files(other.parent)
    fill(data_dir, [result(day=DAY + timedelta(9))])
    going(data_dir, 5, "dd")
    assert main(["import", "--json", str(other)]) == 0
    newer = {"puzzles": 1, "runs": version} if version > 1 else {"puzzles": 0, "runs": 0}
    results = 4 if version > 2 else 3  # with an open deal's
    assert json.loads(capsys.readouterr().out) == {"results": results, "saves": 1, **newer}
    once = dump(data_dir / STORE)
    assert main(["import", str(other)]) == 0
    assert "here already" in capsys.readouterr().out
    assert (dump(data_dir / STORE), files(other.parent)) == (once, untouched)
    profile = visit(data_dir)
    assert (counts(profile), profile.settings.volume) == ((results + 1, results), 80)
    assert [saved.game.deal for saved in profile[GameLog].unfinished()] == [617, 5]
    assert recent(profile[GameLog].ledger)[0].day == DAY + timedelta(9)


def test_every_kind_of_fact_travels(data_dir, tmp_path):
    other = sample_store(tmp_path / "other.db", FORMAT)
    main(["import", str(other)])
    assert all_facts(data_dir / STORE) == [row for row in all_facts(other) if row[0] != "setting"]


@pytest.mark.parametrize("moves", [WIN.moves[5:9], WIN.moves[5:]], ids=["on", "to a win"])
def test_a_game_played_on_elsewhere_comes_back_as_one_game(data_dir, tmp_path, moves):
    going(data_dir, WIN.deal, WIN.moves[:5])
    abroad = shutil.copytree(data_dir, tmp_path / "abroad")
    going(abroad, WIN.deal, moves)
    profile = Profile(data_dir)
    profile.import_from(abroad / BACKUP)
    assert settle(profile).take_up_news()
    profile.close()
    there = visit(abroad)
    assert (profile[GameLog].unfinished(), counts(profile)) == (
        there[GameLog].unfinished(),
        counts(there),
    )
    assert main(["import", str(abroad / STORE)]) == 0
    assert visit(data_dir)[GameLog].unfinished() == there[GameLog].unfinished()


def test_an_older_copy_takes_nothing_back(data_dir, tmp_path):
    going(data_dir, WIN.deal, WIN.moves[:5])
    old = shutil.copy(data_dir / STORE, tmp_path)
    for moves in WIN.moves[5:9], WIN.moves[9:]:
        going(data_dir, WIN.deal, moves)
        before = dump(data_dir / STORE)
        assert (main(["import", old]), dump(data_dir / STORE)) == (0, before)


WRONG = {
    "no such file": lambda path: None,
    "a folder": lambda path: path.mkdir(),
    "not a Doublets": lambda path: path.write_text("date,deal\n"),
    "not a Doublets history": lambda path: path.touch(),
    "is not a Doublets": lambda path: sql(path, "CREATE TABLE results (mark)"),
    "newer": lambda path: sql(sample_store(path, 1), "PRAGMA user_version = 99"),
    "damaged": lambda path: force(sample_store(path, 1), "UPDATE results SET score = -1"),
    "is damaged": lambda path: path.write_bytes(sample_store(path, 1).read_bytes()[:9000]),
}


@pytest.mark.parametrize("cause", WRONG)
def test_a_wrong_file_gets_its_cause_and_changes_nothing(data_dir, tmp_path, capsys, cause):
    fill(data_dir, [result()])
    before = files(data_dir)
    WRONG[cause](tmp_path / "wrong.db")
    assert main(["import", str(tmp_path / "wrong.db")]) in (1, 2)
    message = capsys.readouterr().err
    assert "wrong.db" in message
    assert cause in message
    assert files(data_dir) == before


def test_another_computers_backup_is_kept_with_word_of_how_to_merge_it(data_dir):
    fill(data_dir, [result()])
    sample_store(data_dir / BACKUP, 1)
    (notice,) = visit(data_dir).notices()
    (kept,) = data_dir.glob("other-backup-*.db")
    assert kept.name in notice
    assert main(["import", str(kept)]) == 0
    profile = visit(data_dir)
    assert (counts(profile), profile.notices()) == ((4, 3), [])


def test_a_backup_whose_only_extra_history_is_a_run_is_kept(data_dir, tmp_path):
    fill(data_dir, [result()])
    shutil.copy(data_dir / STORE, tmp_path / "early")
    profile = Profile(data_dir)
    profile.note(Run(fresh_id(), seed=7, number=2, score=5000, kept=True))
    profile.close()
    shutil.copy(tmp_path / "early", data_dir / STORE)
    (notice,) = visit(data_dir).notices()
    (kept,) = data_dir.glob("other-backup-*.db")
    assert kept.name in notice
