"""What training lines say: dishes, prices, receipts, prose, and random characters so that rare ones are seen."""

import re
from collections import Counter
from collections.abc import Callable
from random import choice, choices, randint, randrange
from string import ascii_lowercase, ascii_uppercase

from training.chance import chance
from training.corpus import Corpora, is_list
from training.drill import Drill

KANJI_NUMERALS = str.maketrans("0123456789", "〇一二三四五六七八九")
PRICE_FORMS = (
    ["#円"] * 8
    + ["# 円"] * 2
    + ["¥#"] * 4
    + ["#"] * 3
    + [
        "(税込#円)",
        "#円(税込)",
        "(#円)",
        "#円(税抜)",
        "#円(税別)",
        "#円+税",
        "各#円",
        "+#円",
        "#yen",
        "¥#-",
        "#円〜",
        "#〜",
        "/#円",
        "+税#円",
        "¥ #",
    ]
)
COUNTERS = ["個", "本", "点", "人前", "枚", "貫", "名様", "品", "種", "合", "%", "0%", "00g", "0cc", "kg", "cm"]
BRACKETS = [
    "【】",
    "【】",
    "[]",
    "[]",
    "「」",
    "「」",
    "『』",
    "《》",
    "〈〉",
    "<>",
    "〔〕",
    "()",
    "()",
    "〜〜",
    "◆◆",
    "★★",
    "--",
]
OLD_FORMS = str.maketrans(  # print from before 1950
    "単検状覧県国学会体図当対数実発関経点区号来変万与処医駅価気広歯児写従条真声戦続団伝党独読売仏弁満薬予様礼労亜悪圧円応仮画挙厳庁っゃょ",
    "單檢狀覽縣國學會體圖當對數實發關經點區號來變萬與處醫驛價氣廣齒兒寫從條眞聲戰續團傳黨獨讀賣佛辨滿藥豫樣禮勞亞惡壓圓應假畫擧嚴廳つやよ",
)
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
CURRENCIES = ["", "", "", "", "", "$", "£", "€", "-", "@", "USD ", "RM", "RM ", "Rs.", "S$", "EUR "]
# fmt: off
TILL_WORDS = [
    "Total", "Subtotal", "Sub Total", "Grand Total", "Cash", "Change", "Tax", "VAT", "GST", "Qty", "Item", "Price",
    "Amount", "Discount", "Disc", "Rounding", "Balance", "Due", "Paid", "Tendered", "Card", "Visa", "Invoice No",
    "Receipt", "Order", "Table", "Cashier", "Server", "Date", "Time", "Tel", "Fax", "Ref", "Reg. No", "Description",
    "Unit", "Net", "Incl.", "Excl.", "Service Charge", "Thank You", "Member", "Code", "Amt", "Terminal", "ID",
]
# fmt: on


def in_words(yen: int) -> str:
    """1200 -> 千二百"""
    places = zip(f"{yen:05}".translate(KANJI_NUMERALS), ["万", "千", "百", "十", ""], strict=True)
    return "".join(
        ("" if digit == "一" and unit in ("千", "百", "十") else digit) + unit
        for digit, unit in places
        if digit != "〇"
    )


def price(kanji_share: float = 0.25) -> str:
    yen = choice(
        [randint(10, 99) * 10, randint(2, 19) * 50, randint(10, 300) * 10, randint(10, 120) * 100, randint(20, 2500)]
    )
    if chance(kanji_share):
        numerals = in_words(yen) if chance(0.12) else str(yen).translate(KANJI_NUMERALS)
        return numerals + choice(["円", "円", ""])
    digits = f"{yen:,}".replace(",", choices([",", "", "."], [52, 38, 10])[0])
    return choice(PRICE_FORMS).replace("#", digits)


