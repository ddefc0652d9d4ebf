# Needs Python 3.11 or later, npm and make. Everything else is installed into this folder.

PYTHON ?= python3
PROFILE ?= quick
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
KERNEL := hatch_build.py $(wildcard engine/canfield/solver/kernel/*)

.PHONY: site serve test lint setup lock

site: setup
	$(BIN)/canfield build --profile $(PROFILE)

serve: setup
	$(BIN)/canfield serve

test: lint
	$(BIN)/python scripts/devtools/programs.py
	$(BIN)/pytest -q -n 2 --dist loadfile

lint: setup node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npx eslint
	npx tsc
	npx tsc -p tsconfig.worker.json

setup: .venv/.project

# Run after changing the dependencies in pyproject.toml.
lock: | $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header \
		--no-annotate --extra dask --group dev pyproject.toml -o requirements.txt

.tools/bin/uv:
	$(PYTHON) -m pip install --quiet --target .tools uv || \
		{ $(PYTHON) -m venv .tools && .tools/bin/pip install --quiet uv; }

# Python 3.13 if uv can find or fetch it, as it compiles the page's bytecode. Otherwise, the one here.
$(BIN)/python: | $(UV)
	$(UV) venv --quiet --allow-existing || $(UV) venv --quiet --allow-existing --python $(PYTHON)

.venv/.dependencies: requirements.txt | $(BIN)/python $(UV)
	$(UV) pip install --quiet --python $(BIN)/python --compile-bytecode --require-hashes -r requirements.txt
	touch $@

.venv/.project: .venv/.dependencies pyproject.toml $(KERNEL)
	$(UV) pip install --quiet --python $(BIN)/python --no-deps --no-build-isolation --reinstall -e .
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund --loglevel=error
