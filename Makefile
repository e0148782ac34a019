PYTHON ?= python3
BIN := .venv/bin

.PHONY: install run test lock

install: .venv/.installed

.venv/.installed: requirements.lock stock-requirements.txt setup.py pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint requirements.lock --editable '.[dev]'
	touch $@

# A data folder beside the checkout is used unless MY_LIBRARY_DATA names another.
run test: export MY_LIBRARY_DATA ?= $(wildcard ../shared/data)

run: install
	@PATH="$(CURDIR)/$(BIN):$$PATH" sh scripts/demo.sh

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

# Pins what .venv holds now.
lock:
	$(BIN)/pip list --format=freeze --exclude my_library --exclude pip | sed 's/+cpu$$//' > requirements.lock
