"""The notices and the Debian package, made from small folders in place of a real build."""

import gzip
import re
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from xml.etree import ElementTree

import pytest

from downloads import make_deb, notices, release
from game import __version__
from tests.games import ROOT

# In pygame-ce's wheel, but not in any executable.
LEFT_OUT = ("libasound", "freetype.dll", "portmidi.dll")


def written(folder, *contents):
    return notices.write(folder, contents, shared=()).read_text(encoding="utf-8")


def test_a_library_without_a_notice_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"do not cover libs/libnew\.so\.1\. Add"):
        notices.write(tmp_path, (), shared=["pygame/SDL2.dll", "libs/libnew.so.1"])
    assert not (tmp_path / notices.NAME).exists()


def test_the_libraries_in_pygames_wheel_are_covered():
    files = [file for file in distribution("pygame-ce").files if not file.name.startswith(LEFT_OUT)]
    shared = [str(file) for file in files if re.search(r"\.(dll|dylib|so\.[\d.]+)$", file.name)]
    assert len(shared) > 10
    assert notices.uncovered(shared) == []


def test_the_notices_were_checked_against_the_versions_required():
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    for name, version in notices.CHECKED.items():
        assert re.search(rf'"{name}[~=]={re.escape(version)}"', project)


def test_every_text_is_there_and_used():
    named = {text for library in notices.LIBRARIES for text in library.texts}
    assert named == {path.stem for path in (release.HERE / "licences").iterdir()}


def test_copyleft_libraries_give_their_version_and_its_source():
    copyleft = [each for each in notices.LIBRARIES if re.search("LGPL|MPL", each.licence)]
    assert copyleft
    for library in copyleft:
        assert re.search(r"\d+\.\d+", library.version)[0] in library.source


def test_the_notices_follow_what_is_bundled(tmp_path):
    text = written(tmp_path, "pygame/SDL2_ttf.dll", "platformdirs.api")
    assert "Behdad Esfahbod" in text  # HarfBuzz is compiled into that library
    assert re.search(r"^platformdirs [\d.]+: licenses/LICENSE$", text, re.MULTILINE)
    assert "FluidSynth" not in text
    assert "fontpkg-lato" not in text


def test_a_shared_licence_is_printed_once(tmp_path):
    text = written(tmp_path, "libfluidsynth.3.dylib", "libmpg123.0.dylib")
    assert text.count("Notices    LGPL-2.1") == 2
    assert text.count("Notice: LGPL-2.1") == 1


def test_the_manual_page_has_every_command_and_option():
    usage = subprocess.check_output([sys.executable, ROOT / "main.py", "--help"], text=True)
    words = {*re.findall(r"--[a-z-]+", usage), *re.findall(r"^    ([a-z]+)  ", usage, re.MULTILINE)}
    assert {"--deal", "status"} <= words
    page = (make_deb.LINUX / "doublets.6").read_text(encoding="utf-8").replace("\\-", "-")
    headings = " ".join(re.findall(r"^\.TP\n(.*)", page, re.MULTILINE))
    assert words <= set(re.findall(r"[a-z-]+", headings))


if shutil.which("dpkg-deb"):  # elsewhere there is no package to test, and a skip would fail CI

    def test_the_debian_package_holds_the_game_and_its_entries(tmp_path):
        folder, root = tmp_path / "doublets", tmp_path / "unpacked"
        (folder / "_internal" / "prism").mkdir(parents=True)
        (folder / "doublets").write_bytes(b"\0GLIBC_2.9\0")
        (folder / "_internal" / "libpython.so.1").write_bytes(b"\0GLIBC_2.2.5\0GLIBC_2.17\0")
        (folder / "_internal" / "prism" / "libprism.so").write_bytes(b"\0GLIBC_2.34\0")
        (folder / notices.NAME).write_text("The notices")

        deb = make_deb.make(folder, tmp_path / "root")
        subprocess.run(["dpkg-deb", "--raw-extract", deb, root], check=True)

        control = (root / "DEBIAN/control").read_text()
        assert f"Version: {__version__}\n" in control
        assert "libc6 (>= 2.17)" in control
        share = root / "usr/share"
        metainfo = ElementTree.parse(next(share.glob("metainfo/*.xml")))
        assert metainfo.find("releases/release").get("version") == __version__
        entry = (share / "applications" / metainfo.findtext("launchable")).read_text()
        program = root / re.search("^Exec=/(.*)", entry, re.MULTILINE)[1]
        assert program.read_bytes() == (folder / "doublets").read_bytes()
        assert program.stat().st_mode & 0o777 == 0o755
        packed = (share / "doc/doublets/NOTICES.txt.gz").read_bytes()
        assert gzip.decompress(packed) == b"The notices"
