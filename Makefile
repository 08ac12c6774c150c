PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
PORT ?= 8000
# docs/training.md and docs/benchmarks.md say what these two folders hold.
DATA ?= data/train
EVAL ?= data/eval
MINUTES ?= 60
DATASET ?= emnist

INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.lock
PAGE := backend/static/index.html
# Freed buffers are kept for the next step, and oneDNN keeps a plan for every shape of batch.
TRAIN := MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=1000000000 ONEDNN_PRIMITIVE_CACHE_CAPACITY=4096 \
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m training

.PHONY: run test test-training format wheel lock bench
.PHONY: fonts samples language reader locator line-denoiser detector page-denoiser handwriting

run: .venv/run $(PAGE)
	$(BIN)/yomitori serve --port $(PORT)

test: .venv/dev $(PAGE)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy -p yomitori
	$(BIN)/pytest --ignore tests/training
	cd frontend && npm run check && npm test && npm run e2e

test-training: .venv/train
	$(BIN)/mypy -p training -p benchmarks
	$(BIN)/pytest tests/training

format: .venv/dev frontend/node_modules
	$(BIN)/ruff check --fix
	$(BIN)/ruff format
	cd frontend && npm run format

wheel: .venv/run
	rm -rf build
	$(BIN)/pip wheel --no-deps --wheel-dir dist .

bench: .venv/bench .venv-peers
	$(BIN)/python -m benchmarks.lines --eval $(EVAL)
	$(BIN)/python -m benchmarks.reader --eval $(EVAL) --data $(DATA)
	$(BIN)/python -m benchmarks.noise --eval $(EVAL)
	$(BIN)/python -m benchmarks.pages --eval $(EVAL)
	$(BIN)/python -m benchmarks.denoising --eval $(EVAL) --data $(DATA)
	$(BIN)/python -m benchmarks.handwriting --data $(DATA)
	$(BIN)/python -m benchmarks.compression --eval $(EVAL) --data $(DATA)
	$(BIN)/python -m benchmarks.service --eval $(EVAL)
	$(BIN)/python -m benchmarks.interfaces --data $(DATA)
	$(BIN)/python -m benchmarks.limits

lock:
	$(PYTHON) -m venv --clear .venv-lock
	.venv-lock/bin/pip install --quiet --editable '.[bench,dev,train]'
	.venv-lock/bin/pip freeze --exclude-editable | sed 's/+cpu$$//' | grep -Ev '^(nvidia|cuda|triton)' > requirements.lock

# Environments

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/dev: .venv/run
	$(INSTALL) --editable '.[dev]'
	mkdir -p .venv/typing && ln -sfn ../../backend .venv/typing/yomitori
	touch $@

.venv/train: .venv/dev
	$(INSTALL) --editable '.[train]'
	touch $@

.venv/bench: .venv/train
	$(INSTALL) --editable '.[bench]'
	touch $@

# RapidOCR brings another build of OpenCV.
.venv-peers:
	$(PYTHON) -m venv $@
	$@/bin/pip install --quiet 'rapidocr==3.10.*' onnxruntime

frontend/node_modules: frontend/package-lock.json
	cd frontend && npm ci
	touch $@

$(PAGE): frontend/node_modules $(shell find frontend/src -type f) frontend/index.html
	cd frontend && npm run build

# Training. Running a recipe again resumes it.

fonts: .venv/train
	$(TRAIN).fonts data/fonts

samples: fonts
	$(TRAIN).lines --data $(DATA) runs/samples
	$(TRAIN).pages --data $(DATA) runs/samples/pages.png

language: .venv/train
	$(TRAIN).language --data $(DATA)

reader: fonts
	$(TRAIN).reader.train --data $(DATA) --minutes $(MINUTES)
	$(TRAIN).reader.export --data $(DATA)
	$(TRAIN).decoding --data $(DATA)
	$(TRAIN).curves runs/reader.pt

locator: fonts
	$(TRAIN).locator --data $(DATA) --minutes $(MINUTES)
	$(TRAIN).curves runs/locator.pt

line-denoiser: fonts
	$(TRAIN).denoiser --data $(DATA) --minutes $(MINUTES)
	$(TRAIN).curves runs/line-denoiser.pt

detector: fonts
	$(TRAIN).detector.train --data $(DATA) --minutes $(MINUTES)
	$(TRAIN).detector.export --data $(DATA) runs/detector.pt
	$(TRAIN).curves runs/detector.pt

page-denoiser: fonts
	$(TRAIN).page_denoiser.train --data $(DATA) --minutes $(MINUTES)

handwriting: .venv/train
	$(TRAIN).handwriting.train --data $(DATA) --minutes $(MINUTES) --dataset $(DATASET)
