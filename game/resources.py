"""Finds the folder of art and sounds, in a checkout, a wheel or an executable."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel or an executable carries them inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
