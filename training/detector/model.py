"""The detector's network: a feature pyramid of plain 3×3 convolutions, which a CPU runs near its peak."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from training import winograd
from training.unet import conv

WIDTHS = (32, 64, 96, 128)  # at strides 4, 8, 16 and 32


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.conv, self.norm = nn.Conv2d(width, width, 3, padding=1, bias=False), nn.BatchNorm2d(width)
        nn.init.constant_(self.norm.weight, 0.5)

    def forward(self, x: Tensor) -> Tensor:
        mixed = winograd.conv2d(x, self.conv.weight, 1) if x.shape[1] >= 64 else self.conv(x)
        return x + self.norm(mixed).relu_()


class Detector(nn.Module):
    """(B, 3, H, W) -> (B, H / 4, W / 4, 8): the logit of no text, then the channels of `yomitori.ml.page.maps`."""

    def __init__(self) -> None:
        super().__init__()
        pairs = list(pairwise(WIDTHS))
        self.stem = nn.Sequential(nn.Conv2d(3, 16, 4, 2, 1), nn.ReLU(True), conv(16, WIDTHS[0], 2), Residual(WIDTHS[0]))
        self.down = nn.ModuleList(
            nn.Sequential(conv(fine, coarse, 2), Residual(coarse), Residual(coarse)) for fine, coarse in pairs
        )
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in pairs)
        self.merge = nn.ModuleList(Residual(fine) if fine > WIDTHS[0] else conv(fine, fine) for fine, _ in pairs)
        self.head = nn.Linear(WIDTHS[0], 8)  # a matrix product, whose output stays in floats when quantised
        nn.init.normal_(self.head.weight, std=0.02)

    def forward(self, picture: Tensor) -> Tensor:
        maps = [self.stem(picture)]
        for down in self.down:
            maps.append(down(maps[-1]))
        x = maps.pop()
        for narrow, merge in zip(self.narrow[::-1], self.merge[::-1], strict=True):
            x = merge(maps.pop() + F.interpolate(narrow(x), scale_factor=2))
        with torch.autocast(x.device.type, enabled=False):  # bf16 is too coarse for positions
            return self.head(x.float().permute(0, 2, 3, 1))


class Shipped(nn.Module):
    """The detector as the package runs it, with chances in place of logits."""

    def __init__(self, detector: Detector) -> None:
        super().__init__()
        self.detector = detector

    def forward(self, picture: Tensor) -> Tensor:
        cells = self.detector(picture)
        return torch.cat([cells[..., :3].softmax(3)[..., 1:], cells[..., 3:]], 3)
