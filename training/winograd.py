"""Winograd's convolution, which takes a quarter of the products for a 3×3 kernel.

oneDNN has none for fp32, so this is what makes training bearable on a processor without bf16. Each tile of the input
is turned into the values of a polynomial at a few points, where convolving is one matrix product a point.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from yomitori.jit import compiled

TILE = 4  # outputs a side; larger tiles lose precision
POINTS = (0, 1, -1, 2, -2, 0.5)  # and infinity


class Axis(NamedTuple):
    """Matrices that take a tile's inputs, its outputs and the kernel's taps to the points."""

    inputs: np.ndarray
    outputs: np.ndarray
    taps: np.ndarray


@cache
def _axis(tile: int, taps: int) -> Axis:
    count = tile + taps - 1

    def powers(terms: int) -> np.ndarray:
        return np.vstack([np.vander(POINTS[: count - 1], terms, increasing=True), np.eye(terms)[-1]])

    matrices = np.linalg.inv(powers(count)).T.round(12), powers(tile), powers(taps)
    return Axis(*(np.ascontiguousarray(matrix, np.float32) for matrix in matrices))


class Tiling(NamedTuple):
    down: np.ndarray  # (points, pixels) for each axis
    across: np.ndarray
    counts: tuple[int, int]
    margins: tuple[int, int]  # how far a tile reaches before its own outputs


def _add_scaled(target: np.ndarray, factor: float, source: np.ndarray) -> None:
    if factor != 0:
        for channel in range(len(target)):
            target[channel] += factor * source[channel]


_add = compiled(_add_scaled, fastmath=True, inline="always")


def _transform(maps: np.ndarray, points: np.ndarray, tiling: Tiling, to_points: bool) -> None:
    """Between maps (B, H, W, C) and points (P, tiles, C). One direction is the transpose of the other."""
    down, across, (rows, columns), (top, left) = tiling
    half = np.empty((len(across), maps.shape[3]), np.float32)
    for tile in range(points.shape[1]):
        item, y0, x0 = tile // (rows * columns), tile // columns % rows * TILE - top, tile % columns * TILE - left
        xs = range(max(x0, 0), min(x0 + across.shape[1], maps.shape[2]))
        for i in range(len(down)):
            half[:] = 0
            if not to_points:
                for j in range(len(across)):
                    for x in xs:
                        _add(half[x - x0], across[j, x - x0], points[i * len(across) + j, tile])
            for y in range(max(y0, 0), min(y0 + down.shape[1], maps.shape[1])):
                for x in xs:
                    if to_points:
                        _add(half[x - x0], down[i, y - y0], maps[item, y, x])
                    else:
                        _add(maps[item, y, x], down[i, y - y0], half[x - x0])
            if to_points:
                for j in range(len(across)):
                    points[i * len(across) + j, tile] = 0
                    for x in xs:
                        _add(points[i * len(across) + j, tile], across[j, x - x0], half[x - x0])


_transform_compiled = compiled(_transform, fastmath=True)


class _Transform(torch.autograd.Function):
    """Maps -> points, or with `size`, points -> maps of that size."""

    @staticmethod
    def forward(context: Any, source: Tensor, tiling: Tiling, size: tuple[int, ...] | None) -> Tensor:
        context.tiling, context.size = tiling, None if size else source.shape
        source = source.detach().contiguous()
        if size:
            result = source.new_zeros(size)
            _transform_compiled(result.numpy(), source.numpy(), tiling, False)
        else:
            tiles = len(source) * tiling.counts[0] * tiling.counts[1]
            result = source.new_empty(len(tiling.down) * len(tiling.across), tiles, source.shape[3])
            _transform_compiled(source.numpy(), result.numpy(), tiling, True)
        return result

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        return _Transform.apply(gradients[0], context.tiling, context.size), None, None


def convolve(maps: Tensor, kernel: Tensor, margins: tuple[int, int], size: tuple[int, int]) -> Tensor:
    """Maps (B, H, W, C) and a kernel (h, w, C, outputs) -> (B, *size, outputs), with zeros all round the maps."""
    down, across = (_axis(min(TILE, length), taps) for length, taps in zip(size, kernel.shape[:2], strict=True))
    counts = -(-size[0] // TILE), -(-size[1] // TILE)
    weights = torch.from_numpy(np.kron(down.taps, across.taps)) @ kernel.flatten(0, 1).flatten(1)
    points = _Transform.apply(maps, Tiling(down.inputs, across.inputs, counts, margins), None)
    products = points @ weights.unflatten(1, kernel.shape[2:])
    return _Transform.apply(
        products, Tiling(down.outputs, across.outputs, counts, (0, 0)), (len(maps), *size, kernel.shape[3])
    )


def pays(x: Tensor) -> bool:
    """Whether to take this way rather than the library's."""
    return x.requires_grad and x.is_cpu and not torch.is_autocast_enabled("cpu") and not torch.jit.is_tracing()


def conv2d(x: Tensor, weight: Tensor, stride: int) -> Tensor:
    """As `F.conv2d` with the padding that keeps the size, or halves it for a 4×4 kernel at stride 2."""
    taps = weight.shape[2]
    if not pays(x) or (taps, stride) not in ((3, 1), (4, 2)):
        return F.conv2d(x, weight, None, stride, (taps - 1) // 2)
    maps, kernel = x.permute(0, 2, 3, 1), weight.permute(2, 3, 1, 0)
    size = x.shape[2] // stride, x.shape[3] // stride
    if stride == 1:
        return convolve(maps, kernel, (1, 1), size).permute(0, 3, 1, 2)
    # With each 2×2 of pixels as channels, it is a 2×2 kernel at stride 1.
    maps = F.pad(maps, (0, 0, 1, 1, 1, 1)).unflatten(2, (-1, 2)).unflatten(1, (-1, 2)).transpose(2, 3).flatten(3)
    kernel = kernel.unflatten(1, (2, 2)).unflatten(0, (2, 2)).transpose(1, 2).flatten(2, 4)
    return convolve(maps, kernel, (0, 0), size).permute(0, 3, 1, 2)
