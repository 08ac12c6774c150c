from collections import Counter

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.codec import reference
from tests.codec.samples import MENU, babble, contents, fibonacci_counts, noise
from yomitori import compress, decompress
from yomitori.codec import bits, fgk, huffman


def check_sibling_property(nodes):
    weights = [node.weight for node in nodes]
    assert weights == sorted(weights, reverse=True)
    inner = [(number, node) for number, node in enumerate(nodes) if node.children]
    assert sorted(node.children for _, node in inner) == [[odd + 1, odd] for odd in range(1, len(nodes), 2)]
    for number, node in inner:
        assert number < min(node.children)
        assert node.weight == sum(weights[child] for child in node.children)


@given(contents)
@example(MENU)
@example(babble(1500))
@example(bytes(range(256)) + noise(300))
def test_every_update_keeps_the_sibling_property_and_agrees_with_the_reference(data):
    expected = reference.FgkTree()
    for seen, nodes in enumerate(fgk.trees(data), 1):
        check_sibling_property(nodes)
        assert {node.byte: node.weight for node in nodes if not node.children} == {None: 0, **Counter(data[:seen])}
        expected.learn(data[seen - 1])
        assert [(node.weight, node.byte) for node in nodes] == [(node.weight, node.symbol) for node in expected.nodes]


@given(contents)
@example(noise(2000))
def test_both_decoders_give_back_the_input(data):
    coded = compress(data, "fgk")
    assert decompress(coded, "fgk") == reference.classic(coded) == data


@pytest.mark.parametrize(
    ("data", "coded"),
    [(b"", "00000000"), (b"a", "00000001 61"), (b"aaa", "00000003 61 c0"), (b"abb", "00000003 61 31 20")],
)
def test_the_wire_format_matches_examples_worked_out_by_the_rules(data, coded):
    assert compress(data, "fgk") == bytes.fromhex(coded)


def built(weights):
    tree = np.zeros(1, huffman.TREE)[0]
    huffman.build(tree, np.array(weights, np.int64), len(weights))
    return tree


@given(st.lists(st.integers(1, 4) | st.integers(1, 2**32), min_size=2, max_size=huffman.MAX_SYMBOLS))
def test_building_breaks_ties_as_the_reference_does(weights):
    expected = reference.Tree(dict(enumerate(weights)))
    assert built(weights)["leaf"][: len(weights)].tolist() == list(map(expected.nodes.index, expected.leaves.values()))


def test_weights_and_codes_may_outgrow_32_bits():
    counts = fibonacci_counts(50)
    tree, words = built(counts), bits.blank_words(64)
    assert huffman.write(tree, 0, words, 0) == 49
    assert huffman.read(tree, words, 0) == (0, 49)
    huffman.increment(tree, 49)
    assert tree["weight"][0] == sum(counts) + 1 > 2**32
    assert tree["weight"][tree["leaf"][49]] == counts[49] + 1
