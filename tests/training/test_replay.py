from itertools import count, islice
from threading import Semaphore

from training.chance import seed_all
from training.replay import FEWEST, replayed


def rationed(tickets):
    for number in count():
        tickets.acquire()
        yield number


def test_old_batches_fill_the_wait_for_new_ones():
    seed_all(0)
    tickets = Semaphore(FEWEST)
    stream = replayed(rationed(tickets), out_of_room=lambda: False)
    try:
        assert list(islice(stream, FEWEST)) == list(range(FEWEST))
        assert set(islice(stream, 500)) == set(range(FEWEST))
    finally:
        tickets.release(1000)
    assert next(batch for batch in stream if batch >= FEWEST) == FEWEST


def test_without_room_to_keep_batches_each_comes_once():
    assert list(islice(replayed(count(), out_of_room=lambda: True), 100)) == list(range(100))
