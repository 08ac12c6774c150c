"""The codec's hot loops. Numba checks no bounds, so a kernel must check whatever it reads from its input.

An index cast to an unsigned type spares Numba's test for a negative one.
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numpy.typing import NDArray

from yomitori.jit import compiled

Array = NDArray[Any]
signed = cast(Callable[[Any], int], np.int64)  # Numba makes a float of any sum of signed and unsigned 64-bit numbers


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Kernels allocate nothing, which lets them do without Numba's reference counts (`_nrt`)."""
    dispatcher: Any = compiled(function, _nrt=False, no_cfunc_wrapper=True)
    specialise = dispatcher.get_call_template

    # Numba would compile another copy for each integer width and each constant that a calling kernel passes.
    def specialise_once(arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        return specialise([types.int64 if isinstance(kind, types.Integer) else kind for kind in arguments], keywords)

    dispatcher.get_call_template = specialise_once
    return cast(Function, dispatcher)
