import multiprocessing
from collections import Counter

import numpy as np

from training.chance import seed_all
from training.drill import Drill

KANJI = "東束味昧土士"


def new_drill():
    seed_all(0)
    return Drill(list(KANJI), Counter(KANJI * 1000))


def mark_often(drill, rightness):
    for _ in range(50):
        drill.mark("かな" + KANJI, [2, 0, len(KANJI)], np.array([1, 1, *rightness]))


def test_what_one_process_misreads_another_draws_more_often():
    drill = new_drill()
    marker = multiprocessing.get_context("fork").Process(target=mark_often, args=(drill, [1, 0.2, 1, 1, 1, 1]))
    marker.start()
    marker.join()
    drawn = Counter(drill.draw(2000))
    assert drawn["束"] > 5 * drawn["東"] > 0


def test_an_illegible_line_says_little_about_its_kanji():
    drill = new_drill()
    mark_often(drill, [0.1, 0, 0.1, 0.1, 0.1, 0.1])
    drawn = Counter(drill.draw(2000))
    assert drawn["束"] < 1.5 * drawn["東"]
