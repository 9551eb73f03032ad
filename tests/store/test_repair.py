import gc
import os
import random
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.classic.attempt import begin
from game.engine.history import new_game
from game.store import store_file, trouble
from game.store.profile import Profile
from game.store.store_file import BACKUP, STORE
from tests.profiles import (
    WIN,
    counts,
    end,
    fill,
    last_saved,
    play,
    result,
    settle,
    spoil,
    sql,
    visit,
    win,
)

PAGE = 4096
WINS = 120
GARBLINGS = int(os.environ.get("DOUBLETS_GARBLINGS", "40"))


@pytest.fixture(autouse=True)
def no_collections():
    """As at a launch. On Windows, garbage that holds the store open would stop a repair."""
    gc.disable()
    yield
    gc.enable()


@pytest.fixture
def path(data_dir):
    """A store and its backup, with several pages of wins, a setting and a saved game."""
    profile = Profile(data_dir)
    profile.change(theme="midnight")
    play(begin(profile, new_game(617)), "dddd")
    profile.close()
    fill(data_dir, [result(seconds=100.0 + n) for n in range(WINS)])
    visit(data_dir)
    return data_dir / STORE


def repaired(path):
    """Open a damaged store. It must be set aside as it was, with one notice, and stay mended."""
    damaged = path.read_bytes()
    first = visit(path.parent)
    (notice,) = first.notices()
    (aside,) = path.parent.glob("damaged-*.db")
    assert aside.read_bytes() == damaged
    assert aside.name in notice
    assert len(notice) < 160
    second = visit(path.parent)
    assert (second.notices(), counts(second)) == ([], counts(first))
    assert not list(path.parent.glob("*.tmp"))
    return second


