"""RapidOCR's reading of each image named, one a line, on one core. Runs in the peers' own environment."""

import sys
from pathlib import Path

import cv2
from rapidocr import RapidOCR

cv2.setNumThreads(1)
THREADS = {f"EngineConfig.onnxruntime.{kind}_op_num_threads": 1 for kind in ("intra", "inter")}
engine = RapidOCR(params=THREADS | {"Global.log_level": "error", "Global.text_score": 0.0})
for path in map(Path, sys.argv[1:]):
    crop = cv2.imread(str(path))
    if path.stem.endswith("vertical"):  # it reads columns lying on their side
        crop = cv2.rotate(crop, cv2.ROTATE_90_COUNTERCLOCKWISE)
    print("".join(engine(crop, use_det=False, use_cls=False).txts or ()))
