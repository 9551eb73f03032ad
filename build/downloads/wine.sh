#!/usr/bin/env bash
# Builds for Windows under Wine into dist/windows/, tries the downloads as the workflow does, wins
# games at 100% and 200% scaling, leaving a screenshot of each, and tries an upgrade.
# Needs micromamba, wine, nsis, Xvfb and xdotool. Usage: build/downloads/wine.sh [EARLIER_INSTALLER]
set -euo pipefail
earlier=${1:+$(realpath "$1")}
cd "$(dirname "$0")/../.."
source build/downloads/wine-python.sh
dist=$PWD/dist/windows

rm -f "$dist"/doublets-*
PYTHONPATH=build windows_python -m downloads.package --dist dist/windows
# That Python says that it has no NSIS: this system's is out of its reach.
PYTHONPATH=build python3 -m downloads.make_setup "$dist/Doublets" .work/freeze-win32/doublets

PYTHONPATH=build SDL_VIDEODRIVER=dummy windows_python -m downloads.try_downloads --dist dist/windows

for scale in 1 2; do
    piped wine reg add 'HKCU\Control Panel\Desktop' /f /v LogPixels /t REG_DWORD /d $((96 * scale))
    for test in wins_by_keys wins_by_clicks; do
        wineserver --wait  # Wine keeps to one display, and each test has a new one
        DOUBLETS_COMMAND="wine '$dist/Doublets/Doublets.exe'" DOUBLETS_SCALE=$scale \
            piped python3 build/tasks.py test tests/ui/desktop/test_real_window.py -k $test \
            -n 0 --capture=no --basetemp=.work/wine-test
    done
    cp .work/wine-test/*0/halfway.png "$dist/scale-${scale}00.png"
done

PYTHONPATH=build .venv/bin/python -m downloads.try_setup \
    "$dist"/doublets-*-setup.exe ${earlier:+"$earlier"}
