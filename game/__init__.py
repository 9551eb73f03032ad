"""Doublets, the solitaire of doubling.

The rest of this file is the only door to `game.compat`. It opens when a program asks for a module
or a name that the game no longer has, and never otherwise.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType

__version__ = "1.2.0"


class _OldModules:
    """The import system's last resort, which finds the modules of earlier releases."""

    @staticmethod
    def find_spec(name: str, _path: object, _target: object = None, /) -> ModuleSpec | None:
        if not name.startswith("game.") or name.startswith("game.compat"):
            return None
        spec: ModuleSpec | None = import_module("game.compat").old_module(name)
        return spec


class _Module(ModuleType):
    """One of the game's modules, which also answers to the names that it once had."""

    def __getattr__(self, name: str) -> object:
        # `from package import module` asks for the attribute first, and imports it on failure.
        if name.startswith("_") or (
            "__path__" in vars(self) and find_spec(f"{self.__name__}.{name}")
        ):
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        return import_module("game.compat").old_name(self.__name__, name)

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, value)
        _adopt(value, f"{self.__name__}.{name}")  # each module is set on its package once loaded


def _adopt(module: object, name: str) -> None:
    if type(module) is ModuleType and module.__name__ == name:
        module.__class__ = _Module
        if hasattr(module, "__path__"):  # its modules may have loaded before it was adopted
            for child_name, child in list(vars(module).items()):
                _adopt(child, f"{name}.{child_name}")


sys.meta_path.append(_OldModules())
_adopt(sys.modules[__name__], __name__)
