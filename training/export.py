"""Steps that every model's export shares."""

import re
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime import quantization
from torch import nn


def to_onnx(net: nn.Module, example: dict[str, np.ndarray], outputs: list[str], path: Path, **free: list[int]) -> None:
    """`free` names the axes of each input whose size may vary."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated, but the new one unrolls LSTMs
        torch.onnx.export(
            net.eval(),
            tuple(map(torch.from_numpy, example.values())),
            path,
            input_names=list(example),
            output_names=outputs,
            dynamic_axes=free,
            opset_version=17,
            dynamo=False,
        )


class _Examples(quantization.CalibrationDataReader):
    def __init__(self, examples: list[dict[str, np.ndarray]]) -> None:
        self.examples = iter(examples)

    def get_next(self) -> dict[str, np.ndarray] | None:
        return next(self.examples, None)


def quantise(path: Path, examples: list[dict[str, np.ndarray]] | None = None, only: str = "") -> None:
    """To int8, in place: matrix products always, and convolutions if there are `examples` to find their ranges with.

    `only` is a pattern for the names of the convolutional layers to convert.
    Without `reduce_range`, sums saturate on processors that lack VNNI.
    """
    if examples:
        quantization.quant_pre_process(path, path, skip_symbolic_shape=True)
        quantization.quantize_static(
            path,
            path,
            _Examples(examples),
            quant_format=quantization.QuantFormat.QOperator,
            activation_type=quantization.QuantType.QUInt8,
            op_types_to_quantize=["Conv", "Relu", "LeakyRelu", "Add", "Pad"],
            nodes_to_exclude=_spared(path, only),
            per_channel=True,
            reduce_range=True,
        )
    quantization.quantize_dynamic(path, path, ["MatMul", "LSTM"], per_channel=True, reduce_range=True)


def _spared(path: Path, only: str) -> list[str]:
    nodes = list(onnx.load(path).graph.node)
    last = max(index for index, node in enumerate(nodes) if node.op_type == "Conv")
    return [node.name for index, node in enumerate(nodes) if index > last or not re.search(only, node.name)]
