PYTHON ?= python3
BIN := .venv/bin

.PHONY: install run test test-spark lint unit bench lock

install: .venv/.installed

# pip works on one core, so two unpack the locked packages, and a third adds what they couldn't.
# It would also compile much that we never import. A few of the files don't compile.
.venv/.installed: requirements.lock stock-requirements.txt runtime-requirements.txt setup.py pyproject.toml
	$(PYTHON) -m venv .venv
	grep -Eiv '^(ctranslate2|pytorch-crf|setuptools)=' requirements.lock | xargs -P 2 -n 30 $(BIN)/pip install --quiet --no-compile --no-deps || true
	$(BIN)/pip install --quiet --no-compile --constraint requirements.lock --editable '.[dev]'
	$(BIN)/python -m compileall -qq -j 0 -x '/(tests?|testing|pip|playwright|mypy|_inductor|transformers/models|spacy/lang)/' .venv/lib || true
	touch $@

# A data folder beside the checkout is used unless MY_LIBRARY_DATA names another.
run unit bench: export MY_LIBRARY_DATA ?= $(wildcard ../shared/data)

run: install
	@PATH="$(CURDIR)/$(BIN):$$PATH" sh scripts/demo.sh

test: install
	@$(MAKE) --no-print-directory --jobs=2 lint unit

lint:
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

# The test models are too small to gain from a second thread. Many tests start a process, which
# would compile AllenNLP again if it couldn't keep bytecode.
unit:
	OMP_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses=2 --dist=loadfile

# Spark is large, and brings pandas, which other libraries would then import. So it is kept apart.
.venv/spark/.installed: .venv/.installed
	$(BIN)/pip install --quiet --upgrade --constraint requirements.lock --target $(@D) 'pyspark[connect]==4.3.0'
	touch $@

# It needs Java 17 or later.
test-spark: .venv/spark/.installed
	PYTHONPATH=$(CURDIR)/.venv/spark $(BIN)/pytest -m spark tests/sql

bench: install .venv/spark/.installed
	$(BIN)/pip install --quiet --constraint requirements.lock --editable '.[bench]'
	$(BIN)/python -m benchmarks
	PYTHONPATH=$(CURDIR)/.venv/spark $(BIN)/python -m benchmarks ask_spark

# Pins what .venv holds now.
lock:
	$(BIN)/pip list --format=freeze --exclude my_library --exclude pip | sed 's/+cpu$$//' > requirements.lock
