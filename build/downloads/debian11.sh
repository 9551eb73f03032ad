#!/usr/bin/env bash
# Builds the Linux release into dist/linux/, and wins games with each download on a bare Debian 11.
# Needs root, micromamba, debootstrap, Xvfb and xdotool. Usage: build/downloads/debian11.sh [DEBIAN_MIRROR]
set -euo pipefail
cd "$(dirname "$0")/../.."
export CI=true  # a skipped test fails
conda=$PWD/.work/conda-linux
export root=$PWD/.work/debian11

# An executable needs the glibc that its Python was built for, and conda-forge's is old.
[[ -d $conda ]] || micromamba create -qy -p "$conda" --override-channels -c conda-forge python=3.11 pip
"$conda/bin/python" -m pip install --quiet --editable ".[dev,speech]"
rm -f dist/linux/doublets-*
PYTHONPATH=build "$conda/bin/python" -m downloads.package --dist dist/linux

bootstrap() {
    rm -rf "$root.new"
    debootstrap --variant=minbase --include=libx11-6,libxext6 bullseye "$root.new" "$1"
}
if [[ ! -d $root ]]; then
    # Debian 11 is leaving the mirrors for the archive.
    bootstrap "${1:-http://deb.debian.org/debian}" || bootstrap http://archive.debian.org/debian
    mv "$root.new" "$root"
fi
if compgen -G "$root/usr/bin/python*"; then
    echo "$root has a Python, so it would prove nothing." >&2
    exit 1
fi
rm -rf "$root"/opt/*
archive=$(echo dist/linux/*.tar.xz)
tar -xf "$archive" -C "$root/opt"
cp "${archive%.tar.xz}" "$root/opt/one-file"
cp dist/linux/*.deb "$root/opt/doublets.deb"
chroot "$root" dpkg --install /opt/doublets.deb

# The tests read the game's store, so both sides share /tmp. The mounts end with the namespace.
unshare --mount bash -eu <<'INSIDE'
mount --bind /tmp "$root/tmp"
mount --bind /proc "$root/proc"
for program in /opt/doublets/doublets /opt/one-file /usr/games/doublets; do
    DOUBLETS_COMMAND="chroot '$root' $program" TMPDIR=/tmp \
        python3 build/tasks.py test -n 0 tests/ui/desktop/test_real_window.py -k wins </dev/null
done
INSIDE

chroot "$root" dpkg --remove doublets
if find "$root/usr" -iname '*doublets*' | grep .; then
    echo "Removing the package left those behind." >&2
    exit 1
fi
