"""Make the macOS disk image: the app, a link to drag it to, and the steps of its first launch."""

import shutil
import subprocess
import sys
import time
from pathlib import Path

from downloads import notices, release

TRIES = 5  # hdiutil fails now and then with "Resource busy", while macOS scans the new files


def make(app: Path, made: Path, image: Path) -> Path:
    volume = made / "volume"
    shutil.rmtree(volume, ignore_errors=True)
    volume.mkdir()
    subprocess.run(["ditto", app, volume / app.name], check=True)  # which keeps the signature
    (volume / "Applications").symlink_to("/Applications")
    for file in (release.HERE / "macos" / "First launch.txt", made / notices.NAME):
        shutil.copy(file, volume)
    # ULMO is LZMA, the smallest format. It opens on macOS 10.15 or later.
    command = ["hdiutil", "create", "-ov", "-volname", "Doublets", "-fs", "HFS+", "-format", "ULMO"]
    for attempt in range(TRIES):
        time.sleep(5 * attempt)
        if not subprocess.call([*command, "-srcfolder", volume, image]):
            return image
    sys.exit("The disk image could not be made; hdiutil's reason is above.")
