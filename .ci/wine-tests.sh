#!/usr/bin/env bash
# Runs the tests that the workflow runs on Windows, with a Windows Python under Wine.
# Needs micromamba and wine. Usage: .ci/wine-tests.sh [PYTEST_ARGUMENTS]
set -euo pipefail
cd "$(dirname "$0")/.."
source build/downloads/wine-python.sh
windows_python -m pytest --numprocesses=logical -m "not needs" "$@"
