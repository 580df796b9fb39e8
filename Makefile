PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
export MLFLOW_DISABLE_TELEMETRY := true
export HF_HUB_DISABLE_TELEMETRY := 1
export ORT_DISABLE_TELEMETRY := 1
# Container images often set it, and each of the thousands of workers in the tests would then compile our source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install demo test test-quick test-services test-gpu lint MLproject

install: .venv/.installed

.venv/.installed: pyproject.toml constraints.txt
	test -x .venv/bin/python || $(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --constraint constraints.txt --editable '.[dev,onnxruntime,speech,slurm]'
	@# For its test. It asks for torchvision, which would replace torch.
	.venv/bin/python -m pip install --quiet --no-deps openpoints==0.1.2
	touch $@

demo: install
	.venv/bin/mlflow run . -e inference -P quant=none -P tag=baseline
	.venv/bin/mlflow run . -e inference -P quant=4bit
	.venv/bin/benchtrack compare --baseline baseline

# One process more than two cores, since tests also wait for servers, locks and planted delays.
PYTEST = .venv/bin/python -m pytest --numprocesses 3 --dist worksteal

test: install
	$(PYTEST) -m "not services" $(ARGS)

test-quick: install
	$(PYTEST) -m "not services and not slow" $(ARGS)

test-services: install
	$(PYTEST) -m services $(ARGS)

# In the active environment when there is no .venv, since that is where a GPU's torch usually is.
test-gpu:
	PYTHONPATH="$(CURDIR)/src$${PYTHONPATH:+:$$PYTHONPATH}" $(PYTHON) benchmarks/gpu.py $(ARGS)

lint: install
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports

MLproject: install
	.venv/bin/python -m benchtrack.cli.mlproject > MLproject.new
	mv MLproject.new MLproject
