"""The scripts behind `build/tasks.py`."""

import os
import re
import shutil
import subprocess
import sys

import pytest

import tasks
from tasks import IMPORTS, NEWEST, OLDEST, ROOT, TASKS

SCRIPTS = [step[1] for steps in TASKS.values() for step in steps if "." in "".join(step[1:2])]


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_script_finds_all_that_it_imports(script):
    load = [sys.executable, "-P", "-c", f"import {script}"]
    env = os.environ | {"PYTHONPATH": IMPORTS}
    run = subprocess.run(load, cwd=ROOT, env=env, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")


def test_the_usage_lists_the_tasks_that_there_are():
    assert re.findall(r"^  (\S+)", tasks.__doc__, re.MULTILINE) == list(TASKS)


def run_task(task, *arguments, **env):
    """Runs a task's one step with this Python, and returns what it printed."""
    (step,) = TASKS[task]
    env = {name: value for name, value in os.environ.items() if "PYTEST" not in name} | env
    command = [sys.executable, *step, "-p", "no:cacheprovider", *arguments]
    run = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def test_the_test_task_asks_for_a_worker_on_each_core():
    printed = run_task("test", "tests/ui/art/test_themes.py", PYTEST_XDIST_AUTO_NUM_WORKERS="2")
    assert "2 workers" in printed


def test_the_portable_tests_pass_in_ci_without_x11s_programs():
    folders = os.environ["PATH"].split(os.pathsep)
    path = os.pathsep.join(folder for folder in folders if not shutil.which("Xvfb", path=folder))
    files = "tests/ui/desktop/test_placement.py", "tests/ui/desktop/test_real_window.py"
    assert "deselected" in run_task("test-portable", "-n0", *files, CI="true", PATH=path)


def test_no_test_skips_by_itself():
    """Such a skip would fail the workflow on Windows and macOS. The `needs` mark does not."""
    skip = re.compile(r"pytest\.(mark\.)?(importor)?skip")
    files = (ROOT / "tests").rglob("test_*.py")
    assert [file.name for file in files if skip.search(file.read_text(encoding="utf-8"))] == []


def test_the_readme_names_the_pythons_that_are_tested():
    oldest, newest = ("{}.{}".format(*version) for version in (OLDEST, NEWEST))
    assert f"Python {oldest} to {newest}" in (ROOT / "README.md").read_text(encoding="utf-8")
    workflow = (ROOT / ".github/workflows/build.yml").read_text(encoding="utf-8")
    assert set(re.findall(r'python-version: "(.*)"', workflow)) == {oldest}
    assert "run: .ci/newest.sh\n" in workflow
