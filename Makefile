PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
export MLFLOW_DISABLE_TELEMETRY := true
export HF_HUB_DISABLE_TELEMETRY := 1

.PHONY: install demo test lint MLproject

install: .venv/.installed

.venv/.installed: pyproject.toml constraints.txt
	test -x .venv/bin/python || $(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --constraint constraints.txt --editable '.[dev,speech,slurm]'
	touch $@

demo: install
	.venv/bin/mlflow run . -e inference -P quant=none -P tag=baseline
	.venv/bin/mlflow run . -e inference -P quant=4bit
	.venv/bin/benchtrack compare --baseline baseline

test: install
	.venv/bin/python -m pytest --numprocesses 2

lint: install
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

MLproject: install
	.venv/bin/python -m benchtrack.cli.mlproject > MLproject.new
	mv MLproject.new MLproject
