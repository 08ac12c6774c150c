"""RapidOCR's lines for each image named, with the processor time it took on one core, as JSON lines.

Runs in the peers' own environment.
"""

import json
import sys
import time

import cv2
from rapidocr import RapidOCR

cv2.setNumThreads(1)
THREADS = {f"EngineConfig.onnxruntime.{kind}_op_num_threads": 1 for kind in ("intra", "inter")}
engine = RapidOCR(params=THREADS | {"Global.log_level": "error"})
engine(sys.argv[1])  # to warm up
for path in sys.argv[1:]:
    photo = cv2.imread(path)
    start = time.process_time()
    result = engine(photo)
    seconds = time.process_time() - start
    found = zip(result.boxes.tolist(), result.txts, strict=True) if result.txts else ()
    print(json.dumps({"seconds": seconds, "lines": [{"quad": quad, "text": text} for quad, text in found]}))
