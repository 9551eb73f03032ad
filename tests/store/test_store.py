import csv
import sqlite3
import threading
from contextlib import closing, contextmanager
from datetime import date
from pathlib import PureWindowsPath

import platformdirs
import pytest

from game.classic import statistics as statistics_module
from game.classic.attempt import begin
from game.classic.export import export_results, write_csv
from game.classic.facts import GameLog
from game.classic.honours import HonoursCount
from game.classic.results import SaveRow
from game.classic.statistics import recent, statistics
from game.engine.history import new_game
from game.engine.records import read_record
from game.puzzles.facts import PuzzleEvent, PuzzleLog, PuzzleTry
from game.puzzles.rating import rating_history
from game.store import database, store_file, writer
from game.store.folders import data_folder, log_folder, short_path, write_log
from game.store.profile import Profile
from game.store.rows import FORMAT
from game.store.settings import Settings
from game.store.store_file import BACKUP, STORE
from game.store.trouble import reason
from game.store.values import fresh_id
from tests.profiles import (
    WIN,
    Stored,
    all_facts,
    counts,
    end,
    fill,
    last_saved,
    play,
    result,
    result_versions,
    resume,
    sample_store,
    settle,
    spoil,
    sql,
    stored,
    visit,
    wait_for,
    win,
)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)


@pytest.fixture
def launch(data_dir):
    profiles = []

    def launch():
        profiles.append(Profile(data_dir))
        return profiles[-1]

    yield launch
    for profile in profiles:
        profile.close()


def one_notice(profile):
    (notice,) = profile.notices()
    assert len(notice) < 160
    return notice


def test_looking_makes_no_files(data_dir):
    profile = visit(data_dir)
    assert (profile.settings, last_saved(profile), profile.notices()) == (Settings(), None, [])
    assert not data_dir.exists()


def test_settings_are_remembered_and_nonsense_is_not(launch, data_dir):
    profile = launch()
    profile.change(theme="midnight", muted=True, show_clock=False, volume=0, text_size=125)
    profile.close()
    assert visit(data_dir).settings == profile.settings != Settings()
    spoil(data_dir / STORE, "setting", "subject IN ('volume', 'muted')", value="loud")
    assert visit(data_dir).settings == profile.settings._replace(volume=80, muted=False)


def test_nothing_waits_for_a_stuck_disk(launch, data_dir, monkeypatch):
    entered, freed, writes, write = threading.Event(), threading.Event(), [], store_file.put

    def stuck(folder, versions, known, patient):
        entered.set()
        freed.wait(60)
        writes.append(versions)
        return write(folder, versions, known, patient)

    profile = settle(launch())  # or the end of its backup would split the queue in two
    monkeypatch.setattr(store_file, "put", stuck)
    profile.change(volume=10)
    entered.wait(60)
    win(profile)
    profile.look_for_news()
    assert (counts(profile), profile.settled, writes) == ((1, 1), False, [])
    freed.set()
    assert counts(settle(profile)) == counts(visit(data_dir)) == (1, 1)
    assert len(writes) == 2  # the whole game went in one


def test_a_result_written_again_counts_once(data_dir):
    versions = result_versions(result(won=won) for won in (True, False))
    for _ in range(2):
        store_file.put(data_dir, versions, None)
    assert counts(visit(data_dir)) == (2, 1)


def test_a_save_is_cleared_only_with_its_result(launch, data_dir):
    profile = launch()
    play(begin(profile, new_game(617)), "dd")
    saved = last_saved(profile)
    end(profile, saved.attempt, result(grade="?"))
    profile.close()
    assert last_saved(visit(data_dir)) == saved


@pytest.mark.parametrize("bad", [{"score": 10_000}, {"score": 2**70}, {"moves": "x"}])
def test_a_row_that_is_refused_is_set_aside_and_saving_goes_on(launch, data_dir, bad):
    profile = launch()
    end(profile, fresh_id(), result(**bad))
    profile.change(volume=10)
    win(profile)
    attempt = play(begin(profile, new_game(617)), "dd")
    notice = one_notice(settle(profile))
    (kept,) = data_dir.glob("refused-*")
    assert kept.name in notice
    assert str(*bad.values()) in kept.read_text()
    later = visit(data_dir)
    assert (counts(later), counts(profile)) == ((1, 1), (1, 1))
    assert (later.settings.volume, last_saved(later).game) == (10, attempt.game)


def test_a_cause_keeps_its_capitals():
    assert reason(RuntimeError("CHECK failed")) == "CHECK failed"


