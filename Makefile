PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
# Without npm the site has no Run buttons and some tests skip. Both say so.
HAS_NPM := $(shell command -v npm)
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve site test lint bench runtime

serve: runtime
	$(BIN)/mkdocs serve

site: runtime
	$(BIN)/mkdocs build --strict

test: runtime $(if $(HAS_NPM),node_modules/.package-lock.json)
	$(BIN)/pytest -n auto --dist loadgroup -rs

lint: $(READY) node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx biome ci .

bench: runtime
	PYTHONPATH=tests $(BIN)/python -m benchmark $(ARGS)

# The course can be read without it, so a failed download stops nothing.
runtime: $(READY)
	$(if $(HAS_NPM),-$(BIN)/lessonkit runtime)

# uv installs several times as fast as pip. Without bytecode, importing TensorFlow takes twice as long.
$(READY): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; (3, 11, 5) <= sys.version_info < (3, 14) or sys.exit("This needs Python 3.11.5 to 3.13. Name one, as in: make serve PYTHON=python3.13")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint requirements.txt uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --requirement requirements.txt --editable .
	touch $@

node_modules/.package-lock.json: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
