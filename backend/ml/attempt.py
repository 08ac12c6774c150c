"""One reading of a line that is already framed, in a direction that is given."""

from dataclasses import dataclass

import numpy as np

from yomitori.errors import LimitError
from yomitori.ml.crop import Crop
from yomitori.ml.denoise import denoise_strip, is_noisy
from yomitori.ml.frames import Frames
from yomitori.ml.sequence import Places, read_sequence
from yomitori.ml.settings import Settings
from yomitori.ml.strip import THICKNESS, Floats, to_strip

THINNEST = 4  # pixels; nothing can be written on less
MAX_ASPECT = 1000  # some thousand characters


@dataclass(frozen=True)
class Attempt:
    crop: Crop
    vertical: bool
    strip: Floats
    denoised: Floats | None  # if that is what was read
    frames: Frames
    places: Places
    several_lines: bool = False


def has_room(crop: Crop) -> bool:
    """Whether anything could be written on it. A crop that is too long for a line is refused."""
    if min(crop.width, crop.height) < THINNEST:
        return False
    if crop.elongation > MAX_ASPECT:
        raise LimitError("line_too_long", f"A line may be at most {MAX_ASPECT} times as long as it is thick.")
    return True


def attempt(crop: Crop, vertical: bool, settings: Settings) -> Attempt:
    strip = to_strip(crop.pixels, vertical) if has_room(crop) else np.zeros((THICKNESS, THICKNESS), np.float32)
    wanted = is_noisy(strip) if settings.denoise == "auto" else settings.denoise == "on"
    denoised = denoise_strip(strip) if wanted else None
    frames = Frames(strip if denoised is None else denoised, vertical)
    return Attempt(crop, vertical, strip, denoised, frames, read_sequence(frames.sequence, settings.words))