def test_a_backup_never_delays_a_move(launch, data_dir, monkeypatch):
    fill(data_dir, [result()])
    checking, freed = threading.Event(), threading.Event()
    monkeypatch.setattr(database, "check_pages", lambda _: (checking.set(), freed.wait(60)))
    profile = launch()
    checking.wait(60)
    attempt = play(begin(profile, new_game(617)), "d" * 10)
    wait_for(lambda: profile.caught_up)
    assert (Stored(data_dir).saved.game, profile.settled) == (attempt.game, False)
    freed.set()


# Upgrades


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_store_of_each_format_opens_whole(launch, data_dir, version):
    sample_store(data_dir / STORE, version)
    profile = launch()
    assert profile.settings == Settings(theme="midnight", muted=True, volume=40)
    assert last_saved(profile)[1:5] == (read_record("617:ddd").undo(), 12.5, True, False)
    opened = version >= 3  # an open deal was won too, which sets no record
    stats = statistics(profile[GameLog].ledger, date(2026, 3, 15))
    assert (stats[:2], stats[3:6]) == ((3 + opened, 2 + opened), (72.25, 93, 3840))
    assert stats[6:] == (2, 2)
    scores = [read_record(r.record).score for r in recent(profile[GameLog].ledger)]
    assert scores == [2650] * (version >= 3) + [0, 3840, 3840]  # format 3 has an open deal too
    win(profile)
    profile.close()
    assert (counts(visit(data_dir)), profile.notices()) == ((4 + opened, 3 + opened), [])


@pytest.mark.parametrize("already_open", [False, True])
def test_a_newer_store_is_left_untouched(launch, data_dir, already_open):
    fill(data_dir, [result()])
    visit(data_dir)
    profile = launch() if already_open else None
    if profile:
        profile.look_for_news()
        settle(profile)
    sql(data_dir / STORE, "ALTER TABLE facts RENAME TO games")
    sql(data_dir / STORE, f"PRAGMA user_version = {FORMAT + 1}")
    before = {path: path.read_bytes() for path in data_dir.iterdir()}
    profile = profile or launch()
    win(profile)
    profile.change(volume=10)
    assert "newer" in one_notice(settle(profile))
    profile.reset()
    profile.close()
    assert "not reset" in one_notice(profile)
    assert counts(profile) == (1 + already_open,) * 2
    assert {path: path.read_bytes() for path in data_dir.iterdir()} == before


# Nowhere to save


@contextmanager
def unwritable(folder):
    """SQLite cannot make its journal. Unlike permissions, this stops the superuser too."""
    database.journal(folder / STORE).mkdir()
    yield
    database.journal(folder / STORE).rmdir()


@contextmanager
def full(folder):
    connect = sqlite3.connect

    def cramped(*args, **kwargs):
        db = connect(*args, **kwargs)
        db.execute("PRAGMA max_page_count = 1")  # SQLite reads this as: no larger than now
        return db

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", cramped)
        yield


@contextmanager
def locked(folder):
    with pytest.MonkeyPatch.context() as patch, closing(sqlite3.connect(folder / STORE)) as db:
        patch.setattr(store_file, "_PATIENCE", 0.01)
        db.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def hogged(folder):
    with pytest.MonkeyPatch.context() as patch, store_file.locked(folder):
        patch.setattr(store_file, "_TURN", 0.01)
        yield


@pytest.mark.parametrize("trouble", [unwritable, full, locked, hogged])
def test_play_goes_on_with_one_notice_and_saving_resumes(launch, data_dir, monkeypatch, trouble):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.1)
    fill(data_dir, [result()])
    with trouble(data_dir):
        profile = launch()
        for _ in range(30):  # more than fit in the pages that the store has
            end(profile, fresh_id(), result())
        profile.change(theme="contrast")
        attempt = begin(profile, new_game(617))
        for move in "ddd":
            attempt.play(move)
            settle(profile)
        assert "keep trying" in one_notice(profile)
        assert counts(profile)[1] >= 30
    wait_for(lambda: Stored(data_dir).saved and counts(profile) == (31, 31))
    later = visit(data_dir)
    assert (counts(later), later.settings.theme) == ((31, 31), "contrast")
    assert (last_saved(later).game, profile.notices()) == (attempt.game, [])


def test_closing_tries_once_more(launch, data_dir, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 600)
    data_dir.touch()
    profile = launch()
    win(profile)
    settle(profile)
    data_dir.unlink()
    profile.close()
    assert counts(visit(data_dir)) == (1, 1)


# Two windows


def test_two_windows_keep_all_their_wins_games_and_settings(launch, data_dir):
    left, right = launch(), launch()
    for _ in range(3):
        win(left), win(right)
    left.change(volume=20, theme="emerald")
    right.change(theme="midnight")
    first, second = play(begin(left, new_game(1)), "d"), play(begin(right, new_game(2)), "d")
    settle(right)
    first.play("d")
    left.look_for_news()
    assert counts(settle(left)) == (6, 6)
    later = visit(data_dir)
    assert (later.settings, last_saved(later).game) == (Settings("midnight", volume=20), first.game)
    first.leave()
    settle(left)
    assert last_saved(visit(data_dir)).game == second.game
    assert left.notices() == right.notices() == []


