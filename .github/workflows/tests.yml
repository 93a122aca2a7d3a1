# The quick tests on each system, with the oldest and the newest Python that we support. `.ci/run` is the whole check.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --editable ".[dev]"
      - name: Compile the solver once, for all the test processes
        run: python -c "from pegwise.solver.search.solve import warm_up; warm_up()"
      - run: python -m pytest --numprocesses=auto -m "not browser and not slow and not exhaustive" --ignore=tests/browser --ignore=tests/site
