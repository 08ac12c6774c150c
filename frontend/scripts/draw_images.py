"""Draws the page's sample menus and the browser tests' images.

python frontend/scripts/draw_images.py FONT_FOLDER      (`python -m training.fonts FONT_FOLDER` fetches the fonts)

Every face used here is under the SIL Open Font License.
"""

import sys
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageDraw, ImageFilter, ImageFont, ImageOps

FRONTEND = Path(__file__).parents[1]
TESTS = FRONTEND / "e2e/images"
INK, RED, CHALK, YELLOW = "#231a14", "#b3261a", "#f3f1e7", "#f4d97c"
random = np.random.default_rng(7)


def write(image: Image.Image, at: tuple[int, int], text: str, face: str, size: int, fill: str, anchor: str) -> None:
    """Write a row, or a column if the anchor is "mt"."""
    font = ImageFont.truetype(Path(sys.argv[1]) / f"{face}.ttf", size)
    ImageDraw.Draw(image).text(at, text, fill, font, anchor, direction="ttb" if anchor == "mt" else "ltr")


def surface(size: tuple[int, int], colour: str, *grains: tuple[int, int, float]) -> Image.Image:
    """A flat colour with layers of grain, each a cell's width and height and a strength."""
    width, height = size
    pixels = np.array(Image.new("RGB", size, colour), np.float32)
    for across, down, strength in grains:
        noise = random.normal(1, strength, (height // down + 2, width // across + 2))
        pixels *= cv2.resize(noise, size, interpolation=cv2.INTER_CUBIC)[..., None]
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def lay(ground: Image.Image, sheet: Image.Image, at: tuple[int, int], degrees: float) -> None:
    """Put a sheet down, a little askew, with its shadow."""
    bordered = ImageOps.expand(sheet.convert("RGBA"), 2, (0, 0, 0, 0))  # or the turned edges are jagged
    turned = bordered.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    shadow = Image.new("L", ground.size)
    shadow.paste(150, (at[0] + 6, at[1] + 12), turned)
    ground.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(12)))
    ground.paste(turned, at, turned)


def light(image: Image.Image) -> Image.Image:
    """A lamp above and to the left."""
    y, x = np.ogrid[0 : 1 : image.height * 1j, 0 : 1 : image.width * 1j]
    falloff = 1.02 - 0.3 * ((x - 0.42) ** 2 + (y - 0.35) ** 2)
    return Image.fromarray((np.array(image) * falloff[..., None]).clip(0, 255).astype(np.uint8))


