"""ONNX Runtime sessions for the shipped models."""

import os
from functools import cache
from pathlib import Path

import onnxruntime

from yomitori.ml.alphabet import MODELS


def model_path(name: str) -> Path:
    """A file in YOMITORI_MODELS takes the place of the shipped one, which is how a new export is tried out."""
    candidate = Path(os.environ.get("YOMITORI_MODELS", MODELS)) / name
    return candidate if candidate.exists() else MODELS / name


@cache
def session(name: str) -> onnxruntime.InferenceSession:
    """Made on first use, and so after a server has forked. A line is too small to share between threads."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every length of line that it has seen
    return onnxruntime.InferenceSession(
        model_path(f"{name}.onnx"),
        options,
        providers=["CPUExecutionProvider"],
        disabled_optimizers=["SkipLayerNormFusion"],  # slower than the two steps that it joins
    )
