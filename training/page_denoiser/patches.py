"""Training patches, spoilt and clean: of NoisyOffice, of generated pages, and of pasted handwriting."""

from collections import deque
from collections.abc import Iterator
from pathlib import Path
from random import choice, choices, randint, shuffle, uniform

import cv2
import numpy as np
import torch
from torch import Tensor

from training.chance import chance
from training.handwriting import datasets
from training.lines.camera import shake
from training.lines.generator import LineGenerator
from training.lines.glyphs import EM
from training.lines.paint import field
from training.lines.typeset import paste, typeset
from training.page_denoiser import damage, office
from yomitori.ml.page_denoiser import darkness
from yomitori.ml.paper import survey
from yomitori.ml.strip import Floats, Pixels, resize

SIDE = 256
SHAPE = (SIDE, SIDE)
BLACK = 0.2  # ink with less than this share of the paper's brightness is redrawn black, as in NoisyOffice
SHARES = {"coffee": 4, "wrinkles": 3, "footprints": 2, "folds": 1.5}  # more of the harder kinds
STAINS = ("coffee", "footprints")
BATCH = 4  # quarters of patches

Pair = tuple[Pixels, Floats]  # a spoilt patch, and its ink from 0 to 1


def random_patch(image: np.ndarray) -> np.ndarray:
    top, left = (randint(0, side - SIDE) for side in image.shape[:2])
    return image[top : top + SIDE, left : left + SIDE]


