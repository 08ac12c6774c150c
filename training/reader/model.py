"""One trunk reads both directions. Glyphs stay upright, so each is learnt once."""

from contextlib import nullcontext

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from training import winograd
from training.unet import LINE_WIDTHS, UNet
from yomitori.ml.alphabet import ALPHABET

WIDTH = 256  # of a frame's features


class Conv(nn.Module):
    """Convolution and batch norm.

    oneDNN is slow on tall, narrow maps, so training passes columns `transposed` and we transpose the kernel to match.
    """

    def __init__(self, inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
        self.norm = nn.BatchNorm2d(outputs, momentum=0.03)

    def forward(self, x: Tensor, transposed: bool) -> Tensor:
        kernel = self.conv.weight.mT if transposed else self.conv.weight
        return self.norm(winograd.conv2d(x, kernel, self.conv.stride[0]))


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.first, self.second = Conv(width, width), Conv(width, width)
        nn.init.constant_(self.second.norm.weight, 0.2)

    def forward(self, x: Tensor, transposed: bool) -> Tensor:
        return x + self.second(self.first(x, transposed).relu_(), transposed)


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.trunk = nn.ModuleList(
            [Conv(1, 32, 6, 2), Conv(32, 96, 4, 2), Residual(96), Conv(96, 192, 4, 2), Residual(192), Residual(192)]
        )
        self.window = nn.Conv2d(192, 512, 4, bias=False)  # the sliding window, as a convolution
        self.window_norm = nn.BatchNorm1d(512, momentum=0.03)
        self.direction = nn.Parameter(torch.zeros(2, 512))
        self.split = nn.Linear(512, 2 * WIDTH)  # two frames a step
        self.rnn = nn.LSTM(WIDTH, 96, 2, batch_first=True, bidirectional=True)  # oneDNN fuses LSTM, not GRU
        self.context = nn.Linear(192, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.head = nn.Linear(WIDTH, len(ALPHABET))  # serves both kinds of feature
        self.denoiser = UNet(LINE_WIDTHS)  # noisy strips pass through it, and it learns what the reader needs kept

    def features(self, x: Tensor, transposed: bool) -> Tensor:
        for layer in self.trunk:
            x = layer(x, transposed).relu_()
        return x

    def frames(self, windows: Tensor, direction: Tensor) -> tuple[Tensor, Tensor]:
        """(B, 512, S) -> window features and sequence features, each (B, 2 S, WIDTH)."""
        x = (self.window_norm(windows).transpose(1, 2) + direction).relu()  # (B, S, 512)
        local = self.split(x).reshape(x.shape[0], -1, WIDTH)  # (B, 2 S, WIDTH)
        with torch.autocast("cuda", enabled=False) if local.is_cuda else nullcontext():  # cuDNN's would be fp16
            context = self.rnn(local.float() if local.is_cuda else local)[0]
        return self.norm(local.float()), self.norm((local + self.context(context)).float())

    def forward(self, strips: Tensor, vertical: bool) -> tuple[Tensor, Tensor]:
        """Strips (B, 1, 32, L), columns transposed -> window and sequence features, each (B, L / 4, WIDTH)."""
        x = self.features(strips, vertical).permute(0, 3, 2, 1).flatten(2)  # (B, L / 8, 4 across * 192)
        kernel = self.window.weight.permute((2, 3, 1, 0) if vertical else (3, 2, 1, 0)).flatten(1, 2)
        if winograd.pays(x):
            windows = winograd.convolve(x[:, None], kernel[None], (0, 1), (1, x.shape[1]))[:, 0]
        else:  # as a matrix product, which oneDNN runs faster than the same convolution
            patches = F.pad(x, (0, 0, 1, 2)).unfold(1, 4, 1).mT.flatten(2)
            windows = patches @ kernel.flatten(0, 1)
        return self.frames(windows.mT, self.direction[int(vertical)])
