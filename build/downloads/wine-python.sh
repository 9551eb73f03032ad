# shellcheck shell=bash
# Sourced from the project's root. Sets up a Windows Python under Wine, in .work/, and defines
# `windows_python` to run it.
export CI=true  # a skipped test fails
export WINEPREFIX=$PWD/.work/wine WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
unset DISPLAY  # the tests bring their own
conda=$PWD/.work/conda-windows

# Python under Wine cannot write to a redirected file, but it can to a pipe.
piped() { "$@" 2>&1 | cat; }
windows_python() {
    WINEPATH="Z:$conda;Z:$conda/Library/bin" piped wine "$conda/python.exe" "$@" </dev/null
}
trap 'wineserver --kill || true' EXIT  # only this prefix's

[[ -d $conda ]] || micromamba create -qy -p "$conda" --override-channels -c conda-forge \
    --platform win-64 python=3.11
# pip judges markers by this system, so the packages that only Windows needs are named here.
PYTHONPATH=build python3 -c '
import sys, tasks
print(*sum(tasks.requirements().values(), sys.argv[1:]), sep="\n")
' pefile pywin32-ctypes colorama >.work/windows.txt
if ! cmp -s .work/windows.txt "$conda/installed.txt"; then
    python3 -m pip install --quiet --upgrade --requirement .work/windows.txt --only-binary=:all: \
        --platform win_amd64 --python-version 3.11 --target "$conda/Lib/site-packages"
    cp .work/windows.txt "$conda/installed.txt"
fi
piped wine winecfg -v win10
