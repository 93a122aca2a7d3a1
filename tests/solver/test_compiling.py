"""The compiled code's cache: cold, warm, damaged, shared, and with nowhere to write.

Compiling the whole engine from cold is left to scripts/check_install.py, since it takes a minute.
"""

import os
import platform
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import ModuleType

import numpy as np
import pytest
from numba import types
from numba.extending import intrinsic

from damage import DAMAGE, zero_the_middle
from helpers import environment
from pegwise.solver.engine import cache_folder, compiling
from pegwise.solver.engine.compiling import compiled, entry
from pegwise.solver.search.solve import warm_up

pytestmark = pytest.mark.exhaustive
PROBE = """
from numba.core import event
from pegwise import Rules, solve
with event.install_recorder("numba:run_pass") as passes:
    assert solve(Rules(), {!r}).total == {}
print("compiled" if passes.buffer else "loaded")
"""
SMALL_PART, WHOLE_ENGINE = PROBE.format("first", 7471), PROBE.format("optimal", 5625)
TINY = """
from pegwise.solver.engine.compiling import entry
@entry
def double(number):
    return 2 * number
{}
print(double({}), "loaded" if double.stats.cache_hits else "compiled")
"""
FAKED_PROCESSOR = """
import llvmlite.binding as llvm
features = llvm.get_host_cpu_features()
features["avx512f"] = {}
llvm.get_host_cpu_features = lambda: features
from pegwise.solver.engine.intrinsics import WORDS
print(WORDS, end=" ")
"""
FROZEN_WIDTH = """
from pegwise.solver.engine.compiling import entry
words = entry(lambda: WORDS)
print(words(), "loaded" if words.stats.cache_hits else "compiled")
"""
ON_POSIX = pytest.mark.skipif(sys.platform == "win32", reason="It uses resource limits and user ids.")


def probe(script, home, status=0, **variables):
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment(home, **variables), capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (status, "")
    return done.stdout.strip()


def test_the_second_run_compiles_nothing(home, tmp_path):
    assert [probe(SMALL_PART, home, NUMBA_CACHE_DIR=str(tmp_path)) for _ in range(2)] == ["compiled", "loaded"]


def test_the_recursive_search_runs_from_the_cache(home):
    warm_up()
    assert probe(WHOLE_ENGINE, home) == "loaded"


