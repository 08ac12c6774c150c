"""Recipes that make the shipped models."""

import yomitori  # noqa: F401  (first, as it turns ONNX Runtime's telemetry off)
