"""Stores of other formats: older ones are migrated, and newer ones are never touched."""

import os
import shutil
import sqlite3
import subprocess
import sys
from itertools import count

import pytest

from game.arcade.facts import RunLog
from game.classic.facts import GameLog
from game.classic.results import Helped
from game.store import store_file
from game.store.folders import data_folder
from game.store.logs import kinds
from game.store.rows import FORMAT
from game.store.store_file import BACKUP, STORE
from tests.games import DATA, LOST, ROOT
from tests.profiles import (
    Stored,
    all_facts,
    counts,
    dump,
    files,
    force,
    last_saved,
    resume,
    sample_store,
    sql,
    visit,
)
from tests.store.test_kill import KILLS
from tests.store.test_repair import DAMAGE, overwrite

OLDER = range(1, FORMAT)
ALL = range(1, FORMAT + 1)
OLD_DAMAGE = DAMAGE | {
    "no table": lambda path: sql(path, "DROP TABLE results"),
    "no such day": lambda path: force(path, "UPDATE results SET day = '2026-02-30'"),
}


def is_whole(profile, version=1):
    game, played = last_saved(profile).game, (4, 3) if version >= 3 else (3, 2)  # an open deal too
    return (counts(profile), game.line, profile.settings.volume) == (played, "ddd", 40)


def format_of(path):
    return sql(path, "PRAGMA user_version")[0][0]


@pytest.mark.parametrize("version", OLDER)
def test_the_store_and_its_backup_are_migrated_and_the_old_file_is_kept(data_dir, version):
    old = dump(sample_store(data_dir / STORE, version))
    sample_store(data_dir / BACKUP, version)
    profile = visit(data_dir)
    assert format_of(data_dir / STORE) == format_of(data_dir / BACKUP) == FORMAT
    (kept,) = data_dir.glob("format-*.db")
    assert (dump(kept), format_of(kept)) == (old, version)
    assert (is_whole(profile, version), profile.notices()) == (True, [])


def test_with_nowhere_to_keep_its_copy_an_older_store_opens_and_waits(data_dir):
    sample_store(data_dir / STORE, 1)
    (data_dir / "upgrade.tmp").mkdir()  # unlike permissions, this stops the superuser too
    assert (is_whole(visit(data_dir)), format_of(data_dir / STORE)) == (True, 1)
    (data_dir / "upgrade.tmp").rmdir()
    assert is_whole(visit(data_dir))
    assert len(list(data_dir.glob("format-*.db"))) == 1


@pytest.mark.parametrize("version", ALL)
@pytest.mark.parametrize("kind", ["empty", "header", "halved", "no table", "no such day"])
def test_a_damaged_store_of_any_format_is_rebuilt_from_its_backup(data_dir, version, kind):
    (DAMAGE if version == FORMAT else OLD_DAMAGE)[kind](sample_store(data_dir / STORE, version))
    sample_store(data_dir / BACKUP, version)
    assert len(visit(data_dir).notices()) == 1
    assert is_whole(visit(data_dir), version)


@pytest.mark.parametrize("backup", [False, True])
def test_repair_keeps_every_kind_of_fact(data_dir, backup):
    path = sample_store(data_dir / STORE, FORMAT)
    before = all_facts(path)
    assert {row[0] for row in before} == {kind.name for kind in kinds().values()}
    if backup:
        visit(data_dir)
    DAMAGE["empty" if backup else "header"](path)
    assert "damaged" in visit(data_dir).notices()[0]
    assert all_facts(path) == before


def test_the_last_format_upgrades_to_the_sample_of_this_one(data_dir, tmp_path):
    sample_store(data_dir / STORE, FORMAT - 1)
    visit(data_dir)
    sample = all_facts(sample_store(tmp_path / STORE, FORMAT))
    assert all_facts(data_dir / STORE) == [
        row
        for row in sample
        if row[0] not in ("to_beat", "studied") and '"edition":"c"' not in row[2]
    ]


@pytest.mark.parametrize("version", OLDER)
def test_an_older_store_with_a_ruined_first_page_is_salvaged_whole(data_dir, tmp_path, version):
    """The sample is laid out as that release laid out a new store."""
    sound = tmp_path / "sound"
    shutil.copy(DATA / "stores" / f"format-{version}.db", sample_store(sound / STORE, version))
    shutil.copytree(sound, data_dir)
    overwrite(data_dir / STORE, 0, b"\xaa" * 4096)
    assert (len(visit(data_dir).notices()), visit(sound).notices()) == (1, [])
    assert all_facts(data_dir / STORE) == all_facts(sound / STORE)
    assert is_whole(visit(data_dir), version)