def money() -> str:
    """An amount with cents, as on an English receipt."""
    units = choice([0, randint(0, 9), randint(0, 99), randint(0, 99), randint(100, 2500)])
    cents = choice([0, randint(0, 9) * 10, randint(0, 99), randint(0, 99)])
    tax_code = " " + "".join(choices(ascii_uppercase, k=choice([1, 1, 2])))
    suffix = choice(["0", "%", " *", tax_code, tax_code]) if chance(0.14) else ""
    return f"{choice(CURRENCIES)}{units:,}.{cents:02}{suffix}"


def date(japanese: bool) -> str:
    year, month, day = randint(1950, 2040), randint(1, 12), randint(1, 31)
    if japanese and chance(0.7):
        era = choice([str(year), str(year), choice(["令和", "平成", "昭和"]) + str(randint(1, 45))])
        return f"{era}年{month}月{day}日" + choice(["", f"({choice('月火水木金土日')})"])
    parts = [f"{day:02}", f"{month:02}" if chance(0.85) else MONTHS[month - 1], str(year)[choice([0, 0, 2]) :]]
    return choice("//-.").join(parts[:: choice([1, -1])])


def clock() -> str:
    seconds = choice(["", f":{randint(0, 59):02}"])
    return f"{randint(0, 23):0{randint(1, 2)}}:{randint(0, 59):02}{seconds}{choice(['', '', '', ' PM', ' AM'])}"


def digits(count: int) -> str:
    return str(randrange(10**count)).zfill(count)


def phone() -> str:
    label = choice(["", "", "TEL ", "Tel: ", "FAX ", "TEL:", "+"])
    return f"{label}0{randint(1, 999)}-{randint(100, 9999)}{choice('-- ')}{digits(4)}"


def quantity() -> str:
    text = f"{randint(1, 12)}{choice(COUNTERS)}" if chance(0.85) else f"{randint(10, 99)}0ml"
    return text.translate(KANJI_NUMERALS) if chance(0.25) and "%" not in text else text


def made_up_name() -> str:
    """Names of people, streets and brands are in no dictionary."""
    syllables = (
        choice([*"bcdfghjklmnpqrstvwyz", "ch", "sh", "st", ""])
        + choice("aaeiou")
        + choice([*"nnrlskmh", "ng"] + [""] * 12)
        for _ in range(randint(1, 3))
    )
    return "".join(syllables).title()


def address() -> str:
    """Of a place, a mailbox or a web site."""
    name, other = made_up_name(), made_up_name()
    host = choice([name.lower(), name.lower(), "gmail", "yahoo"]) + choice([".com", ".com", ".co.jp", ".org", ".net"])
    place = (
        f"{choice(['No. ', 'No.', 'Lot ', 'Unit ', ''])}{randint(1, 300)}{choice(['', '', 'A', '-G', ' & 2', '/4B'])}"
    )
    places = [f"{place}, {name} {other},", f"{digits(5)} {name}, {other}.", f"{name} {other}", f"{name} & {other} Ltd"]
    online = [f"{other.lower()}{choice(['', digits(2)])}@{host}", f"www.{host}", f"https://{host}/{other.lower()}"]
    return choice([choice(places), choice(places).upper(), choice(places).upper(), choice(online)])


def citation() -> str:
    initials, year, page = (
        "".join(f"{choice(ascii_uppercase)}. " for _ in range(2)),
        randint(1950, 2030),
        randint(1, 900),
    )
    return choice([
        f"[{randint(1, 40)}] {initials}{made_up_name()},",
        f"[{made_up_name()} et al., {year}].",
        f"Vol. {randint(1, 60)}, No. {randint(1, 12)}, pp. {page}-{page + randint(1, 30)}.",
    ])  # fmt: skip


def figures(japanese: bool = True) -> str:
    forms: list[Callable[[], str]] = [
        lambda: date(japanese),
        clock,
        phone,
        lambda: f"No.{digits(randint(1, 6))}",
        lambda: digits(randint(1, 13)),
        lambda: str(randint(0, 30)),
        quantity if japanese else money,
        quantity if japanese else lambda: f"{choice(['', '', '@', '.'])}{randint(0, 25)}%",
        (lambda: f"{randint(6, 18)}時〜{randint(13, 24)}時") if japanese else money,
    ]
    return choice(forms)()


