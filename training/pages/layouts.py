"""The kinds of block that pages are made of: paragraphs, price lists, receipts, tables and signs."""

from collections.abc import Callable
from dataclasses import replace
from random import choice, choices, randint, uniform

import cv2
import numpy as np

from training import phrases as wording
from training.chance import chance
from training.lines.glyphs import EM
from training.lines.styles import Foundry, Style
from training.pages.block import WIDEST_GAP, Block, Forme, Slug, cast, dash, dot
from training.phrases import Phrases


def _pitch() -> float:
    """From one line's axis to the next."""
    return EM * choice([uniform(0.96, 1.25), uniform(1.05, 1.6), uniform(1.3, 2), uniform(1.5, 2.8)])


def _stretch(share: float) -> float:
    return float(np.exp(uniform(-0.55, 0.5))) if chance(share) else 1


def _price_format(vertical: bool) -> Callable[[], str]:
    """A menu writes all its prices alike."""
    top = choice([99, 99, 200, 500])
    if vertical and chance(0.6):
        unit = choice(["円", ""])
        return lambda: str(randint(10, top) * 10).translate(wording.KANJI_NUMERALS) + unit
    form, comma = choice(wording.PRICE_FORMS + ["#円", "# 円", "#"] * 4), choice([",", ""])
    return lambda: form.replace("#", f"{randint(10, top) * 10:,}".replace(",", "" if vertical else comma))


