#!/usr/bin/env bash
# Runs the tests on the newest Python that the game supports, from conda-forge.
# Needs micromamba. Usage: .ci/newest.sh [PYTEST_ARGUMENTS]
set -euo pipefail
cd "$(dirname "$0")/.."
version=$(PYTHONPATH=build python3 -c 'import tasks; print(*tasks.NEWEST, sep=".")')
conda=$PWD/.work/conda-$version

[[ -d $conda ]] ||
    micromamba create -qy -p "$conda" --override-channels -c conda-forge "python=$version" pip
PYTHONPATH=build "$conda/bin/python" -c 'import sys, tasks; tasks.install(sys.executable, True)'
"$conda/bin/python" -m pytest --numprocesses=logical "$@"
