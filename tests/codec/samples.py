"""Inputs that the codec's tests share. The golden files were made from them, so they can never change."""

from hashlib import shake_128

from hypothesis import strategies as st

MENU = """お品書き
◆ 醤油ラーメン 800円
◆ 味噌ラーメン 850円
◆ 味噌チャーシューメン 1,100円
焼き餃子(6個) ４５０円
生ビール 中ジョッキ 五八〇円
Grilled mackerel with rice and miso soup
TOTAL 3,780
""".encode()
ODD_TEXT = "🍣👩‍🍳 ﾗｰﾒﾝ ｷﾞｮｳｻﾞ か\u3099 e\u0301 \u00e9 𠮷野家 김치 \ufeff\0\r\n\U0010ffff".encode()


def noise(size):
    return shake_128(b"yomitori").digest(size)


def babble(size):
    """Words in no language, some far commoner than others."""
    words = [bytes(97 + byte % 26 for byte in noise(1024)[4 * n : 4 * n + 1 + n % 7]) for n in range(256)]
    return b" ".join(words[byte * byte >> 8] for byte in noise(size))[:size]


def fibonacci_counts(symbols):
    """The counts that make the deepest tree."""
    counts = [1, 1]
    while len(counts) < symbols:
        counts.append(counts[-2] + counts[-1])
    return counts


# Any bytes, any text, and the few symbols and repeats that make ties in a tree and runs in a sorted block.
contents = st.one_of(
    st.binary(max_size=300),
    st.text(max_size=100).map(str.encode),
    st.lists(st.sampled_from([b"a", b"b", b"\0", b"\n", "円".encode(), b"\xe5"]), max_size=300).map(b"".join),
    st.builds(bytes.__mul__, st.binary(min_size=1, max_size=9), st.integers(1, 80)),
    st.builds(lambda start, size: MENU[start : start + size], st.integers(0, len(MENU)), st.integers(0, len(MENU))),
)
