"""A small U-Net. It works at half resolution, on 2×2 pixels as channels, which is four times cheaper."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F

LINE_WIDTHS = (24, 40, 64)


def conv(inputs: int, outputs: int, stride: int | tuple[int, int] = 1) -> nn.Sequential:
    return nn.Sequential(nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True))


class UNet(nn.Module):
    """(B, 1, H, W) -> the same; H and W are multiples of 2 ** len(widths)."""

    def __init__(self, widths: tuple[int, ...]) -> None:
        super().__init__()
        pairs = list(pairwise(widths))
        self.stem = nn.Sequential(nn.Conv2d(1, widths[0], 6, 2, 2), nn.ReLU(True))
        self.down = nn.ModuleList(nn.Sequential(conv(fine, coarse, 2), conv(coarse, coarse)) for fine, coarse in pairs)
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in pairs)
        self.merge = nn.ModuleList(conv(fine, fine) for fine, _ in pairs)
        self.finish: nn.Module = nn.Identity()
        self.head = nn.Conv2d(widths[0], 4, 3, padding=1)

    def forward(self, image: Tensor) -> Tensor:
        maps = [self.stem(image)]
        for down in self.down:
            maps.append(down(maps[-1]))
        x = maps.pop()
        for narrow, merge in zip(self.narrow[::-1], self.merge[::-1], strict=True):
            x = merge(maps.pop() + F.interpolate(narrow(x), scale_factor=2))
        return torch.pixel_shuffle(self.head(self.finish(x)), 2)
