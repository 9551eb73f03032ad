import os
import shutil

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["PYTHONWARNINGS"] = "error"  # in the programs that a test starts, too

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test touches a real player's store."""
    folder = tmp_path / "data"
    monkeypatch.setenv("DOUBLETS_DATA_DIR", str(folder))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))  # for side files
    return folder


def pytest_runtest_setup(item):
    """This is the only way to skip, so that `-m "not needs"` selects what can run anywhere."""
    programs = [program for mark in item.iter_markers("needs") for program in mark.args]
    if absent := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"needs {' and '.join(absent)} (Linux)")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip fails in CI: {report.longrepr[-1]}"
    return report


@pytest.fixture
def launch(data_dir):
    """Starts the game, as often as a test likes, on the same store."""
    from tests.player import Player

    players = []

    def start(*args, **settings):
        players.append(Player(data_dir, *args, **settings))
        return players[-1]

    yield start
    for player in players:
        player.profile.close()


@pytest.fixture
def player(launch):
    return launch()
