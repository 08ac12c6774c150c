"""The one image loader: whatever people save -> 8-bit RGB, as a viewer shows it."""

import io
import os
import warnings

import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from yomitori.errors import InputError, LimitError
from yomitori.ml.strip import Pixels

ImageSource = str | os.PathLike[str] | bytes | Image.Image | np.ndarray

MAX_PIXELS = 120_000_000  # a 108-megapixel phone photo fits
# Pillow knows many more, some of which start other programs.
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "TIFF", "GIF", "BMP", "PPM", "JPEG2000")
# What Pillow's decoders raise on a damaged file.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, OverflowError)

register_heif_opener()
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning, module="PIL")  # MAX_PIXELS decides


def load_image(source: ImageSource) -> Pixels:
    """(height, width, 3), after EXIF rotation."""
    if isinstance(source, np.ndarray):
        return _from_array(source)
    if isinstance(source, Image.Image):
        return _from_pillow(source)
    with open_image(source) as image:
        return _from_pillow(image)


def open_image(source: str | os.PathLike[str] | bytes) -> Image.Image:
    """Reads the header alone. The format comes from the content, never from a name."""
    try:
        return Image.open(io.BytesIO(source) if isinstance(source, bytes) else source, formats=FORMATS)
    except UnidentifiedImageError:
        raise InputError(
            "not_an_image", f"This is not an image ({', '.join(FORMATS)}). Whole pages may also be PDF."
        ) from None
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (FileNotFoundError, PermissionError, IsADirectoryError, NotADirectoryError) as error:
        raise InputError("unreadable_file", f"The file cannot be opened: {error.strerror}.") from None
    except DAMAGE as error:
        raise _damaged(error) from None


def _too_many_pixels() -> LimitError:
    return LimitError("too_many_pixels", f"The image has more than {MAX_PIXELS // 10**6} million pixels.")


def _damaged(error: Exception) -> InputError:
    return InputError("damaged_image", f"The image is damaged or cut short ({error}).")


def _from_array(array: np.ndarray) -> Pixels:
    if array.dtype not in (np.uint8, np.uint16, np.bool_) or array.ndim < 2 or array.shape[2:] not in ((), (3,), (4,)):
        raise InputError("bad_array", f"An image array is uint8 grey, RGB or RGBA, not {array.dtype} {array.shape}.")
    if array.dtype == np.uint8 and array.shape[2:] == (3,) and 0 < array.size <= 3 * MAX_PIXELS:
        return np.ascontiguousarray(array)
    return _from_pillow(Image.fromarray(_to_eight_bits(array) if array.dtype == np.uint16 else array))


def _from_pillow(image: Image.Image) -> Pixels:
    if image.width * image.height > MAX_PIXELS:
        raise _too_many_pixels()
    if not image.width * image.height:
        raise InputError("empty_image", "The image has no pixels.")
    try:
        image.load()
        if image.getexif().get(ExifTags.Base.Orientation, 1) != 1:  # it would copy an upright one too
            image = ImageOps.exif_transpose(image)
        if image.mode.startswith(("I", "F")):  # convert() would clip these to white
            image = Image.fromarray(_to_eight_bits(np.asarray(image)))
        elif image.has_transparency_data:
            image = _on_contrasting_ground(image.convert("RGBA"))
        return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    except MemoryError:
        message = f"There is not enough memory for {image.width:,}×{image.height:,} pixels. Use a smaller copy."
        raise LimitError("out_of_memory", message) from None
    except DAMAGE as error:
        raise _damaged(error) from None


def _to_eight_bits(deep: np.ndarray) -> Pixels:
    """Scales by the depth that the values fill, since 10- and 12-bit scans are often saved as 16."""
    peak = float(deep.max(initial=0))
    white = next((2.0**bits - 1 for bits in (1, 8, 10, 12, 14, 16) if peak < 2**bits), peak)
    return np.clip(deep * np.float32(255 / white) + 0.5, 0, 255).astype(np.uint8)


def _on_contrasting_ground(rgba: Image.Image) -> Image.Image:
    """Light glyphs go on black and dark ones on white, so that text held only in the alpha channel shows."""
    opacity = rgba.getchannel("A")
    levels = np.array(rgba.convert("L").histogram(mask=opacity))
    light = levels @ np.arange(256) > 128 * levels.sum()
    return Image.composite(rgba, Image.new("RGBA", rgba.size, "black" if light else "white"), opacity)
