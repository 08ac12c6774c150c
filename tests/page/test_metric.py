import pytest

from benchmarks.page_metric import ItemTally, PageTally, fewest_edits


def line(text, left, right, top=0):
    return {"text": text, "quad": [[left, top], [right, top], [right, top + 10], [left, top + 10]]}


@pytest.mark.parametrize(
    ("label", "text", "edits"), [("天丼", "上天丼900円", 0), ("天丼", "", 2), ("abcd", "xxabXcdxx", 1), ("ab", "ba", 1)]
)
def test_fewest_edits(label, text, edits):
    assert fewest_edits(label, text) == edits


def test_pieces_are_joined_misses_count_in_full_and_strays_count_on_complete_pages_alone():
    labels = [line("天ぷら定食", 0, 50), line("900円", 0, 40, top=20), line("水", 0, 10, top=40)]
    found = [line("天ぷら", 0, 30), line("定食", 30, 50), line("800円", 0, 40, top=20), line("xyz", 200, 230)]
    tally = PageTally()
    for complete in (True, False):
        tally.add({"lines": labels, "complete": complete}, found)
    assert (tally.cer, tally.stray) == (20, 30)


def test_an_item_needs_the_price_and_a_like_name_and_counts_once():
    def items(*pairs):
        return [{"name": name, "price": price} for name, price in pairs]

    tally = ItemTally()
    tally.add(
        items(("親子丼", 800), ("そば", 600), ("うどん", 650)),
        items(("親子井", 800), ("親子丼", 800), ("そば", 650), ("枝豆", 600)),
    )
    assert (tally.right, tally.found, tally.labelled) == (1, 4, 3)