@pytest.mark.parametrize(
    ("wins", "expected"),
    [((1, 1), (2, 2)), ((1, 0), (1, 1)), ((0, 1), (1, 1)), ((0, 0), (1, 0))],
)
def test_two_windows_end_the_same_saved_game(launch, data_dir, wins, expected):
    first = launch()
    play(begin(first, new_game(WIN.deal)), WIN.moves[:5])
    first.close()
    for profile, won in zip([launch(), launch()], wins, strict=True):
        play(resume(profile), WIN.moves[5:] if won else "").leave()
        settle(profile)
    assert counts(profile) == counts(visit(data_dir)) == expected


def saved_lines(folder):
    return sorted(saved.game.line for saved in visit(folder)[GameLog].unfinished())


@pytest.mark.parametrize(
    ("stale", "lines"),
    [
        (lambda attempt: attempt.save(), []),
        (lambda attempt: attempt.tick(1), []),
        (lambda attempt: attempt.assist(), []),
        (lambda attempt: attempt.leave(), []),
        (lambda attempt: play(attempt, "d" * 9), [WIN.moves[:5] + "d" * 9]),
    ],
    ids=["closes", "sits at the table", "takes a hint", "deals again", "moves"],
)
@pytest.mark.parametrize("won", [False, True])
def test_a_window_never_writes_over_anothers_moves(launch, data_dir, stale, lines, won):
    first = launch()
    play(begin(first, new_game(WIN.deal)), WIN.moves[:5])
    first.close()
    idle, busy = launch(), launch()
    play(resume(busy), WIN.moves[5:] if won else WIN.moves[5:35])
    busy.close()
    stale(resume(idle))
    idle.close()
    assert saved_lines(data_dir) == sorted(lines + ([] if won else [WIN.moves[:35]]))
    assert counts(visit(data_dir))[1] == won


# Folders


@pytest.mark.parametrize("name", ["my games", "Игры/ゲーム 🂡", "50% #1 & 'co'", "~nobody here"])
def test_unusual_paths(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DOUBLETS_DATA_DIR", f"./{name}")
    profile = Profile(data_folder())
    monkeypatch.chdir(tmp_path.parent)
    win(profile)
    profile.close()
    assert (counts(visit(tmp_path / name)), profile.notices()) == ((1, 1), [])


def test_the_folders_are_the_systems_unless_one_is_chosen(data_dir, monkeypatch):
    assert (data_folder(), log_folder()) == (data_dir, data_dir / "logs")
    monkeypatch.setenv("DOUBLETS_DATA_DIR", "")
    assert data_folder() == platformdirs.user_data_path("Doublets", appauthor=False)
    assert log_folder() == platformdirs.user_log_path("Doublets", appauthor=False)


def test_a_long_path_keeps_its_ends_in_a_message(tmp_path):
    text = short_path(tmp_path / ("x" * 200) / "file\udcff.csv")
    assert (len(text), text[:9], text[-9:]) == (100, str(tmp_path)[:9], "file?.csv")


def test_an_error_is_logged(data_dir):
    try:
        raise KeyError("ключ\udcff")
    except KeyError as error:
        message = write_log(error)
    (log,) = (data_dir / "logs").iterdir()
    assert str(log) in message
    assert "test_an_error_is_logged" in log.read_text("utf-8")


def test_an_error_with_nowhere_to_log_still_has_a_message(data_dir):
    data_dir.touch()
    assert "(KeyError), and could not write a log" in write_log(KeyError())


# Export and reset


def test_export_has_every_result_and_overwrites_nothing(launch, data_dir):
    fill(data_dir, [result(won=False, moves="dd", score=0, assisted=True)])
    profile = launch()
    win(profile)
    export_results(profile)
    assert "Exported 2 games" in one_notice(settle(profile))
    (path,) = data_dir.glob("*.csv")
    header, lost, won = csv.reader(path.read_text().splitlines())
    assert dict(zip(header, lost, strict=True)) == {
        "date": "2026-03-14",
        "deal": str(WIN.deal),
        "grade": "easy",
        "result": "lost",
        "moves": "2",
        "seconds": "90.0",
        "score": "0",
        "assisted": "yes",
        "record": f"{WIN.deal}:dd",
    }
    assert read_record(won[-1]).position.won
    export_results(profile)
    assert one_notice(settle(profile)).endswith("-2.csv")


@pytest.mark.parametrize(
    ("deal", "moves", "cells"),
    [
        ("5", "7", ("5", "#5:7")),
        ("1234567890123456", "d", ("#1234567890123456", "1234567890123456:d")),
    ],
)
def test_no_cell_is_one_that_a_spreadsheet_would_change(tmp_path, deal, moves, cells):
    path = write_csv(tmp_path, [result(deal=deal, moves=moves)])
    (row,) = csv.DictReader(path.read_text().splitlines())
    assert (row["deal"], row["record"]) == cells
    assert read_record(row["record"]) == read_record(row["deal"]).play(moves)


def test_export_goes_to_documents_even_when_nothing_can_be_saved(
    launch, data_dir, tmp_path, monkeypatch
):
    data_dir.touch()
    profile = launch()
    win(profile)
    export_results(profile)
    assert "could not be exported" in settle(profile).notices()[-1]
    monkeypatch.delenv("DOUBLETS_DATA_DIR")
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path)
    export_results(profile)
    assert "Exported 1 game to" in one_notice(settle(profile))
    assert len(list(tmp_path.glob("*.csv"))) == 1


