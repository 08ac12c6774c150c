"""Sets up a process that reads jobs."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_FIRST = threading.Lock()  # taken by a process's first jobs, and never given back


@contextmanager
def set_up_once() -> Iterator[None]:
    """Keeps the decoders to one core, and the garbage collector off the libraries that the first jobs load.

    Those stay for good, and searching them for garbage slows both the start and the exit.
    """
    if not _FIRST.acquire(blocking=False):
        yield
        return
    gc.disable()
    try:
        import cv2
        import pillow_heif
        from PIL import AvifImagePlugin

        cv2.setNumThreads(1)
        pillow_heif.options.DECODE_THREADS = AvifImagePlugin.DEFAULT_MAX_THREADS = 1
        yield
    finally:
        gc.freeze()
        gc.enable()