@pytest.mark.parametrize("version", [3, 4])
def test_the_later_samples_have_a_daily_a_dead_end_help_stars_and_runs(data_dir, version):
    sample_store(data_dir / STORE, version)
    profile = visit(data_dir)
    assert (resume(profile).place, str(resume(profile).day)) == ("daily", "2026-03-14")
    assert profile.facts(Helped) == [Helped("617"), Helped("4/2")]
    assert len(profile[GameLog].ledger.first_lost) == 1
    assert Stored(data_dir).honours.stars == {"easy": 3, "master": 2}
    records = profile[RunLog].records
    assert (records.saved.number, records.saved.score) == (3, 21_450)
    assert [(end.score, end.initials) for end in records.earlier] == [(24_290, "AL"), (3140, "AL")]


@pytest.mark.parametrize("kind", ["halved", "empty", "missing"])
def test_a_newer_store_is_not_rebuilt_however_damaged(data_dir, kind):
    path = sample_store(data_dir / STORE, FORMAT)
    sql(path, f"PRAGMA user_version = {FORMAT + 1}")
    if kind != "halved":  # then only the backup says so
        (data_dir / BACKUP).write_bytes(path.read_bytes())
    DAMAGE.get(kind, os.unlink)(path)
    before = files(data_dir)
    (notice,) = visit(data_dir).notices()
    assert ("newer" in notice, files(data_dir)) == (True, before)


def test_a_newer_backup_is_kept(data_dir):
    sample_store(data_dir / STORE, FORMAT)
    sql(sample_store(data_dir / BACKUP, FORMAT), f"PRAGMA user_version = {FORMAT + 1}")
    newer = (data_dir / BACKUP).read_bytes()
    visit(data_dir)
    assert newer in files(data_dir).values()


def migrate_until(step):
    """Die, with no chance to tidy up, at that line of the store's code or statement of SQL."""
    steps, connect = count(), sqlite3.connect

    def die_if_due(*_):
        if next(steps) == step:
            os._exit(9)
        return die_if_due

    def traced(*args, **kwargs):
        db = connect(*args, **kwargs)
        db.set_trace_callback(die_if_due)
        return db

    sqlite3.connect, folder = traced, data_folder()
    watched = ("store_file.py", "database.py")
    sys.settrace(
        lambda frame, *_: die_if_due if frame.f_code.co_filename.endswith(watched) else None
    )
    store_file.read(folder)


def test_a_kill_at_any_moment_of_a_migration_loses_nothing(tmp_path):
    formats = set()
    for step in count(0, max(1, 200 // KILLS)):
        folder = tmp_path / str(step)
        old = dump(sample_store(folder / STORE, 1))
        sample_store(folder / BACKUP, 1)
        code = f"import {__name__} as m; m.migrate_until({step})"
        env = {**os.environ, "DOUBLETS_DATA_DIR": str(folder)}
        status = subprocess.call([sys.executable, "-c", code], cwd=ROOT, env=env)
        formats.add(format_of(folder / STORE))
        profile = visit(folder)
        assert (is_whole(profile), profile.notices()) == (True, []), step
        assert {tuple(dump(kept)) for kept in folder.glob("format-*.db")} == {tuple(old)}
        if status != 9:
            break
    assert (status, formats) == (0, {1, FORMAT})


@pytest.mark.parametrize("version", OLDER)
def test_an_upgraded_store_is_read_whole_with_a_ruined_first_page_and_no_backup(data_dir, version):
    sample_store(data_dir / STORE, version)
    store_file.read(data_dir)
    before = all_facts(data_dir / STORE)
    DAMAGE["header"](data_dir / STORE)
    assert is_whole(visit(data_dir), version)
    assert all_facts(data_dir / STORE) == before


def test_a_game_that_an_older_release_left_at_a_dead_end_counts_once(launch, data_dir):
    deal, line = LOST.split(":")
    saved = f"deal = '{deal}', line = '{line}', cursor = {len(line)}"
    sql(sample_store(data_dir / STORE, 2), f"UPDATE saves SET {saved}")
    for _ in range(2):
        player = launch()
        assert (counts(player.profile), last_saved(player.profile).game.line) == ((4, 2), line)
        player.quit()
