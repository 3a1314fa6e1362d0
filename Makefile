PYTHON ?= python3
BENCH ?= host web capacity growth postgres chat start limits
VENV := .venv
BIN := $(VENV)/bin
NODE_BIN := node_modules/.bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint bench soak installed node

run: $(VENV)/.run
	@$(BIN)/wolfmoot serve $(ARGS)

test: $(VENV)/.dev
	@$(BIN)/python -m tests.chromium
	$(BIN)/pytest -n 2 $(ARGS)

lint: $(VENV)/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/protocol_types.py build/protocol.d.ts
	$(NODE_BIN)/tsc
	$(NODE_BIN)/biome check --error-on-warnings

bench: $(VENV)/.dev
	@set -e; for name in $(BENCH); do $(BIN)/python -m benchmarks.$$name $(ARGS); done

soak: $(VENV)/.dev
	@$(BIN)/python -m tests.crash.soak $(ARGS)

installed: $(VENV)/.dev
	@$(BIN)/python -m tests.installed $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Wolfmoot needs Python 3.11 or newer. Name one: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Wolfmoot into $(VENV) ..."
	@$(INSTALL) -e .
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Wolfmoot and its test tools into $(VENV) ..."
	@$(INSTALL) -e '.[dev]'
	@touch $@ $(VENV)/.run

node:
	@command -v npm >/dev/null && \
		node -e 'process.exit(Number(parseInt(process.versions.node) < 18))' 2>/dev/null || \
		{ echo "make lint needs Node.js 18 or newer and npm, to check the browser client."; exit 1; }

node_modules/.installed: package.json package-lock.json | node
	@echo "Installing TypeScript and Biome into node_modules ..."
	@npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@
