import numpy as np
from hypothesis import example, given

from tests.codec.samples import babble, contents
from yomitori.codec import suffixes


def fibonacci_word(order):
    """Takes induced sorting to its deepest recursion."""
    return b"ab"[order : order + 1] if order < 2 else fibonacci_word(order - 1) + fibonacci_word(order - 2)


@given(contents.filter(len))
@example(fibonacci_word(16))
@example(babble(3000))
@example(b"\xff\0" * 200)
def test_the_order_is_that_of_a_plain_sort(text):
    order = suffixes.sort(np.frombuffer(text, np.uint8), 256)
    assert order.tolist() == sorted(range(len(text) + 1), key=lambda start: text[start:])
