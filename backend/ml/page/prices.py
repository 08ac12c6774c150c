"""Finds the prices in a line of text, and the words before each."""

import re
import unicodedata
from typing import NamedTuple

KANJI_DIGITS = "〇一二三四五六七八九"
UNITS = {"十": 10, "百": 100, "千": 1000}
_TO_DIGITS = str.maketrans(KANJI_DIGITS, "0123456789")
# In a line that holds nothing but a number, these can only be its digits.
_LOOK_ALIKES = str.maketrans("ー-―ニミハ○◯Oo", "一一一二三八〇〇〇〇")

_PRICE = re.compile(
    rf"""(?P<sign>[¥\\$£€]\ ?|\bRM\ ?)?
    (?P<number>
        (?<![\d.,])(?:\d{{1,3}}(?:[,.、]\ ?\d{{3}})+|\d+)(?:\.\d\d)?(?!\d)(?:[万千](?=円))?
        | [{KANJI_DIGITS}十百千万][{KANJI_DIGITS}十百千万0]*(?:[,、・][{KANJI_DIGITS}]{{3}})?
    )
    (?P<unit>\ ?(?:円|圓|(?i:yen)))?""",
    re.VERBOSE,
)
_TAX = "(?:税込み?|税抜き?|税別|本体|\\+?税|価格|各|から|より|増し?|[~〜])"
# What may stand round a price without being a name.
_FILLER = re.compile(f"(?:{_TAX}|[\\s()\\[\\]〈〉<>【】/:;.,、・…*※+=_|@-])*")
_NAME_START = re.compile(f"^(?:[\\s・…◆◇●○〇◎■□★☆▲△▼▽※*•·/、,)-]|{_TAX}\\))+")
_NAME_END = re.compile(r"(?:[\s・….:/(+_=-]|各|税込み?|税抜き?|税別|本体価格)+$")


class Priced(NamedTuple):
    name: str  # empty where the price stands alone
    price: int | float


def clean_name(text: str) -> str:
    """Without its bullet, leader or tax note."""
    return _NAME_END.sub("", _NAME_START.sub("", text[:200]))


def is_figure(text: str) -> bool:
    """Whether a line is a price, a count or a code, and so belongs with what precedes it."""
    prices = split_prices(text)
    if prices:
        return not prices[0].name
    return 2 * sum(char.isdigit() or char in KANJI_DIGITS for char in text) >= len(text) or (
        text.isascii() and len(text) < 3
    )


def split_prices(text: str) -> list[Priced]:
    """Each name in a line with the first price after it. A price in the middle of a sentence counts for nothing."""
    text = _tidied(text)
    found: list[Priced] = []
    done = 0
    for match in _PRICE.finditer(text):
        price = _value(match["number"])
        if not price or not (match["sign"] or match["unit"] or _needs_no_unit(match, price)):
            continue
        before, done = text[done : match.start()], match.end()
        if not _FILLER.fullmatch(before):
            found.append(Priced(clean_name(before), price))
        elif not found:
            found.append(Priced("", price))
    return found if is_aside(text[done:]) else []


def is_aside(text: str) -> bool:
    """Whether what follows a price is only a note on it: something in brackets, a word about tax, or a till's code."""
    rest = re.sub(r"\([^()]*\)?", "", text)
    return bool(_FILLER.fullmatch(rest)) or (len(rest.strip()) == 1 and rest.isascii())


def _tidied(text: str) -> str:
    # NFKC would also turn ① into a digit.
    text = re.sub("[！-ﾟ￥\u3000]+", lambda match: unicodedata.normalize("NFKC", match[0]), text).strip()
    number = text.replace(" ", "").translate(_LOOK_ALIKES)
    if re.fullmatch(f"[{KANJI_DIGITS[1:]}][{KANJI_DIGITS}0]{{1,4}}[〇0]円?", number):
        return number
    text = re.sub(r"(?<=\d)[〇○Oo]+(?= ?円|$)", lambda match: "0" * len(match[0]), text).replace("○", "〇")
    return re.sub(r"(?<!\d)\d(?: \d){2,}(?!\d)", lambda match: match[0].replace(" ", ""), text)  # letter-spaced


def _needs_no_unit(match: re.Match[str], price: float) -> bool:
    """A bare number is a price only if it ends its line and looks like one, as a year or a phone number does not."""
    number, before, after = match["number"], match.string[: match.start()], match.string[match.end() :]
    if not re.fullmatch(r"[\s~〜.)-]*(?:\(.*|/.*|[A-Z*]?)", after) or (after.isalpha() and isinstance(price, int)):
        return False
    if re.search(r"(?:\d[-:/]|[A-Za-z#〒]|(?i:no|tel|fax)[.: ]*)$", before[-8:]):
        return False
    if isinstance(price, float):
        return True
    in_words = any(unit in number for unit in "十百千万")
    if in_words and (len(number) < 2 or before[-1:].strip()):
        return False
    return 50 <= price < 100_000 and price % 10 == 0 and number[0] not in "0〇"


def _value(number: str) -> int | float:
    digits = re.sub(r"[,.、・] ?(?=\d{3})", "", number.translate(_TO_DIGITS))
    if len(digits) > 12:
        return 0
    if "." in digits:
        return float(digits.rstrip("万千"))
    myriads, _, rest = digits.rpartition("万")
    total = 10_000 * (_value(myriads) or 1) if "万" in digits else 0
    for count, unit in re.findall(r"(\d*)([十百千]?)", rest):
        total += int(count or 1) * UNITS[unit] if unit else int(count or 0)
    return total
