"""Compiles hot loops with Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# Cached code would be loaded without the checks that NUMBA_BOUNDSCHECK asks for.
CHECKS_BOUNDS = bool(numba.config.BOUNDSCHECK)  # type: ignore[attr-defined]


def compiled(function: Function, **options: Any) -> Function:
    """The cache sees edits to a function's own file alone: delete `__pycache__` after editing one that others call."""
    options |= {"nogil": True, "error_model": "numpy"}
    try:
        return cast(Function, numba.njit(cache=not CHECKS_BOUNDS, **options)(function))
    except RuntimeError:  # nowhere to write a cache
        return cast(Function, numba.njit(**options)(function))
