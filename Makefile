# Every target makes the virtual environment first, if it is missing or out of date.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST_ARGS ?= -n auto --dist worksteal

.PHONY: run demo test lint constraints

# The real bot when a token is set, in the environment or in .env; otherwise the demo.
run: $(VENV)/.has-demo
	@$(BIN)/turnpost run --or-demo

demo: $(VENV)/.has-demo
	@$(BIN)/turnpost demo

test: $(VENV)/.has-test
	$(BIN)/pytest $(PYTEST_ARGS)

lint: $(VENV)/.has-test $(VENV)/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Moves every pin to the newest release that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/pip install --quiet ".[demo,bench,train,test,lint]"
	build/pins/bin/pip list --format=freeze --exclude turnpost --exclude pip --exclude setuptools > constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Turnpost needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --no-compile --constraint constraints.txt --editable ".[$*]"
	@touch $@
