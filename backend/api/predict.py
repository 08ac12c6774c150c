"""/api/predict: one line, read three ways, with the reasons and the text's round trip through the codec."""

import json
import time
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

import cv2
from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel, Field

from yomitori.api.compression import Compression
from yomitori.api.compression_service import round_trip
from yomitori.api.errors import Failure
from yomitori.api.reading_options import ReadingOptions
from yomitori.api.uploads import takes_upload
from yomitori.codec.modes import Mode
from yomitori.errors import InputError
from yomitori.ml.crop import crop_of
from yomitori.ml.image import load_image
from yomitori.ml.reading import read_crop
from yomitori.ml.strip import Pixels
from yomitori.results import Char, Direction, Peak, Quad, Readings, Segment, Window

blueprint = APIBlueprint("predict", __name__, url_prefix="/api")

AS_TEXT: dict[int | str, Any] = {200: {"content": {"text/plain": {"schema": {"type": "string"}}}}}


class PredictOptions(ReadingOptions):
    quad: str = Field("", description="JSON: four [x, y] corners, clockwise from the text's top left.")
    mode: Mode = Field("auto", description="How to compress the text.")
    format: Literal["json", "text"] = "json"


class CropRead(BaseModel):
    quad: Quad
    width: int
    height: int


class Prediction(BaseModel):
    text: str
    confidence: float = Field(description="The chance that the whole text is right.")
    direction: Direction
    quad: Quad
    chars: list[Char]
    warnings: list[str] = Field(description="Codes: `several_lines`.")
    crop: CropRead = Field(description="The rectified crop that was read: the line as found inside the one sent.")
    windows: list[Window]
    peaks: list[Peak]
    segments: list[Segment]
    readings: Readings
    original: str = Field(description="A PNG data URL of the crop as the reader takes it: grey, 32 pixels thick.")
    denoised: str = Field(description="The same after the denoiser.")
    compression: Compression | Failure = Field(description="A failure only if a separate service does not answer.")
    timings_ms: dict[str, float]


@blueprint.post("/predict")
@blueprint.output(Prediction)
@blueprint.doc(responses=AS_TEXT)
@takes_upload(PredictOptions)
def predict(image: bytes, options: PredictOptions) -> Response:
    """Read one line of text."""
    settings = options.settings()
    timings: dict[str, float] = {}
    with _timed(timings, "load"):
        crop = crop_of(load_image(image), _parse_quad(options.quad))
    with _timed(timings, "read"):
        reading = read_crop(crop, settings)
        line = reading.line
    if options.format == "text":
        return Response(line.text + "\n", mimetype="text/plain")
    with _timed(timings, "explain"):
        why = reading.explain()
    with _timed(timings, "compress"):
        compression = round_trip(line.text, options.mode)
    reply = Prediction(
        text=line.text,
        confidence=line.confidence,
        direction=line.direction,
        quad=line.quad,
        chars=line.chars,
        warnings=line.warnings,
        crop=CropRead(quad=line.quad, width=reading.crop.width, height=reading.crop.height),
        windows=why.windows,
        peaks=why.peaks,
        segments=why.segments,
        readings=why.readings,
        original=_data_url(why.original),
        denoised=_data_url(why.denoised),
        compression=compression,
        timings_ms=timings | {"total": round(sum(timings.values()), 2)},
    )
    return Response(reply.model_dump_json(), mimetype="application/json")


def _parse_quad(text: str) -> Any:
    if not text:
        return None
    try:
        return json.loads(text) or []  # null is a malformed quad, not a missing one
    except ValueError, RecursionError:
        raise InputError("bad_quad", "`quad` is not JSON. It looks like [[0,0],[90,0],[90,30],[0,30]].") from None


def _data_url(picture: Pixels) -> str:
    return "data:image/png;base64," + b64encode(cv2.imencode(".png", picture)[1]).decode()


@contextmanager
def _timed(timings: dict[str, float], stage: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    timings[stage] = round((time.perf_counter() - start) * 1000, 2)
