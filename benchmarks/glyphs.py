"""Clean text in Takao faces (Debian's fonts-takao), which training does not use: single glyphs, and digits."""

import random
from pathlib import Path
from string import ascii_uppercase

import click
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from benchmarks.metric import fold
from benchmarks.table import print_table
from yomitori import read_line
from yomitori.ml.frames import Frames
from yomitori.ml.sequence import read_sequence
from yomitori.ml.strip import to_strip
from yomitori.ml.tuning import tuning

# Groups that only context tells apart.
TWINS = (
    "へヘ べベ ぺペ りリ 力カヵ 口ロ 二ニ 工エェ 夕タ 八ハ 一ー- 才オォ 千チ 0Oo 1lI| ケヶ ,' cC pP sS uU vV wW xX zZ "
    "ぁあ ぃい ぅう ぇえ ぉお っつ ゃや ゅゆ ょよ ゎわ ァア ィイ ゥウ ッツ ャヤ ュユ ョヨ ヮワ"
)
FIRST_TWIN = {char: group[0] for group in TWINS.split() for char in group}
FACES = ("TakaoGothic", "TakaoPGothic", "TakaoMincho", "TakaoPMincho")


def drawn(text: str, face: ImageFont.FreeTypeFont, width: int) -> Image.Image:
    sheet = Image.new("RGB", (width, 48), "white")
    ImageDraw.Draw(sheet).text((width / 2, 24), text, "black", face, anchor="mm")
    return sheet


def single_glyphs(data: Path) -> None:
    face = ImageFont.truetype("TakaoMincho.ttf", 40)
    joyo = (data / "text" / "ja-chars-joyo.txt").read_text(encoding="utf-8").split()
    codes = (*range(0x21, 0x7F), *range(0x3041, 0x3094), *range(0x30A1, 0x30F7))
    chars = [*map(chr, codes), *joyo]
    pairs = [(fold(char), fold(read_line(drawn(char, face, 48)).text)) for char in chars]
    wrong = [(char, read) for char, read in pairs if FIRST_TWIN.get(char, char) != FIRST_TWIN.get(read, read)]
    strict = np.mean([char == read for char, read in pairs])
    click.echo(f"{len(chars)} single glyphs: {1 - len(wrong) / len(chars):.2%} with twins equal, {strict:.2%} strict")
    click.echo(" ".join(f"{char}→{read}" for char, read in wrong) + "\n")


def digits(count: int = 400) -> None:
    faces = [ImageFont.truetype(f"{name}.ttf", 40) for name in FACES]
    makers = {
        "digit strings": lambda: "".join(random.choices("0123456789", k=random.randint(2, 13))),
        "prices": lambda: random.choice(["{:,}円", "¥{:,}", "${}.50"]).format(random.randint(1, 20000)),
        "codes": lambda: "".join(random.choices(ascii_uppercase + "0123456789" * 3, k=random.randint(4, 10))),
    }
    rows = []
    for name, make in makers.items():
        outcomes = []
        for _ in range(count):
            text, face = make(), random.choice(faces)
            scores = Frames(to_strip(np.asarray(drawn(text, face, int(face.getlength(text)) + 12)), False), False)
            trusts = 0 * tuning().trust, tuning().trust
            outcomes.append([fold(read_sequence(scores.sequence, trust=trust).text) == text for trust in trusts])
        alone, helped = np.array(outcomes).T
        rows.append([name, *(str(each.sum()) for each in (alone, helped, alone & ~helped))])
    print_table([f"exact, of {count}", "without the language model", "with it", "made wrong by it"], rows)