class Layouts:
    def __init__(self, phrases: Phrases, foundry: Foundry) -> None:
        self.phrases, self.foundry = phrases, foundry

    def draw(self) -> Block:
        kinds = [self.paragraph, self.price_list, self.receipt, self.table, self.sign]
        return choices(kinds, [20, 32, 17, 6, 25])[0]()

    def style(self, english: bool, kind: str, vertical: bool) -> Style:
        return self.foundry.style_for("a long line" if english else "長い行のための書体です", kind, vertical)

    def paragraph(self) -> Block:
        english = chance(0.25)
        vertical = not english and chance(0.5)
        forme, style = Forme(vertical), self.style(english, choice(["prose", "prose", "menu"]), vertical)
        furigana = not english and chance(0.15)
        pitch = EM * uniform(1.65, 2.2) if furigana else _pitch()
        length, ruled = randint(6, 24) * (2 if english else 1), chance(0.08) and pitch > 1.3 * EM
        rule, stretch = dash(), _stretch(0.15)
        for row in range(randint(2, 12)):
            text, wanted = "", length if chance(0.75) else randint(2, length)
            while len(text) < wanted:
                text += self.phrases.english() + " " if english else self.phrases.japanese_prose()
            slug = cast(text[:wanted].strip(), style, vertical, 1, stretch, furigana and chance(0.7))
            forme.put(slug, EM * chance(0.15), row * pitch)
            if ruled:
                forme.repeat(rule, -EM, length * EM * (0.5 if english else 1), (row + 0.5) * pitch)
        return forme.lock(plain=True)

    def dish(self, english: bool, longest: int) -> str:
        if english:
            return self.phrases.span("en", "food", 2 * longest).strip()
        return self.phrases.span("ja", "food", randint(2, longest)) if chance(0.8) else self.phrases.dish()[:longest]

    def price_list(self) -> Block:
        vertical = chance(0.5)
        english = not vertical and chance(0.1)
        forme, style = Forme(vertical), self.style(english, choice(["menu", "prose"]), vertical)
        price_style = style if chance(0.7) else self.style(False, "menu", vertical)
        price, price_scale = _price_format(vertical), choice([1, 1, uniform(0.65, 1.15)])
        longest, pitch, stretch = choice([randint(4, 8), randint(4, 12)]), _pitch(), _stretch(0.25)
        justified, bullet = not english and chance(0.22), choice("・◆●■★◎〇") if chance(0.15) else ""
        leader, rule = dot() if chance(0.3) else None, dash() if chance(0.15) and pitch > 1.3 * EM else None
        notes, with_tax, trailing, furigana = (chance(share) for share in (0.25, 0.15, 0.12, 0.08))
        price_end = EM * (longest * stretch + uniform(3.5, 9))
        y = 0.0
        for _ in range(randint(3, 12)):
            if chance(0.08):
                y = self.heading(forme, style, y, pitch, english)
            name = bullet + self.dish(english, longest)
            spread = replace(style, tracking=EM * (longest - len(name)) / max(len(name) - 1, 1), tight=False)
            ruby = furigana and pitch > 1.6 * EM
            slug = cast(name, spread if justified and len(name) < longest else style, vertical, 1, stretch, ruby)
            amount = cast(price(), price_style, vertical, price_scale, stretch)
            x = max(slug.length + EM * uniform(1.3, 2), 0 if trailing else price_end - amount.length)
            if chance(0.6 if trailing else 0.05):
                x, slug = 0, cast(name + choice(["", " "]) + price(), style, vertical, 1, stretch)
            forme.put(slug, 0, y)
            if x and chance(0.93):
                forme.put(amount, x, y)
                if leader is not None:
                    forme.repeat(leader, slug.length + 10, x - 6, y)
                if with_tax:
                    taxed = cast(f"({choice(['税込', ''])}{price()})", price_style, vertical, 0.7)
                    forme.put(taxed, x + amount.length + WIDEST_GAP, y)
            if notes and chance(0.5):
                scale = uniform(0.5, 0.8)
                y += EM * (0.5 + scale / 2 + uniform(0.08, 0.4))
                words = self.phrases.english() if english else self.phrases.japanese_prose()
                forme.put(cast(words, style, vertical, scale), choice([0, EM]), y)
            if rule is not None:
                forme.repeat(rule, -EM / 2, price_end + EM / 2, y + pitch / 2)
            y += pitch
        return forme.lock(plain=chance(0.4))

    def heading(self, forme: Forme, style: Style, y: float, pitch: float, english: bool) -> float:
        """Returns where the next line goes."""
        scale, text = uniform(1, 1.7), self.dish(english, 6)
        slug = cast(text.join(choice(wording.BRACKETS)) if chance(0.3) else text, style, forme.vertical, scale)
        room = EM * ((scale - 1) / 2 + 0.3)
        (forme.put_reversed if chance(0.3) else forme.put)(slug, choice([0, -EM, 2 * EM]), y + room)
        return y + 2 * room + pitch

    def receipt(self) -> Block:
        english = chance(0.65)
        forme, style = Forme(False), self.style(english, "till", False)
        words = self.phrases.english_till if english else self.phrases.japanese_till
        pitch = EM * choice([uniform(0.9 if english else 0.95, 1.12), uniform(1.05, 1.6)])
        width, stretch, y = EM * uniform(11, 22), _stretch(0.5), 0.0
        doubled = choice([0.04, 0.04, 0.4])
        for _ in range(randint(4, 14)):
            if chance(0.15):
                star = cast(choice("*=-#"), style, False, 1, stretch).ink
                forme.repeat(dash() if chance(0.6) else np.pad(star, ((0, 0), (0, randint(2, 10)))), 0, width, y)
                y += pitch * uniform(0.85, 1)
                continue
            scale = uniform(1.2, 2) if chance(0.08) else 1
            wide = stretch * (2 if chance(doubled) else 1) / choice([1, scale])
            y += pitch * (scale - 1) / 2
            text = words()[: randint(2, 6)] if chance(0.25) else words() + (f" {words()}" if chance(0.3) else "")
            slug = cast(text.strip(), style, False, scale, wide)
            centred = chance(0.25)
            x = (width - slug.length) / 2 if centred else choice([0, 0, 0, uniform(0, 4 * EM)])
            forme.put(slug, x, y)
            end = width
            for _ in range(0 if centred else choice([0, 1, 1, 2, 4])):
                amount = wording.money() if english else f"¥{randint(1, 3000):,}"
                text = choice([amount, amount, amount, str(randint(0, 9)), choice(["1", ":", "RM", "x", "T", "*"])])
                cell = cast(text, style, False, scale, wide)
                if end - cell.length < x + slug.length + WIDEST_GAP:
                    break
                forme.put(cell, end - cell.length, y)
                end -= cell.length + WIDEST_GAP * uniform(1, 2.5)
            y += pitch * ((scale + 1) / 2 + chance(0.1))
        if chance(0.15):
            self.barcode(forme, y)
        return forme.lock(plain=True)

    @staticmethod
    def barcode(forme: Forme, y: float) -> None:
        rows, zoom = choice([(1, (randint(3, 6), randint(50, 140))), (25, (randint(6, 12),) * 2)])
        modules = (np.random.rand(rows, 25 if rows > 1 else 95) < 0.5).astype(np.uint8) * 255
        forme.inks.append((cv2.resize(modules, None, fx=zoom[0], fy=zoom[1], interpolation=0), uniform(0, 4 * EM), y))

    def table(self) -> Block:
        forme, style = Forme(False), self.style(False, "prose", False)
        pitch, rows, x = max(_pitch(), 1.2 * EM), randint(3, 10), 0.0
        weight, upright_rules = randint(1, 4), chance(0.7)
        for column in range(randint(2, 5)):
            places = randint(1, 6)
            texts = [
                self.phrases.span("ja", "words", 6)
                if not (row and column)
                else f"{randint(0, 10 ** choice([places, places, randint(1, places)])):,}"
                for row in range(rows)
            ]
            slugs: list[Slug] = [cast(text, style, False) for text in texts]
            width, gap = max(slug.length for slug in slugs), EM * uniform(0.7 if upright_rules else 1.3, 2.5)
            for row, slug in enumerate(slugs):
                if chance(0.9):
                    forme.put(slug, x + (width - slug.length if column else 0), row * pitch)
            x += width + gap
            if upright_rules:
                forme.bar(x - gap / 2, -pitch / 2, weight, rows * pitch)
        for row in choice([range(rows + 1), (0, 1, rows)]):
            forme.bar(-EM / 2, (row - 0.5) * pitch, x, weight)
        return forme.lock(plain=True)

    def sign(self) -> Block:
        """A title, a slip on the wall, or a few lines of a chalkboard, each in its own size."""
        vertical = chance(0.4)
        forme, y, style = Forme(vertical), 0.0, None
        gap = choice([uniform(0.02, 0.25), uniform(0.1, 0.8)])
        for row in range(choice([1, 1, 2, 3, 5])):
            text, kind = self.phrases.draw(vertical) if chance(0.5) else (self.phrases.dish(), "menu")
            text = text[: choice([2, 4, 8, 14, 20] if chance(0.5) else [14])].strip()
            if style is None or chance(0.25):
                style = self.foundry.style_for(text, kind if chance(0.3) else "menu", vertical)
            scale = choice([1, uniform(0.45, 1.3)]) if row else 1
            slug = cast(text, style, vertical, scale, _stretch(0.35))
            x, y = choice([0, uniform(0, 3 * EM)]), y - slug.top
            boxed = chance(0.08)
            (forme.put_reversed if boxed else forme.put)(slug, x, y + 12 * boxed)
            if chance(0.2):  # a note in small print that follows on, but is a line of its own
                note = cast(self.phrases.dish(), style, vertical, scale * uniform(0.3, 0.55))
                forme.put(note, x + slug.length + EM * (uniform(0.3, 1.2) + boxed), y + EM * scale * uniform(-0.2, 0.2))
            y += slug.top + len(slug.ink) + 24 * boxed
            if chance(0.12):
                forme.bar(x - 8, y + randint(-2, 6), slug.length + 16, randint(2, 8), randint(110, 255))
                y += 10
            y += gap * EM
        return forme.lock(plain=False)