def overwrite(path, at, junk):
    data = path.read_bytes()
    path.write_bytes(data[:at] + junk + data[at + len(junk) :])


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "text": lambda path: path.write_text("not a store\n" * 900),
    "zeros": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "one byte left": lambda path: os.truncate(path, 1),
    "halved": lambda path: os.truncate(path, path.stat().st_size // 2),
    "cut short": lambda path: os.truncate(path, path.stat().st_size - PAGE - 99),
    "header": lambda path: overwrite(path, 0, b"\xaa" * 100),
    "write version": lambda path: overwrite(path, 18, b"\xaa"),
    "format number": lambda path: overwrite(path, 60, b"\x5a" * 4),
    "last page": lambda path: overwrite(path, path.stat().st_size - PAGE, b"\xff" * PAGE),
    "no table": lambda path: sql(path, "DROP TABLE facts"),
    "no such day": lambda path: spoil(path, "result", day="2026-02-30"),
    "no such time": lambda path: spoil(path, "result", seconds="soon"),
    "old moves": lambda path: spoil(path, "result", "rowid = 7", moves="x"),
    "not text": lambda path: sql(path, "UPDATE facts SET state = CAST(x'31ff' AS TEXT)"),
    "illegal move": lambda path: spoil(path, "save", line="ddrd"),
    "no such deal": lambda path: spoil(path, "save", deal="0"),
    "cursor": lambda path: spoil(path, "save", cursor="far"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_with_a_backup_nothing_is_lost(path, kind):
    DAMAGE[kind](path)
    profile = repaired(path)
    assert counts(profile) == (WINS, WINS)
    assert (profile.settings.theme, last_saved(profile).game.moves) == ("midnight", "dddd")


@pytest.mark.parametrize(
    ("kind", "least_wins", "moves"),
    [
        ("empty", 0, None),
        ("cut short", WINS - 60, "dddd"),
        ("header", WINS, "dddd"),
        ("last page", WINS - 30, "dddd"),
        ("old moves", WINS - 1, "dddd"),
        ("illegal move", WINS, "dd"),
        ("no such deal", WINS, None),
    ],
)
def test_with_a_ruined_backup_what_can_be_read_is_kept(path, kind, least_wins, moves):
    DAMAGE["text"](path.with_name(BACKUP))
    DAMAGE[kind](path)
    profile = repaired(path)
    assert least_wins <= counts(profile)[1] <= WINS
    assert (last_saved(profile) and last_saved(profile).game.moves) == moves


def test_wins_since_the_backup_are_merged_with_it(path):
    fill(path.parent, [result(seconds=1.0)] * 3)
    # Past the root page, where some builds of SQLite leave a dead copy of the first rows.
    oldest = path.read_bytes().index(WIN.moves.encode(), 7 * PAGE)
    overwrite(path, oldest // PAGE * PAGE, bytes(PAGE))
    assert counts(repaired(path)) == (WINS + 3, WINS + 3)


def test_a_garbled_id_does_not_double_a_win(path):
    spoil(path, "result", "rowid = 7", id="0123456789abcdef")
    DAMAGE["header"](path)
    assert counts(repaired(path)) == (WINS, WINS)


def test_a_game_won_since_the_backup_is_not_offered_again(data_dir, tmp_path):
    profile = Profile(data_dir)
    play(begin(profile, new_game(WIN.deal)), WIN.moves[:5])
    profile.close()
    shutil.copy(data_dir / BACKUP, tmp_path)
    profile = Profile(data_dir)
    end(profile, last_saved(profile).attempt, result())
    profile.close()
    shutil.copy(tmp_path / BACKUP, data_dir)
    DAMAGE["header"](data_dir / STORE)
    profile = repaired(data_dir / STORE)
    assert (counts(profile), last_saved(profile)) == ((1, 1), None)


def test_a_missing_store_comes_back_from_its_backup(path):
    path.unlink()
    profile = visit(path.parent)
    assert counts(profile) == (WINS, WINS)
    assert ["restored" in notice for notice in profile.notices()] == [True]


def test_damage_during_play_loses_nothing(path):
    profile = Profile(path.parent)
    win(profile)
    settle(profile)
    DAMAGE["empty"](path)
    win(profile)
    profile.close()
    assert len(profile.notices()) == 1
    assert counts(profile) == counts(visit(path.parent)) == (WINS + 2, WINS + 2)


def test_a_damaged_store_never_replaces_the_backup(path):
    good = path.with_name(BACKUP).read_bytes()
    DAMAGE["old moves"](path)
    with pytest.raises(trouble.Damaged):
        store_file.back_up(path.parent)
    assert path.with_name(BACKUP).read_bytes() == good


def test_a_store_that_cannot_be_set_aside_is_not_replaced(path):
    DAMAGE["header"](path)
    damaged = path.read_bytes()
    path.with_name("draft.tmp").mkdir()
    profile = Profile(path.parent)
    win(profile)
    assert (len(settle(profile).notices()), path.read_bytes()) == (1, damaged)
    path.with_name("draft.tmp").rmdir()
    profile.close()
    assert counts(profile) == (WINS + 1, WINS + 1)


def test_two_windows_repair_it_once(path):
    DAMAGE["halved"](path)
    with ThreadPoolExecutor() as pool:
        profiles = list(pool.map(visit, [path.parent] * 2))
    assert [counts(profile) for profile in profiles] == [(WINS, WINS)] * 2
    assert len(list(path.parent.glob("damaged-*"))) == 1


def test_random_garbling_never_loses_or_doubles_a_win(path, tmp_path):
    whole = path.read_bytes()
    for seed in range(GARBLINGS):
        rng = random.Random(seed)
        folder = shutil.copytree(path.parent, tmp_path / "garbled")
        for _ in range(rng.choice([1, 1, 5])):
            at = rng.randrange(64, rng.choice([100, PAGE, len(whole), len(whole), len(whole)]))
            overwrite(folder / STORE, at, rng.randbytes(rng.choice([1, 1, 8, 300])))
        first = Profile(folder)
        end(first, "0" * 16, result())
        first.close()
        second = visit(folder)
        assert counts(first) == counts(second) == (WINS + 1, WINS + 1), seed
        assert (len(first.notices()) <= 1, second.notices()) == (True, []), seed
        shutil.rmtree(folder)


def test_a_win_that_neither_file_holds_is_written_again_after_a_repair(path, tmp_path):
    shutil.copy(path.with_name(BACKUP), tmp_path)
    profile = Profile(path.parent)
    win(profile)
    settle(profile)
    shutil.copy(tmp_path / BACKUP, path.parent)
    DAMAGE["empty"](path)
    profile.change(volume=10)
    profile.close()
    assert counts(visit(path.parent)) == (WINS + 1, WINS + 1)
