import numpy as np
import pytest

from yomitori import LimitError, read_line
from yomitori.ml.alphabet import ALPHABET, CLASS_OF
from yomitori.ml.beam import search
from yomitori.ml.confidence import line_confidence
from yomitori.ml.frames import Scores
from yomitori.ml.language import language
from yomitori.ml.sequence import read_sequence
from yomitori.ml.tuning import tuning
from yomitori.ml.words import MAX_WORDS, WordList


def scores(*places):
    """What the network would give: each place is a character, or characters with their chances."""
    chances = np.full((3 * len(places), len(ALPHABET)), 1e-9, np.float32)
    chances[:, 0] = 1
    for frame, place in zip(chances[1::3], places, strict=True):
        frame[0] = 1e-9
        for char, chance in ({place: 1} if isinstance(place, str) else place).items():
            frame[CLASS_OF[char]] = chance
    return Scores.of(chances)


DOUBTFUL = scores("ゴ", {"ル": 0.7, "ノ": 0.3}, "ド", "麺")


@pytest.mark.parametrize(
    "words",
    [
        "ゴノド麺",
        "\ufeffゴノド麺\r\n\r\n餃子\r\n",
        "ｺﾞﾉﾄﾞ麺",
        "コ\u3099ノト\u3099麺",
        " ゴノド\u3000麺\u200b",
        ["ゴノド麺"],
    ],
)
def test_a_word_settles_a_doubt_however_the_list_was_saved(words):
    assert read_sequence(DOUBTFUL).text == "ゴルド麺"
    assert read_sequence(DOUBTFUL, WordList(words)).text == "ゴノド麺"


def test_a_word_leaves_a_clear_character_alone():
    clear = scores("ゴ", {"ル": 0.98, "ノ": 0.02}, "ド", "麺")
    assert read_sequence(clear, WordList("ゴノド麺")).text == "ゴルド麺"


def test_a_smudged_dish_is_fixed_and_a_clean_one_is_not(images):
    alone, helped = (read_line(images / "mapo-smudged.png", words=words) for words in (None, ["麻婆豆腐"]))
    assert alone.text != helped.text == "麻婆豆腐"
    assert read_line(images / "annin.png", words=["麻婆豆腐"]).text == "杏仁豆腐"


def test_too_long_a_list_is_refused():
    with pytest.raises(LimitError, match="100,000"):
        WordList("餃子\n" * (MAX_WORDS + 1))


def test_the_language_model_settles_twins():
    assert read_sequence(scores("ラ", {"一": 0.6, "ー": 0.4}, "メ", "ン")).text == "ラーメン"


@pytest.mark.parametrize("digit", "123456789")
def test_the_language_model_has_no_favourite_price(digit):
    top = scores("9", "8", {digit: 0.51, "0": 0.49}, "円")
    classes, _ = search(top.top_classes, top.top_chances, language(), tuning().trust)
    assert "".join(ALPHABET[index] for index in classes) == f"98{digit}円"


@pytest.mark.parametrize("gap", [{"\0": 0.7}, {" ": 0.7}, {"\0": 0.35, " ": 0.35}])
def test_the_language_model_adds_no_digit_to_a_price(gap):
    assert read_sequence(scores("6", "0", "0", gap | {"0": 0.3}, "円")).text.replace(" ", "") == "600円"


def test_the_language_model_adds_no_kanji_numeral_to_a_price():
    assert read_sequence(scores({"\0": 0.57, "一": 0.43}, *"三〇〇円")).text == "三〇〇円"


def test_a_character_is_kept_though_no_one_class_matches_the_blank():
    doubt = {"\0": 0.13} | dict.fromkeys("鮪鮭鯖鮎鯵鰯鰻鰹鱈鱒", 0.087)
    assert len(read_sequence(scores(doubt, "丼"), trust=0 * tuning().trust).text) == 2


def test_an_illegible_character_is_no_space():
    smudge = {" ": 0.03} | dict.fromkeys(ALPHABET[-48:], 0.02)
    places = read_sequence(scores("麻", smudge, "豆", "腐"))
    assert " " not in places.text
    assert places.confidences[1] < 0.3


def test_ink_under_a_space_puts_the_line_in_doubt():
    smudge = {" ": 0.2} | dict.fromkeys(ALPHABET[-80:], 0.01)
    clean, smudged = (read_sequence(scores("麻", gap, "豆", "腐")) for gap in (" ", smudge))
    assert clean.text == smudged.text == "麻 豆腐"
    assert line_confidence(clean) > 0.9
    assert line_confidence(smudged) < 0.7


def test_the_language_model_mends_a_word_but_leaves_a_code():
    doubt = {"0": 0.7, "O": 0.3}
    assert read_sequence(scores("T", doubt, *"TAL")).text == "TOTAL"
    assert read_sequence(scores("T", doubt, *"TAL7")).text == "T0TAL7"


def test_a_character_that_begins_words_is_less_likely_to_end_a_line():
    doubt = {"ビ": 0.5, "中": 0.5}
    assert read_sequence(scores("生", doubt)).text == "生中"
    assert read_sequence(scores("生", doubt, *"ール")).text == "生ビール"


def test_a_lone_character_is_not_bent_towards_a_common_one():
    assert read_sequence(scores({"鋼": 0.6, "鍋": 0.4})).text == "鋼"


@pytest.mark.parametrize(("frames_apart", "text"), [(1, "紫"), (6, "紫糸")])
def test_two_kanji_need_room(frames_apart, text):
    chances = scores("紫", "\0", "\0").chances
    chances[1 + frames_apart, [CLASS_OF["糸"], CLASS_OF["紫"], 0]] = 0.8, 0.15, 0.05
    assert read_sequence(Scores.of(chances), trust=0 * tuning().trust).text == text
