"""Keeps a library from loading modules that the launch will not use."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from types import ModuleType


@contextmanager
def put_off(*names: str) -> Iterator[None]:
    """Imported meanwhile, each of these is a stand-in that loads it when it is used.

    Until the block ends, a library can take nothing but functions from one.
    """
    sys.modules.update({name: _StandIn(name) for name in names if name not in sys.modules})
    try:
        yield
    finally:
        for name in names:
            _withdraw(name)


class _StandIn(ModuleType):
    def __getattr__(self, function: str) -> object:
        if function.startswith("__"):  # the import system is asking whether it is a package
            raise AttributeError(function)
        if sys.modules.get(self.__name__) is not self:
            return getattr(import_module(self.__name__), function)
        return partial(_call, self.__name__, function)


def _call(name: str, function: str, /, *args: object, **options: object) -> object:
    _withdraw(name)
    return getattr(import_module(name), function)(*args, **options)


def _withdraw(name: str) -> None:
    if isinstance(sys.modules.get(name), _StandIn):
        del sys.modules[name]
