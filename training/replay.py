"""Keeps a GPU busy: while new batches are being drawn, it goes over recent ones again."""

import random
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

FEWEST, MOST = 16, 4000  # batches to choose from
AHEAD = 8  # new batches asked for at once


def replayed[Batch](new: Iterator[Batch], out_of_room: Callable[[], bool]) -> Iterator[Batch]:
    """Each of the `new` batches as soon as it is ready, and meanwhile earlier ones at random."""
    recent: deque[Batch] = deque(maxlen=MOST)
    fetcher = ThreadPoolExecutor(1)
    coming = deque(fetcher.submit(new.__next__) for _ in range(AHEAD))
    while True:
        while len(recent) >= FEWEST and not coming[0].done():
            yield random.choice(recent)
        if recent and out_of_room():
            recent.popleft()
        recent.append(coming.popleft().result())
        coming.append(fetcher.submit(new.__next__))
        yield recent[-1]
