# Every target makes the virtual environment first, if it is missing or out of date.
PYTHON ?= python3
NEWEST := 3.15
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST_ARGS ?= -n auto --dist worksteal
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --no-compile --constraint constraints.txt --editable

.PHONY: run demo model test test-slow lint constraints

# The real bot when a token is set, in the environment or in .env; otherwise the demo, which is only then installed.
run: $(VENV)/.has-bot
	@if $(BIN)/python -m bot.cli.needs_demo; then $(MAKE) --silent $(VENV)/.has-demo; fi
	@$(BIN)/turnpost run --or-demo

demo: $(VENV)/.has-demo
	@$(BIN)/turnpost demo

model: $(VENV)/.has-model
	@$(BIN)/turnpost get-model

test: $(VENV)/.has-test
	$(BIN)/pytest -m "not slow" $(PYTEST_ARGS)

test-slow: $(VENV)/.has-test
	$(BIN)/pytest -m slow $(PYTEST_ARGS)

lint: $(VENV)/.has-test $(VENV)/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Moves every pin to the newest release that pyproject.toml allows. It needs the oldest and the newest Python,
# since a release for one may have no wheel for the other.
constraints: build/pins-3.11.txt build/pins-$(NEWEST).txt
	{ comm -12 $^; \
	  comm -23 $^ | sed 's/$$/; python_version < "$(NEWEST)"/'; \
	  comm -13 $^ | sed 's/$$/; python_version >= "$(NEWEST)"/'; } | sort -f > constraints.txt
	rm $^

build/pins-%.txt:
	python$* -m venv --clear build/pins
	build/pins/bin/pip install --quiet ".[demo,bench,train,test,lint]"
	build/pins/bin/pip list --format=freeze --exclude turnpost --exclude pip --exclude setuptools | sort > $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Turnpost needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-bot: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

$(VENV)/.has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) ".[$*]"
	@touch $@
