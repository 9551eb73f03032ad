"""The scripts behind `build/tasks.py`."""

import os
import subprocess
import sys

import pytest

from tasks import IMPORTS, ROOT, TASKS

SCRIPTS = [step[0] for steps in TASKS.values() for step in steps if step[0].startswith("build/")]


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_script_finds_all_that_it_imports(script):
    load = [sys.executable, "-P", "-c", f"import runpy; runpy.run_path({script!r})"]
    env = os.environ | {"PYTHONPATH": IMPORTS}
    run = subprocess.run(load, cwd=ROOT, env=env, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
