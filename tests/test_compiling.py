"""The compiled code's cache: cold, warm, and with nowhere to write."""

import subprocess
import sys

from helpers import environment

PROBE = """
from numba.core import event
from pegwise import Rules, advise, Board
with event.install_recorder("numba:run_pass") as passes:
    assert len(advise(Board(Rules(3, 3)), "knuth").guess) == 3
print("compiled" if passes.buffer else "loaded")
"""


def probe(home, cache):
    variables = environment(home, NUMBA_CACHE_DIR=str(cache))
    return subprocess.run([sys.executable, "-c", PROBE], env=variables, capture_output=True, text=True, check=True)


def test_the_second_run_compiles_nothing(home, tmp_path):
    assert [probe(home, tmp_path / "cache").stdout.strip() for _ in range(2)] == ["compiled", "loaded"]


def test_it_works_with_nowhere_to_keep_the_code(home, tmp_path):
    (tmp_path / "file").touch()
    done = probe(home, tmp_path / "file" / "cache")
    assert (done.stdout.strip(), done.stderr) == ("compiled", "")
