"""What goes into the executables, on every system. Run by build/downloads/package.py."""

import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import get_args
from unittest.mock import patch

from packaging.version import Version
from PyInstaller.archive.writers import ZlibArchiveWriter
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(CONF["specpath"]).parents[1]
WORK = Path(CONF["workpath"])
# The benchmark names a bare window after "--", to compare with one built in the same way.
SCRIPT = Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT / "main.py"
sys.path[:0] = [str(ROOT), str(ROOT / "build")]

from downloads import make_icons, notices  # noqa: E402
from game import __version__  # noqa: E402
from game.ui.art.text import font_file  # noqa: E402
from game.ui.art.theme import Weight  # noqa: E402

# Reachable through some import, but never run. Speech needs asyncio, and so socket.
UNUSED = """
    ssl _ssl _hashlib decimal _decimal bz2 _bz2 lzma _lzma readline _uuid pyexpat xml http
    _zstd urllib.request multiprocessing unittest doctest pdb pydoc tkinter tarfile setuptools
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _multibytecodec
    numpy OpenGL cffi pycparser
    pygame.freetype pygame._freetype pygame.ftfont pygame.midi pygame.camera
    pygame.surfarray pygame.sndarray
""".split()  # noqa: SIM905
if sys.platform == "win32":  # where a Chinese, Japanese or Korean code page is the default encoding
    UNUSED = [name for name in UNUSED if "codec" not in name]

# Every Linux has these. The builder's copies would tie the game to the builder's glibc, and an
# old libstdc++ would break the player's graphics and sound drivers.
SYSTEM_LIBRARIES = ("libstdc++.so.6", "libgcc_s.so.1", "libz.so.1")

# Windows 10 has the universal C runtime. The rest serve pygame's unused modules, or formats that
# SDL loads on demand: the game's SVG, WAV and Ogg Vorbis are built in, and PNG is kept.
UNUSED_DLLS = re.compile(
    r"(api-ms-win-|ucrtbase|freetype|portmidi|lib(jpeg|tiff|webp|ogg|opus|wavpack|xmp)).*\.dll"
)
# The translators' sources, and pygame's default font.
UNUSED_DATA = (".po", ".pot", "freesansbold.ttf")


def package_folder(name):
    return Path(find_spec(name).submodule_search_locations[0])


def analyse():
    fonts = [font_file(weight) for weight in get_args(Weight)]
    datas = [(ROOT / "assets", "game/assets")]
    datas += [(font, f"{font.parts[-3]}/files") for font in fonts]
    hidden, binaries = [font.parts[-3] for font in fonts], []
    if SCRIPT == ROOT / "main.py":  # its scenes are imported by name
        hidden += collect_submodules("game")
    if find_spec("prism"):  # it finds its native half at run time, out of PyInstaller's sight
        native = (package_folder("prism") / "_native").iterdir()
        binaries = [(path, "prism/_native") for path in native if path.suffix != ".lib"]
        hidden.append("_cffi_backend")
    found = Analysis(
        [str(SCRIPT)],
        datas=datas,
        binaries=binaries,
        hiddenimports=hidden,
        excludes=UNUSED,
    )
    found.datas = [entry for entry in found.datas if not entry[0].endswith(UNUSED_DATA)]
    names = {Path(name) for name, _, _ in found.binaries}
    found.binaries = [entry for entry in found.binaries if is_needed(Path(entry[0]), names)]
    contents = [name for name, _, _ in (*found.pure, *found.binaries, *found.datas)]
    shared = [name for name, _, kind in found.binaries if kind == "BINARY" and not is_module(name)]
    found.datas.append((notices.NAME, str(notices.write(WORK, contents, shared)), "DATA"))
    return found


def is_needed(binary, others):
    if sys.platform == "win32":
        # pygame's hook copies its DLLs to the top, though they are found beside its modules too.
        twice = "pygame" / binary in others
        return not twice and not UNUSED_DLLS.fullmatch(binary.name.lower())
    return str(binary) not in SYSTEM_LIBRARIES


def is_module(name):
    """Speech's is added as a plain binary, but its package's licence covers it."""
    return Path(name).name.startswith("_prism_cffi.")


def stripped(name, source, kind):
    """Only where it pays: strip can corrupt a library that a wheel's builder has patched."""
    if "site-packages" in Path(source).parts and not name.startswith("prismatoid.libs/libg"):
        return name, source, kind
    copy = shutil.copyfile(source, WORK / Path(name).name)
    subprocess.run(["strip", "--strip-unneeded", copy], check=True)
    return name, str(copy), kind


def linux(found, code):
    binaries = [stripped(*entry) for entry in found.binaries]
    EXE(code, found.scripts, binaries, found.datas, name="doublets-one-file", upx=False)
    # A folder's download is compressed as a whole, so its launch need not unpack each module.
    with patch.object(ZlibArchiveWriter, "_COMPRESSION_LEVEL", 0):
        plain = PYZ(found.pure)
    launcher = EXE(plain, found.scripts, name="doublets", exclude_binaries=True, upx=False)
    COLLECT(launcher, binaries, found.datas, name="doublets", upx=False)


def windows(found, code):
    def launcher(name, console):
        options = {"icon": str(WORK / "doublets.ico"), "version": version_information(name)}
        options |= {"console": console, "exclude_binaries": True, "upx": False}
        return EXE(code, found.scripts, name=name, **options)

    # A program with no console has nowhere to print, so the text commands get a twin.
    twins = launcher("Doublets", console=False), launcher("doublets-cli", console=True)
    COLLECT(*twins, found.binaries, found.datas, name="Doublets", upx=False)


def version_information(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*Version(__version__).release, 0)
    strings = {
        "ProductName": "Doublets",
        "FileDescription": "Doublets",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": f"{name}.exe",
        "LegalCopyright": "MIT licence",
    }
    # US English, in UTF-16.
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


def macos(found, code):
    from PyInstaller.building.osx import BUNDLE

    launcher = EXE(code, found.scripts, name="doublets", console=False, exclude_binaries=True)
    BUNDLE(
        COLLECT(launcher, found.binaries, found.datas, name="doublets"),
        name="Doublets.app",
        icon=str(WORK / "doublets.icns"),
        bundle_identifier="game.doublets",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.card-games",
        },
    )


make_icons.main(WORK)
analysis = analyse()
{"linux": linux, "win32": windows, "darwin": macos}[sys.platform](analysis, PYZ(analysis.pure))
