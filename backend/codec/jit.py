"""Compiles the hot loops. Numba checks no bounds, so a kernel must check whatever it reads from its input."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

# Cached code would be loaded without the checks that NUMBA_BOUNDSCHECK asks for.
CHECKS_BOUNDS = bool(numba.config.BOUNDSCHECK)  # type: ignore[attr-defined]


def kernel(function: Function) -> Function:
    """Kernels allocate nothing, which lets them do without Numba's reference counts (`_nrt`).

    The cache notices edits to a kernel's own file alone: delete `__pycache__` after editing one that others call.
    """
    options: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy", "forceinline": True}
    try:
        return cast(Function, numba.njit(cache=not CHECKS_BOUNDS, **options)(function))
    except RuntimeError:  # nowhere to write a cache
        return cast(Function, numba.njit(**options)(function))
