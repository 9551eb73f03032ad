"""Two copies of one run, played apart and then imported into each other."""

import shutil

import pytest

from game.arcade import run as rules
from game.arcade.facts import OVER, RunLog
from game.arcade.saved import save
from game.store.profile import Profile
from game.store.store_file import BACKUP, STORE
from tests.profiles import visit
from tests.runs import ended, seated, winning_line


def clear(run):
    return rules.end_table(run._replace(moves=winning_line(run), target=1))


def to_table_4(run):
    return rules.pick(clear(rules.pick(clear(rules.pick(run)))))


def lose(run):
    return rules.end_table(rules.pick(run)._replace(lives=1))


def win(run):
    return rules.quits(clear(rules.pick(run)._replace(number=8)))


def played_apart(tmp_path, *lines):
    """Return what each computer, and its backup, ends up with."""
    a, b = folders = tmp_path / "a", tmp_path / "b"
    profile = Profile(a)
    start = save(profile, None, clear(seated(1)))
    profile.close()
    shutil.copytree(a, b)
    for folder, line in zip(folders, lines, strict=True):
        profile = Profile(folder)
        save(profile, start, line(start))
        profile.close()
    for source, to in (a, b), (b, a):
        profile = Profile(to)
        profile.import_from(source / STORE)
        profile.close()
    (tmp_path / "c").mkdir()
    shutil.copy(a / BACKUP, tmp_path / "c" / STORE)
    first, *others = (visit(folder)[RunLog].records for folder in (a, b, tmp_path / "c"))
    assert others == [first, first]
    return first


def test_copies_that_have_diverged_are_both_kept(tmp_path):
    records = played_apart(tmp_path, to_table_4, rules.pick)
    assert sorted(run.number for run in records.going) == [2, 4]


def test_ending_one_copy_spares_the_other(tmp_path):
    records = played_apart(tmp_path, to_table_4, rules.quits)
    assert (records.saved.number, ended(records)) == (4, 1)


def test_a_win_and_its_stake_are_never_undone(tmp_path):
    records = played_apart(tmp_path, win, to_table_4)
    assert (records.best[0].won, records.open_stake) == (True, 2)


@pytest.mark.parametrize("other", [rules.pick, win])
def test_a_loss_stands_and_only_the_first_to_finish_is_among_the_best(tmp_path, other):
    records = played_apart(tmp_path, lose, other)
    assert ([(run.stage, run.lives) for run in records.best], ended(records)) == ([(OVER, 0)], 1)