def test_reset_clears_only_the_results_so_far_and_keeps_a_backup(launch, data_dir):
    profile = launch()
    profile.change(volume=10)
    win(profile), win(profile)
    playing = play(begin(profile, new_game(617)), "d")
    profile.reset()
    win(profile)
    profile.close()
    (kept,) = data_dir.glob("before-reset-*.db")
    assert kept.name in one_notice(profile)
    assert [row[0] for row in all_facts(kept)].count("result") == 2
    assert [row[0] for row in all_facts(data_dir / BACKUP)].count("result") == 1
    later = visit(data_dir)
    assert counts(profile) == counts(later) == (1, 1)
    assert (later.settings.volume, last_saved(later).game) == (10, playing.game)


def test_reset_does_nothing_without_its_backup(launch, data_dir):
    fill(data_dir, [result()])
    with full(data_dir):
        profile = launch()
        profile.reset()
        assert "not reset" in one_notice(settle(profile))
    assert counts(profile) == counts(visit(data_dir)) == (1, 1)
    assert not list(data_dir.glob("before-reset*"))


def test_a_store_on_a_windows_share_opens(tmp_path):
    """Outside Windows two leading slashes mean one, so this folder can stand in for a host."""
    path = sample_store(tmp_path / "50% #1" / STORE, 1)
    shared = PureWindowsPath(path if path.drive else f"/{path}")
    with closing(database.connect(shared, "ro")) as db:
        assert database.format_of(db) == 1


@pytest.mark.parametrize("error", [TypeError, ValueError, sqlite3.ProgrammingError])
@pytest.mark.parametrize("where", [(statistics_module, "_added_up"), (sqlite3, "connect")])
def test_a_fault_in_our_own_code_is_not_taken_for_damage(data_dir, monkeypatch, where, error):
    sound = getattr(*where)

    def faulty(*arguments, **options):
        if options.get("uri") or sound is not sqlite3.dbapi2.connect:
            raise error("ours")
        return sound(*arguments, **options)

    fill(data_dir, [result()])
    before = (data_dir / STORE).read_bytes()
    monkeypatch.setattr(*where, faulty)
    assert "damaged" not in " ".join(visit(data_dir).notices())
    assert ((data_dir / STORE).read_bytes(), list(data_dir.glob("damaged*"))) == (before, [])


def test_a_launch_leaves_a_long_history_to_be_taken_up_a_little_at_a_time(data_dir):
    profile = Profile(data_dir)
    for nth in range(700):
        profile.note(PuzzleTry(attempt := fresh_id(), "endless", str(nth), "5", None, 900, "d"))
        profile.note(PuzzleEvent(attempt, "solved" if nth % 3 else "left", "2026-03-14"))
    profile.close()
    launched = Profile(data_dir, held=True)
    assert (launched.has_history, len(launched[PuzzleLog].tries)) == (False, 200)
    launched.release()
    counts = set()
    while not launched.take_up_news():
        counts.add(len(rating_history(launched[PuzzleLog]).ratings))
    launched.close()
    assert (launched.has_history, len(counts) > 3) == (True, True)
    assert rating_history(launched[PuzzleLog]) == rating_history(profile[PuzzleLog])


def test_a_fault_in_adding_up_the_stars_is_logged_and_saving_goes_on(data_dir, monkeypatch):
    fill(data_dir, [result()])
    profile = Profile(data_dir)
    monkeypatch.setattr(HonoursCount, "add", {}.__getitem__)
    win(profile)
    play(begin(settle(profile), new_game(617)), "dd")
    profile.close()
    assert stored(data_dir, SaveRow)[-1].line == "dd"
    assert len(profile.notices()) == len(list(log_folder().iterdir())) == 1
