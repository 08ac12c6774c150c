"""Draws the pages in this folder, in Takao faces, which training does not use, and without training's code.

python tests/page/images/draw.py      (needs Debian's fonts-takao, and Pillow with Raqm for columns)
"""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

DISHES = [("醤油ラーメン", "800円"), ("焼き餃子", "450円"), ("天ぷら定食", "1,380円"), ("生ビール", "580円")]
COLUMNS = [
    ("刺身盛り合わせ", "一二〇〇円"),
    ("焼き鳥", "三五〇円"),
    ("だし巻き玉子", "六八〇円"),
    ("鶏の唐揚げ", "七五〇円"),
    ("お茶漬け", "四八〇円"),
]
SPREAD = [("天丼", "1,200円"), ("焼魚定食", "950円"), ("親子丼", "880円"), ("日替わり定食", "900円")]
LEFT = ["The kitchen opens at noon", "and closes late at night.", "Fish comes from the market", "early every morning."]
RIGHT = [
    "Guests may bring their own",
    "wine for a small charge.",
    "Please tell the waiter about",
    "any food you cannot eat.",
]


class Sheet:
    def __init__(self, width, height):
        self.image = Image.new("L", (width, height), 255)

    def write(self, x, y, text, size=28, face="TakaoMincho", **options):
        ImageDraw.Draw(self.image).text((x, y), text, 0, ImageFont.truetype(f"{face}.ttf", size), **options)


def rows():
    sheet = Sheet(560, 400)
    sheet.write(280, 30, "本日のおすすめ", 44, anchor="ma")
    for row, (name, price) in enumerate(DISHES):
        sheet.write(50, 130 + 56 * row, name + "・" * (11 - len(name)) * (row % 2))
        sheet.write(510, 130 + 56 * row, price, anchor="ra")
    return sheet.image


def columns():
    sheet = Sheet(300, 540)
    for column, (name, price) in enumerate(COLUMNS):
        sheet.write(220 - 36 * column, 40, name, direction="ttb")
        sheet.write(220 - 36 * column, 500 - 28 * len(price), price, direction="ttb")
    return sheet.image


def spread():
    sheet = Sheet(520, 260)
    for row, (name, price) in enumerate(SPREAD):
        for place, char in enumerate(name):
            sheet.write(40 + 200 * place / (len(name) - 1), 40 + 48 * row, char)
        sheet.write(480, 40 + 48 * row, price, anchor="ra")
    return sheet.image


def furigana():
    sheet = Sheet(520, 460)
    sheet.write(30, 60, "今日は天気が良い", 40)
    sheet.write(150, 38, "てんき", 20)
    sheet.write(430, 40, "東京の学校へ行く", 40, direction="ttb")
    sheet.write(472, 36, "とうきょう", 18, direction="ttb")
    sheet.write(472, 160, "がっこう", 20, direction="ttb")
    return sheet.image


def article():
    sheet = Sheet(720, 260)
    sheet.write(360, 30, "Welcome to our little restaurant", 34, "TakaoPGothic", anchor="ma")
    for x, texts in ((40, LEFT), (390, RIGHT)):
        for row, text in enumerate(texts):
            sheet.write(x, 100 + 30 * row, text, 22, "TakaoPGothic")
    return sheet.image


def poster():
    sheet = Sheet(1400, 1000)
    sheet.write(700, 120, "営業中", 340, "TakaoGothic", anchor="ma")
    sheet.write(80, 880, "価格はすべて税込みです。ご注文は店員までお願いします。", 16, "TakaoGothic")
    sheet.write(80, 906, "写真はイメージです。季節により内容が変わります。", 16, "TakaoGothic")
    return sheet.image


if __name__ == "__main__":
    for page in (rows, columns, spread, furigana, article, poster):
        page().quantize(16).save(Path(__file__).with_name(f"{page.__name__}.png"), optimize=True)
