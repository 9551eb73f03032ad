#!/usr/bin/env bash
# Builds for Windows under Wine into dist/windows/, tries the text commands, wins games at 100%
# and 200% scaling, leaving a screenshot of each, and tries the installer.
# Needs micromamba, wine, nsis, Xvfb and xdotool. Usage: build/wine.sh [EARLIER_INSTALLER]
set -euo pipefail
earlier=${1:+$(realpath "$1")}
cd "$(dirname "$0")/.."
export CI=true  # a skipped test fails
conda=$PWD/.work/conda-windows
dist=$PWD/dist/windows
export WINEPREFIX=$PWD/.work/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
unset DISPLAY  # the tests bring their own

# Python under Wine cannot write to a redirected file, but it can to a pipe.
piped() { "$@" 2>&1 | cat; }
trap 'wineserver --kill || true' EXIT  # only this prefix's

[[ -d $conda ]] || micromamba create -qy -p "$conda" -c conda-forge --platform win-64 python=3.11
# pip judges markers by this system, so the packages that only Windows needs are named here.
PYTHONPATH=build python3 -c '
import sys, tasks
print(*sum(tasks.requirements().values(), sys.argv[1:]), sep="\n")
' pefile pywin32-ctypes colorama >.work/windows.txt
python3 -m pip install --quiet --upgrade --requirement .work/windows.txt --only-binary=:all: \
    --platform win_amd64 --python-version 3.11 --target "$conda/Lib/site-packages"
piped wine winecfg -v win10
rm -f "$dist"/doublets-*
WINEPATH="Z:$conda;Z:$conda/Library/bin" \
    piped wine "$conda/python.exe" build/package.py --dist dist/windows </dev/null
# That Python says that it has no NSIS: this system's is out of its reach.
python3 build/make_setup.py "$dist/Doublets" .work/freeze-win32/doublets

piped python3 build/smoke.py wine "$dist/Doublets/doublets-cli.exe"

for scale in 1 2; do
    piped wine reg add 'HKCU\Control Panel\Desktop' /f /v LogPixels /t REG_DWORD /d $((96 * scale))
    for test in wins_by_keys wins_by_clicks; do
        wineserver --wait  # Wine keeps to one display, and each test has a new one
        DOUBLETS_COMMAND="wine '$dist/Doublets/Doublets.exe'" DOUBLETS_SCALE=$scale \
            piped python3 build/tasks.py test tests/test_real_window.py -k $test \
            --capture=no --basetemp=.work/wine-test
    done
    cp .work/wine-test/*0/halfway.png "$dist/scale-${scale}00.png"
done

.venv/bin/python build/try_setup.py "$dist"/doublets-*-setup.exe ${earlier:+"$earlier"}
