import numpy as np
import pytest

from yomitori.ml.alphabet import ALPHABET, UNKNOWN
from yomitori.ml.frames import KEPT, NEGLIGIBLE, SHOWN, Scores


@pytest.mark.parametrize("spread", [0.1, 2, 6, 12])
def test_a_frame_keeps_the_classes_that_are_shown_and_all_that_could_matter(spread):
    weights = np.exp(np.random.default_rng(0).normal(0, spread, (40, len(ALPHABET))))
    chances = (weights / weights.sum(1, keepdims=True)).astype(np.float32)
    scores = Scores.of(chances)

    ranked = -np.sort(-np.delete(chances, UNKNOWN, 1))[:, :KEPT]
    matters = (ranked > NEGLIGIBLE) | (np.arange(KEPT) <= SHOWN)
    assert np.array_equal(scores.top_chances[matters], ranked[matters])
    assert np.array_equal(np.take_along_axis(chances, scores.top_classes, 1), scores.top_chances)
    assert all(len(set(row) - {UNKNOWN}) == KEPT for row in scores.top_classes.tolist())