def counter() -> str:
    """Often padded with zeros."""
    count = randint(1, 7)
    return digits(randint(1, count) if chance(0.4) else count).zfill(count)


def code() -> str:
    """A reference number, where no word hints at 0 against O."""
    letters = ascii_uppercase if chance(0.9) else ascii_lowercase
    pieces = [counter() if chance(0.6) else "".join(choices(letters, k=randint(1, 4))) for _ in range(randint(1, 3))]
    body = choice(["-", "/", "", "", " ", ".", ":"]).join(pieces)
    return choice(["{}"] * 9 + ["({})", "({})", "#{}", "@{}", "*{}", "{}%", "**{}**", "[{}]"]).format(body)


def serial() -> str:
    """Capitals and digits in no order."""
    return "".join(choices(ascii_uppercase + "0123456789" * 2, k=randint(3, 10)))


class Phrases:
    """Draws text that `alphabet` can spell."""

    def __init__(self, corpora: Corpora, alphabet: str) -> None:
        self.corpora = corpora
        self.known = set(alphabet)
        self.file_weights = {
            key: [len(lines) ** 0.4 * (3 if is_list(lines) else 1) for lines in files] for key, files in corpora.items()
        }
        self.ascii = [char for char in alphabet if " " <= char <= "~"]
        self.kana_and_symbols = [char for char in alphabet if "~" < char < "一"]
        counts = Counter("".join("".join(lines[::7]) for files in corpora.values() for lines in files))
        self.drill = Drill([char for char in alphabet if char >= "一"], counts)

    def span(self, language: str, genre: str, longest: int) -> str:
        key = (language, genre) if (language, genre) in self.corpora else (language, "prose")
        line = choice(choices(self.corpora[key], self.file_weights[key])[0])
        start = randint(0, max(0, len(line) - longest))
        return line[start : start + longest]

    def dish(self) -> str:
        text = self.span("ja", "food", randint(4, 16))
        if chance(0.12):
            text = choice("・ ").join(self.span("ja", "food", randint(1, 5)) for _ in range(randint(2, 4)))
        if chance(0.14):
            text = choice("・・・・・◆●■★◎※〇☆◇▲□*①②③") + text
        if chance(0.18):
            note = choice(
                [quantity(), self.span("ja", "food", 5), self.span("ja", "food", 5), choice("大小中並上冷温〃")]
            )
            text += choice(["(#)", "(#)", " #", " #", "・#", "/#", "の#", ":#", "&#", "!", "!!", "♪"]).replace(
                "#", note
            )
        if chance(0.1):
            text = text.join(choice(BRACKETS))
        return text + choice(["", " ", " ", "…", "…"]) + price() if chance(0.14) else text

    def random_kanji(self) -> str:
        gaps = choice([0, 0, 0, 0.3])
        return "".join(char + " " * chance(gaps) for char in self.drill.draw(randint(1, 12)))

    def lone_character(self) -> str:
        everyday = self.span("ja", choice(["food", "prose"]), 1)
        return choices([self.drill.draw(1), everyday, choice(self.kana_and_symbols), choice(self.ascii)], [9, 4, 3, 3])[
            0
        ]

    def japanese_prose(self) -> str:
        text = self.span("ja", "prose", randint(3, 24))
        if chance(0.08):
            text = choice(["(#)", "#.", "# ", "第#章 ", "#)"]).replace("#", str(randint(1, 12))) + text
        elif chance(0.12):
            start, end = sorted(randint(0, len(text)) for _ in range(2))
            text = text[:start] + (text[start:end] or "注").join(choice(["「」", "「」", "『』", "()"])) + text[end:]
        elif chance(0.05):  # a quotation or heading that runs on to the next line, or from the last
            pair = choice(["「」", "「」", "『』", "【】", "[]"])
            text = pair[0] + text if chance(0.67) else text + pair[1]
        text = text.translate(OLD_FORMS) if chance(0.04) else text
        return text.replace("、", ",").replace("。", choice("。.")) if chance(0.12) else text

    def japanese_till(self) -> str:
        words = self.span("ja", choice(["receipts", "receipts", "food", "names"]), 12)
        amount = choice(["¥", "¥", "-¥", "*", "@", ""]) + f"{randint(1, 10 ** randint(2, 4)):,}"
        if chance(0.12):  # a count, a tax mark or points
            count = str(randint(1, 10 ** randint(1, 2)))
            words = choice(
                [f"x{count}", f"×{count}", f"{words} x{count}", f"{count}p", f"{count}P", f"※{words}", f"*{words}"]
            )
        parts = choice([[words], [words], [words, amount], [amount], [code(), words], [words, figures()]])
        return choice([" ", " ", " ", ":", ""]).join(parts)

    def english(self) -> str:
        genre = choice(["prose", "prose", "prose", "prose", "food"])
        text = citation() if chance(0.06) else self.span("en", genre, randint(4, 44))
        return choices([text, text.upper(), text.title(), text.rstrip() + "-"], [75, 10, 10, 5])[0]

    def english_till(self) -> str:
        if chance(0.12):
            return address()
        if chance(0.4):
            words = " ".join(choices(TILL_WORDS, k=randint(1, 2)))
        else:
            words = self.span("en", choice(["receipts", "receipts", "words", "food"]), 20)
        if chance(0.1):  # shortened to fit the roll
            words = re.sub(r"\B[aeiou]", lambda vowel: vowel[0] * chance(0.3), words)
        words = choice([words, words.upper(), words.upper(), words.title()])
        if chance(0.03):
            ornament = choice(["*", "*", "* ", "=", "-", "#"]) * randint(1, 5)
            return f"{ornament} {words} {ornament}"
        number = figures(japanese=False)
        # fmt: off
        parts = choice([
            [words], [words], [words, number], [words, code()], [code(), words], [code()], [words, ""], ["", code()],
            [number, figures(japanese=False)], [money()], [money()], [number], [words, f"({code()})"],
            [words, choice("@@&!"), choice([number, words])],
            [f"{randint(1, 12)}{choice(['x', ' x', ' X', '*', ' @'])}", choice([money(), words])],
            [str(randint(1, 999)), words + choice(",.")], [choice(self.ascii)],
        ])
        # fmt: on
        return choice([" ", " ", " ", ": ", " : ", ":", ". ", " = ", ", ", " - ", "/"]).join(parts)

    def draw(self, vertical: bool) -> tuple[str, str]:
        """A line's text, and its kind: menu, prose, till or random."""
        latin = 0.06 if vertical else 1
        sources: list[tuple[float, str, Callable[[], str]]] = [
            (28, "menu", self.dish),
            (22 if vertical else 10, "menu", lambda: price(0.7 if vertical else 0.15)),
            (24, "prose", self.japanese_prose),
            (4, "prose", lambda: self.span("ja", choice(["names", "words"]), 14)),
            (3, "prose", figures),
            (28, "random", self.random_kanji),
            (4, "random", lambda: "".join(choices(self.kana_and_symbols, k=randint(1, 10)))),
            (7 * latin, "till", self.japanese_till),
            (11 * latin, "prose", self.english),
            (34 * latin, "till", self.english_till),
            (4 * latin, "random", lambda: "".join(choices(self.ascii, k=randint(1, 14)))),
            (3 * latin, "random", serial),
            (17, "random", self.lone_character),
        ]
        _, kind, source = choices(sources, [weight for weight, _, _ in sources])[0]
        text = re.sub(r" *[.・…]{3,} *", "…", source())
        text = text if text.isascii() else text.replace("~", "〜")
        if chance(0.03):  # or the reader fills an unexpected gap with the character that it expects
            cut = randint(0, len(text))
            text = f"{text[:cut]} {text[cut:]}"
        return " ".join("".join(char for char in text if char in self.known).split()) or "円", kind
