PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed

.PHONY: test demo generate verify bench

test: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -n 2 --dist worksteal

demo: $(READY)
	@$(BIN)/python derive/scripts/demo.py

# ONLY names families or functions of the catalog: make generate ONLY="ratios beta_cdf"
generate: $(READY)
	$(BIN)/python -m gammakit.catalog generate $(ONLY)

# POINTS replaces the catalog's count for each function: make verify ONLY=poch POINTS=20000
verify: $(READY)
	$(BIN)/python -m gammakit.catalog measure $(ONLY) $(if $(POINTS),--points $(POINTS))
	$(if $(ONLY),,$(BIN)/pytest -n 2 --dist worksteal -m sweep)

bench: export OPENBLAS_NUM_THREADS = 1
bench: $(READY)
	$(BIN)/python tests/benchmarks/evaluators.py
	$(BIN)/python tests/benchmarks/toolkit.py
	$(BIN)/python tests/benchmarks/derivations.py

$(READY): pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