def turned(image: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray(np.rot90(image, randint(0, 3))[:: choice([1, -1])])


class Patches:
    def __init__(self, data: Path, fonts: Path) -> None:
        self.generator = LineGenerator(data, fonts)
        self.scans = office.load(data, "TR")
        kinds = {scan.noise for scan in self.scans}
        self.grounds = {kind: office.ground_of([scan for scan in self.scans if scan.noise == kind]) for kind in kinds}
        self.whites = {kind: float(np.percentile(ground, 80)) for kind, ground in self.grounds.items()}
        self.glyphs = datasets.load("emnist", data).train.images
        # Typesetting is dear, so each row or column serves several patches.
        self.lines: dict[bool, deque[Pixels]] = {vertical: deque(maxlen=60) for vertical in (False, True)}

    def draw(self) -> Pair:
        return choices([self.scan, self.page, self.handwriting], [70, 25, 5])[0]()

    def scan(self) -> Pair:
        """NoisyOffice has one background of each kind, so stained pages are printed again on new ones."""
        scan = choices(self.scans, [SHARES[scan.noise] for scan in self.scans])[0]
        layers = random_patch(np.dstack([scan.noisy, scan.clean, self.grounds[scan.noise][: len(scan.noisy)]]))
        noisy, clean, ground = (turned(layers) if chance(0.1) else layers).transpose(2, 0, 1)
        if scan.noise in STAINS and chance(0.85):
            noisy = office.reprinted(noisy, ground, self.stained_paper(scan.noise))
        return np.clip(noisy * uniform(0.94, 1.02) + 0.5, 0, 255).astype(np.uint8), 1 - clean / 255

    def stained_paper(self, kind: str) -> np.ndarray:
        shade = self.office_shade(kind)
        if chance(0.5):
            more = self.office_shade(kind if chance(0.8) else choice([name for name in STAINS if name in self.grounds]))
            shade = np.minimum(shade, more) if chance(0.5) else shade * more
        if chance(0.4 if kind == "coffee" else 0.15):
            shade = np.maximum(shade, choice([0, 0.85])) * damage.stain(SHAPE)
        if chance(0.4):  # most where it is wettest
            shade = shade * damage.grit(SHAPE) ** np.clip(uniform(0, 0.4) + 2 * (1 - shade), 0, 1.3)
        if chance(0.25):
            shade = shade * damage.spots(SHAPE)
        return np.clip(shade * uniform(212, 236), uniform(35, 60) + 4 * field(SHAPE, 2), 255)

    def office_shade(self, kind: str) -> Floats:
        """Part of a background, turned, scaled, and stronger or weaker, as a factor on plain paper."""
        ground = self.grounds[kind]
        zoom = choice([1, uniform(0.7, 1.3), uniform(1, 2.2)])
        warp = cv2.getRotationMatrix2D((0, 0), choice([0, 90, 180, 270] if zoom == 1 else [uniform(0, 360)]), zoom)
        warp[:, 2] = SIDE // 2 - warp[:, :2] @ np.random.randint(60, np.subtract(ground.shape[::-1], 60))
        part = turned(cv2.warpAffine(ground, warp, SHAPE, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT))
        shade = part / self.whites[kind]
        marks = damage.blurred(shade, 2)  # the paper's grain stays as it is
        return shade * np.minimum(marks, 1) ** choice([uniform(-0.3, 0.3), uniform(0, 1.2)])

    def page(self) -> Pair:
        ink = self.text()
        if chance(0.5):
            ink = damage.blurred(ink, uniform(0.4, 1.8))
        if chance(0.25):  # hairlines across the shake turn pale, and must stay
            ink = shake(ink, uniform(1, 4))
        tone = choice([uniform(0, BLACK), uniform(0, 0.45), uniform(0.2, 0.7)])
        depth = ink * (1 - tone)
        if chance(0.15):  # light text on a band
            top = randint(-20, SIDE - 30)
            band = np.s_[max(top, 0) : top + randint(24, 90), randint(0, 60) : randint(120, 400)]
            depth[band] = (1 - ink[band]) * uniform(0.45, 1)
        depth = turned(depth) if chance(0.15) else depth
        return self.spoilt(depth, noisy_share=0.3), np.minimum(depth / max(1 - tone, 1 - BLACK), 1)

    def text(self) -> Floats:
        """Rows or columns, from small print to headings, with the odd rule."""
        mask, vertical = np.zeros(SHAPE, np.uint8), chance(0.3)
        lines = self.lines[vertical]
        lines.extend(self.line(vertical) for _ in range(1 if lines else 20))
        size = float(np.exp(choice([uniform(2.4, 3.7), uniform(2.6, 4.2), uniform(3.5, 5.3)])))  # 11 to 200 pixels
        top = -size * uniform(0, 0.5)
        while top < SIDE:
            zoom, left = size / EM, choice([0, uniform(-size, SIDE / 2)])
            while left < SIDE:
                line: np.ndarray = choice(lines)[:, : round(SIDE / zoom) + 1]
                shape = max(1, round(line.shape[1] * zoom)), max(1, round(len(line) * zoom))
                line = resize(line, *shape)
                if zoom > 1.5:  # large glyphs have edges as sharp as small ones
                    line = np.clip((line - 127.5) * uniform(1, zoom) + 127.5, 0, 255).astype(np.uint8)
                paste(mask, line, left, top)
                left += line.shape[1] + size * uniform(0.5, 5)
            top += size * choice([uniform(1.1, 1.7), uniform(1.1, 3.5)])
        for _ in range(choice([0, 0, 0, 1, 3])):
            row = randint(0, SIDE)
            cv2.line(
                mask, (-9, row), (randint(60, 400), row + randint(-9, 9)), randint(150, 255), randint(1, 3), cv2.LINE_AA
            )
        return np.divide(mask.T if vertical else mask, 255, dtype=np.float32, order="C")

    def line(self, vertical: bool) -> Pixels:
        text, kind = self.generator.phrases.draw(vertical)
        mask = typeset(text, self.generator.foundry.style_for(text, kind, vertical), vertical).mask
        left, top, width, height = cv2.boundingRect(mask)
        return mask[top : top + height, left : left + width].copy() if width else self.line(vertical)

    def handwriting(self) -> Pair:
        mask, zoom = np.zeros(SHAPE, np.uint8), choice([1, uniform(0.9, 1.8)])
        side = round(self.glyphs.shape[1] * zoom)
        for top in range(0, SIDE, round(side * uniform(1, 1.5))):
            for left in range(0, SIDE, round(side * uniform(0.7, 1.1))):
                paste(mask, cv2.resize(self.glyphs[np.random.randint(len(self.glyphs))], (side, side)), left, top)
        ink = np.divide(mask, 255, dtype=np.float32)
        if chance(0.6):
            return damage.captured(255 * (1 - ink), noisy_share=0.85), ink
        return self.spoilt(ink * uniform(1 - BLACK, 1), noisy_share=0.5), ink

    def spoilt(self, depth: np.ndarray, noisy_share: float) -> Pixels:
        """A shot of paper that ink has darkened by `depth`."""
        image = (1 - depth) * choice([255, uniform(200, 255), uniform(110, 230)])
        for spoil, share in ((damage.stain, 0.2), (damage.fold, 0.2), (damage.shadow, 0.25)):
            if chance(share):
                image *= spoil(SHAPE)
        if chance(0.15):
            image *= self.office_shade(choice(list(self.grounds)))
        elif chance(0.4):
            image *= 1 + self.generator.painter.texture(SHAPE) * uniform(0.005, 0.04) + field(SHAPE, 150) * 0.04
        return damage.captured(image, noisy_share)


def planes(pair: Pair) -> Floats:
    """(4, SIDE, SIDE): the network's two inputs, its target, and how much of its output the product would use."""
    spoilt, ink = pair
    paper, whole = survey(spoilt, inverted=False), slice(0, SIDE)
    level, foreign = (paper.over(chart, whole, whole) for chart in (paper.level, paper.foreign))
    return np.stack([*darkness(spoilt, level), ink, 1 - foreign], dtype=np.float32)


def batches(patches: Patches) -> Iterator[Tensor]:
    """(BATCH, 4, 128, 128). Patches are quartered and shuffled, so that a small step sees several kinds."""
    while True:
        halves = [half for _ in range(16) for half in np.split(planes(patches.draw()), 2, axis=1)]
        quarters = [quarter for half in halves for quarter in np.split(half, 2, axis=2)]
        shuffle(quarters)
        yield from (batch.clone() for batch in torch.from_numpy(np.stack(quarters)).split(BATCH))
