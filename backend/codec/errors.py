"""What the decoders raise."""

from yomitori.errors import InputError, LimitError


def damaged(cause: str) -> InputError:
    return InputError("damaged_data", f"The compressed data is damaged, cut short or in another format: {cause}.")


def check_size(size: int, limit: int) -> int:
    if size > limit:
        raise LimitError("too_large", f"The data would decompress to more than the limit of {limit:,} bytes.")
    return size