def test_it_works_with_nowhere_to_keep_the_code(home, tmp_path):
    (tmp_path / "file").touch()
    assert probe(SMALL_PART, home, NUMBA_CACHE_DIR=str(tmp_path / "file" / "cache")) == "compiled"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty cache for this process."""
    monkeypatch.setattr(compiling, "FOLDER", tmp_path)
    return tmp_path


def run_afresh(function, *arguments):
    """As a new process would."""
    dispatcher = entry(function)
    return dispatcher(*arguments), "loaded" if dispatcher.stats.cache_hits else "compiled"


def double(number):
    return 2 * number


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_code_is_compiled_again_and_the_rest_is_kept(folder, damage):
    run_afresh(double, 21)
    (path,) = folder.iterdir()
    run_afresh(double, 0.25)
    damage(path)
    assert [run_afresh(double, number) for number in (21, 21, 0.25)] == [
        (42, "compiled"),
        (42, "loaded"),
        (0.5, "loaded"),
    ]


def test_whole_code_in_the_wrong_file_is_not_run(folder):
    run_afresh(double, 21), run_afresh(double, 0.25)
    first, second = folder.iterdir()
    first.replace(folder / "aside"), second.replace(first), (folder / "aside").replace(second)
    assert [run_afresh(double, number) for number in (21, 0.25)] == [(42, "compiled"), (0.5, "compiled")]


LIMIT, TABLE, settings = 0, np.zeros(1, np.int64), ModuleType("settings")


def by_a_global(value):
    return lambda: LIMIT


def by_an_array(value):
    return lambda: TABLE[0]


def by_a_module(value):
    return lambda: settings.LIMIT


def by_a_closure(value):
    return lambda: value


def by_a_callee(value):
    callee = compiled(lambda: LIMIT)
    return lambda: callee()


def by_a_default(value):
    callee = compiled(lambda given=value: given)
    return lambda: callee()


def by_a_literal(value):
    return (lambda: 1) if value == 1 else (lambda: 2)


def by_an_intrinsic(value):
    @intrinsic
    def limit(_):
        return types.int64(), lambda context, *_: context.get_constant(types.int64, LIMIT)

    return lambda: limit()


@pytest.mark.parametrize(
    "returning",
    [by_a_global, by_an_array, by_a_module, by_a_closure, by_a_callee, by_a_default, by_a_literal, by_an_intrinsic],
)
def test_code_is_not_shared_where_a_constant_differs(folder, monkeypatch, returning):
    def run_with(value):
        monkeypatch.setitem(globals(), "LIMIT", value)
        TABLE[0] = settings.LIMIT = value
        return run_afresh(returning(value))

    assert [run_with(value) for value in (1, 2, 1, 2)] == [
        (1, "compiled"),
        (2, "compiled"),
        (1, "loaded"),
        (2, "loaded"),
    ]


def test_two_kinds_of_machine_share_generic_code_of_one_width(home, tmp_path):
    shared = {"NUMBA_CACHE_DIR": str(tmp_path), "NUMBA_CPU_NAME": "generic"}
    ran = [probe(FAKED_PROCESSOR.format(is_wide) + FROZEN_WIDTH, home, **shared) for is_wide in (True, False)]
    assert ran == ["4 4 compiled", "4 4 loaded"]


@pytest.mark.parametrize(
    ("is_wide", "variables", "words"),
    [
        (True, {"NUMBA_ENABLE_AVX": "1"}, "8"),
        (False, {}, "4"),
        (True, {"NUMBA_ENABLE_AVX": "0"}, "4"),
        (True, {"NUMBA_CPU_FEATURES": ""}, "4"),
        (False, {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": "+avx2,+avx512f"}, "8"),
    ],
)
@pytest.mark.skipif(platform.machine() not in {"x86_64", "AMD64"}, reason="LLVM complains of foreign features.")
def test_the_width_follows_what_numba_compiles_for(home, is_wide, variables, words):
    assert probe(FAKED_PROCESSOR.format(is_wide), home, **variables) == words


def test_code_for_another_processor_is_not_loaded(folder, monkeypatch):
    run_afresh(double, 21)
    monkeypatch.setattr(compiling, "CPU_FEATURES", ["+another"])
    assert run_afresh(double, 21) == (42, "compiled")


def test_numbas_settings_choose_the_folder_but_its_place_does_not(monkeypatch):
    usual = cache_folder.build_name()
    monkeypatch.setenv("NUMBA_CACHE_DIR", "elsewhere")
    assert cache_folder.build_name() == usual
    monkeypatch.setenv("NUMBA_CPU_NAME", "another")
    assert cache_folder.build_name() != usual


@pytest.fixture
def doubling(home, tmp_path):
    """Runs a tiny function in a process of its own, with its cache in `tmp_path`."""

    def run(number, *, first="", status=0):
        return probe(TINY.format(first, number), home, status, NUMBA_CACHE_DIR=str(tmp_path))

    return run


def test_processes_that_mend_one_cache_at_once_leave_it_whole(doubling, tmp_path):
    doubling(21)
    zero_the_middle(*tmp_path.glob("*/*"))
    with ThreadPoolExecutor(4) as pool:
        assert [said.split()[0] for said in pool.map(doubling, [21, 0.25] * 2)] == ["42", "0.5"] * 2
    assert [doubling(21), doubling(0.25)] == ["42 loaded", "0.5 loaded"] and len(list(tmp_path.glob("*/*"))) == 2


SMALL_DISK = """
import resource, signal, sys
sys.dont_write_bytecode = True
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
"""


@ON_POSIX
def test_a_full_disk_costs_only_time(doubling, tmp_path):
    assert doubling(21, first=SMALL_DISK) == "42 compiled" and not list(tmp_path.glob("*/*"))


@ON_POSIX
def test_a_kill_in_the_middle_of_writing_costs_only_time(doubling, tmp_path):
    doubling(21, first=SMALL_DISK + "signal.signal(signal.SIGXFSZ, signal.SIG_DFL)", status=-signal.SIGXFSZ)
    assert [path.stat().st_size for path in tmp_path.glob("*/*")] == [1000]
    assert [doubling(21), doubling(21)] == ["42 compiled", "42 loaded"]


# Root can write anywhere. The user that it becomes may be unable to read Python, or to reach the folder by its path.
AS_A_READER = """
import os, pathlib
from pegwise.solver.engine import compiling
compiling.compiled(lambda number: 2 * number).compile("(int64,)")
os.chdir(compiling.FOLDER)
compiling.FOLDER = pathlib.Path()
os.geteuid() or os.setuid(65534)
"""


@ON_POSIX
def test_a_read_only_cache_is_used_where_it_is_whole(doubling, tmp_path):
    doubling(21)
    (path,) = tmp_path.glob("*/*")
    doubling(0.25)
    zero_the_middle(path)
    path.parent.chmod(0o555)
    ran = [doubling(number, first=AS_A_READER) for number in (21, 21, 0.25)]
    assert ran == ["42 compiled", "42 compiled", "0.5 loaded"]


def test_only_the_engines_long_unused_folders_are_cleared(tmp_path):
    folders = [tmp_path / f"engine-{name}" for name in ("0" * 16, "1" * 16, "2" * 16, "notes")]
    unused, recent, ours, foreign = folders
    for folder in folders:
        cache_folder.write(folder / "file", b"contents")
    for folder in (unused, foreign, ours):
        os.utime(folder, (0, 0))
    cache_folder.clear_unused(beside=ours)
    assert set(tmp_path.iterdir()) == {recent, foreign, ours} and ours.stat().st_mtime > 0
