"""The names of the modes, apart from the codec so that they can be imported without Numba."""

from typing import Literal, get_args

Mode = Literal["auto", "fgk", "primed", "bwt"]  # what is asked for
Method = Literal["stored", "fgk", "primed", "bwt"]  # what a message turns out to hold
MODES: tuple[Mode, ...] = get_args(Mode)