def izakaya() -> Image.Image:
    """A printed sheet on a table: dishes in columns, drinks in rows."""
    sheet = surface((1340, 1060), "#f7efdc", (90, 90, 0.006), (5, 3, 0.008))
    pen = ImageDraw.Draw(sheet)
    pen.rectangle((28, 28, 1311, 1031), outline=RED, width=5)
    pen.rectangle((40, 40, 1299, 1019), outline=RED, width=1)
    pen.rectangle((1120, 76, 1264, 660), "#22344f")
    write(sheet, (1192, 130), "お品書き", "yuji-syuku", 116, "#f7efdc", "mt")
    dishes = {
        "刺身盛り合わせ": "一二八〇円",
        "だし巻き玉子": "五八〇円",
        "若鶏の唐揚げ": "六八〇円",
        "銀だら西京焼き": "九八〇円",
        "揚げ出し豆腐": "五二〇円",
        "海老と野菜の天ぷら": "八八〇円",
        "牛すじ煮込み": "六二〇円",
        "鮭茶漬け": "四八〇円",
    }
    for index, (name, price) in enumerate(dishes.items()):
        x = 1030 - 127 * index
        write(sheet, (x, 92), name, "shippori-b1-800", 46, INK, "mt")
        write(sheet, (x, 660 - 28 * len(price)), price, "noto-serif-jp-600", 28, RED, "mt")
        if index:
            pen.line((x + 63, 92, x + 63, 660), "#d9c9a6", 2)
    pen.line((310, 738, 1264, 738), RED, 2)
    write(sheet, (92, 736), "お飲み物", "yuji-syuku", 50, RED, "lm")
    drinks = {"生ビール": 550, "ハイボール": 480, "梅酒ロック": 520, "純米吟醸": 780, "芋焼酎": 500, "ウーロン茶": 300}
    for index, (name, yen) in enumerate(drinks.items()):
        x, y = 96 + 650 * (index // 3), 814 + 72 * (index % 3)
        write(sheet, (x, y), name, "noto-serif-jp-600", 40, INK, "lm")
        write(sheet, (x + 500, y), f"{yen}円", "noto-serif-jp-600", 38, INK, "rm")
    table = surface((1480, 1200), "#6b4429", (700, 9, 0.07), (200, 3, 0.04))
    lay(table, sheet, (62, 58), 0.7)
    return light(table)


def cafe() -> Image.Image:
    """A chalkboard in a wooden frame."""
    board = surface((1100, 860), "#26382f", (160, 110, 0.06), (4, 4, 0.025))
    pen = ImageDraw.Draw(board)
    write(board, (550, 110), "本日のおすすめ", "yusei-magic", 80, YELLOW, "mm")
    pen.line([(x, 186 + 6 * np.sin(x / 11)) for x in range(250, 850, 2)], "#eba9a0", 4, "curve")
    dishes = {
        "ブレンドコーヒー": 450,
        "抹茶ラテ": 520,
        "厚切りトースト": 380,
        "昔ながらのナポリタン": 850,
        "自家製プリン": 420,
    }
    for index, (name, yen) in enumerate(dishes.items()):
        write(board, (110, 275 + 100 * index), name, "klee-600", 54, CHALK, "lm")
        write(board, (990, 275 + 100 * index), f"¥{yen}", "klee-600", 54, YELLOW, "rm")
    write(board, (550, 790), "Open 8:00 - 18:00", "klee-600", 40, "#a9d6e0", "mm")
    frame = surface((1200, 960), "#b5834f", (500, 6, 0.06))
    frame.paste(board, (50, 50))
    ImageDraw.Draw(frame).rectangle((46, 46, 1153, 913), outline="#5d3d1e", width=5)
    return light(frame)


def diner() -> Image.Image:
    """Wooden tags on a wall."""
    wall = surface((1200, 960), "#3a4a5e", (140, 140, 0.025), (4, 4, 0.02))
    lay(wall, surface((1240, 44), "#4d301c", (400, 5, 0.1)), (-20, 70), 0)
    dishes = {
        "醤油ラーメン": "七五〇円",
        "焼き餃子": "四〇〇円",
        "チャーハン": "八〇〇円",
        "とんかつ定食": "九五〇円",
        "親子丼": "七八〇円",
        "冷やし中華": "八五〇円",
    }
    for index, (name, price) in enumerate(dishes.items()):
        tag = surface((150, 770), "#e6c896", (5, 380, 0.025), (40, 600, 0.025))
        write(tag, (75, 66), name, "yuji-syuku", 68, INK, "mt")
        write(tag, (75, 580), price, "yuji-syuku", 42, RED, "mt")
        lay(wall, tag, (985 - 186 * index, 84), random.uniform(-0.8, 0.8))
    return light(wall)


def bands() -> Image.Image:
    """Easy lines, each on a band of its own colour, by which a test finds it on the screen."""
    image = Image.new("RGB", (1200, 900), "white")
    for box, colour, text in [
        ((120, 120, 760, 230), "#fff0b0", "本日のおすすめ"),
        ((120, 380, 560, 490), "#c8e8ff", "生ビール"),
        ((120, 640, 560, 750), "#ffd8e8", "天ぷら定食"),
        ((1050, 60, 1160, 620), "#ccf4cc", "季節のサラダ"),
    ]:
        left, top, right, bottom = box
        image.paste(colour, box)
        if right - left > bottom - top:
            write(image, ((left + right) // 2, (top + bottom) // 2 - 4), text, "noto-sans-jp-700", 76, "black", "mm")
        else:
            write(image, ((left + right) // 2, top + 50), text, "noto-sans-jp-700", 76, "black", "mt")
    write(image, (750, 431), "550円", "noto-sans-jp-700", 64, "black", "lm")
    write(image, (750, 691), "980円", "noto-sans-jp-700", 64, "black", "lm")
    return image


def main() -> None:
    for draw in (izakaya, cafe, diner):
        draw().save(FRONTEND / "src/samples" / f"{draw.__name__}.webp", quality=72, method=6)
    image = bands()
    image.save(TESTS / "bands.png", optimize=True)
    image.transpose(Image.Transpose.ROTATE_90).save(TESTS / "bands-sideways.png", optimize=True)
    pillow_heif.from_pillow(image).save(TESTS / "bands.heic", quality=40)
    second = Image.new("RGB", image.size, "white")
    write(second, (600, 450), "お飲み物", "noto-sans-jp-700", 76, "black", "mm")
    image.save(TESTS / "bands.pdf", save_all=True, append_images=[second], resolution=300, quality=40)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # stored on its side, as by a phone held upright
    large = image.resize((3600, 2700), Image.Resampling.BICUBIC).transpose(Image.Transpose.ROTATE_90)
    large.save(TESTS / "bands-exif.jpg", quality=40, optimize=True, exif=exif)


if __name__ == "__main__":
    main()
