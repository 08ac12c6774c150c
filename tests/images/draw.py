"""Draws the images in this folder, in Takao faces, which training does not use, and without training's code.

python tests/images/draw.py      (needs Debian's fonts-takao, and Pillow with Raqm for columns)
"""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

HERE = Path(__file__).parent
SIZE = 40
MARGIN = 4


def face(name="TakaoPGothic", size=SIZE):
    return ImageFont.truetype(f"{name}.ttf", size)


def trimmed(sheet, margin=MARGIN):
    return ImageOps.expand(sheet.crop(ImageOps.invert(sheet).getbbox()), margin, 255)


def line(text, name="TakaoPGothic", direction="ltr"):
    sheet = Image.new("L", (1800, 200) if direction == "ltr" else (200, 1000), 255)
    ImageDraw.Draw(sheet).text((100, 50), text, 0, face(name), direction=direction)
    return trimmed(sheet)


def cells(texts, pitch, name="TakaoMincho", column=False):
    """Each of `texts` centred in a cell `pitch` long and 48 pixels thick."""
    sheet = Image.new("L", (48, pitch * len(texts)) if column else (pitch * len(texts), 48), 255)
    for index, text in enumerate(texts):
        centre = (index + 0.5) * pitch
        ImageDraw.Draw(sheet).text((24, centre) if column else (centre, 24), text, 0, face(name), anchor="mm")
    return sheet


def with_furigana(column):
    sheet = Image.new("L", (200, 200), 255)
    pen, direction = ImageDraw.Draw(sheet), "ttb" if column else "ltr"
    pen.text((60, 60), "鰻重", 0, face("TakaoMincho"), direction=direction)
    pen.text((101, 58) if column else (58, 42), "うなじゅう", 0, face("TakaoMincho", 17), direction=direction)
    return trimmed(sheet)


def outlined(text):
    sheet = Image.new("L", (400, 100), 255)
    ImageDraw.Draw(sheet).text((30, 30), text, 255, face(), stroke_width=2, stroke_fill=0)
    return trimmed(sheet)


def narrowed(image, factor):
    return image.resize((round(image.width * factor), image.height), Image.Resampling.LANCZOS)


def smudged(image, cell, radius):
    box = (44 * cell, 0, 44 * (cell + 1), 48)
    image.paste(image.crop(box).filter(ImageFilter.GaussianBlur(radius)), box)
    return image


def paragraph():
    sheet = Image.new("L", (700, 400), 255)
    ImageDraw.Draw(sheet).text(
        (50, 50), "醤油ラーメン 800円\n味噌ラーメン 850円\n焼き餃子定食 900円", 0, face(), spacing=22
    )
    return trimmed(sheet, 10)


IMAGES = {
    "ramen": cells("東京ラーメン", 44),
    "ramen-column": line("東京ラーメン", "TakaoMincho", "ttb"),
    "ramen-outlined": outlined("東京ラーメン"),
    "small-kana": line("ちょっと、チャーシュー。", "TakaoMincho"),
    "small-kana-column": line("ちょっと、チャーシュー。", "TakaoMincho", "ttb"),
    "tight": cells("本日のおすすめ定食", 38),
    "letter-spaced": cells("本日のおすすめ定食", 72),
    "yen": line("生ビール ¥580"),
    "date": line("1985年11月", "TakaoPMincho"),
    "circled": line("①ランチ"),
    "digits-in-a-cell": cells(["餃", "子", "12", "個"], 44, column=True),
    "kanji-price": line("一二〇〇円", "TakaoMincho", "ttb"),
    "kanji-price-bare": line("三五〇", "TakaoMincho", "ttb"),
    "furigana": with_furigana(column=False),
    "furigana-column": with_furigana(column=True),
    "condensed": narrowed(line("11,000円 もも ココア", "TakaoGothic"), 0.65),
    "half-width": line("ｱｲｽｺｰﾋｰ ﾊﾟﾌｪ", "TakaoGothic"),
    "strokes": line("2014年 ラーメン一杯 1-2", "TakaoGothic"),
    "voiced": line("◆薩摩ポークバラ軟骨のボルドレーズ◆", "TakaoMincho"),
    "price": line("¥1380"),
    "spaced-price": line("500 円", "TakaoMincho"),
    "caught-marks": line(")味噌ラーメン("),
    "twins": line("ベーコンとペンネ、ヘルシーなパンを店へ"),
    "code": line("ROOM 100 OPEN 10:00"),
    "rare": line("喉黒 鱧 饂飩", "TakaoMincho"),
    "strangers": cells("蘰躑纛", 48),
    "twin-cells": cells("カロニ", 48).filter(ImageFilter.GaussianBlur(1.5)),
    "mapo-smudged": smudged(cells("麻婆豆腐", 44, "TakaoGothic"), 1, 5.5),
    "annin": cells("杏仁豆腐", 44, "TakaoGothic"),
    "pieces": cells("川いが三", 48, "TakaoGothic"),
    "stacked-strokes": cells("三こ品艶", 48),
    "english": line("The quick brown fox jumps over 13 lazy dogs.", "TakaoPMincho"),
    "paragraph": paragraph(),
}

if __name__ == "__main__":
    for name, image in IMAGES.items():
        ImageOps.posterize(image, 4).point(lambda level: level * 255 // 240).save(HERE / f"{name}.png", optimize=True)
