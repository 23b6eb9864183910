PYTHON_NAME := python$(shell cat .python-version)
PYTHON ?= $(PYTHON_NAME)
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
$(READY): requirements.txt pyproject.toml .python-version
	@command -v $(PYTHON) >/dev/null || { echo "This needs $(PYTHON_NAME). If it is not on PATH, add PYTHON=path/to/python"; exit 1; }
	test -x $(BIN)/$(PYTHON_NAME) -a -x $(BIN)/pip || $(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet --constraint requirements.txt uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --requirement requirements.txt --editable .
	touch $@

node_modules/.package-lock.json: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
