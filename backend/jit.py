"""Compiles hot loops with Numba."""

import sys
from collections.abc import Callable
from typing import Any, cast

import numba
from numba.core import event

# Cached code would be loaded without the checks that NUMBA_BOUNDSCHECK asks for.
CHECKS_BOUNDS = bool(numba.config.BOUNDSCHECK)  # type: ignore[attr-defined]


class _Announcer(event.Listener):
    """Tells a person at a terminal why the first run is slow. Loading from the cache is no compiling."""

    said = False

    def on_start(self, compiling: event.Event) -> None:
        ours = compiling.data["dispatcher"].py_func.__module__.startswith("yomitori")
        if ours and not self.said and sys.stderr and sys.stderr.isatty():
            self.said = True
            print("Yomitori is compiling. This happens once, and takes some seconds.", file=sys.stderr)

    def on_end(self, compiling: event.Event) -> None:
        pass


event.register("numba:compile", _Announcer())


def compiled[Function: Callable[..., Any]](function: Function, **options: Any) -> Function:
    """The cache sees edits to a function's own file alone: delete `__pycache__` after editing one that others call."""
    options |= {"nogil": True, "error_model": "numpy"}
    try:
        return cast(Function, numba.njit(cache=not CHECKS_BOUNDS, **options)(function))
    except RuntimeError:  # nowhere to write a cache
        return cast(Function, numba.njit(**options)(function))
