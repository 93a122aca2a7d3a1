"""Whether the engine has been compiled, found out without loading Numba, and compiling it out of the player's way."""

import hashlib
import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

# A compiler that has not finished in this time was killed, or failed, and another may try.
LONGEST_COMPILE_SECONDS = 300
_compilers: list[subprocess.Popen[bytes]] = []


def is_loaded() -> bool:
    return "pegwise.solver.advice.compiled.backend" in sys.modules


def is_compiled() -> bool:
    return any(_cache_root().glob(f"engine-*/ready-{_build()}"))


def mark_compiled(folder: Path) -> None:
    """The mark lies beside the machine code, so that deleting the one deletes the other."""
    with suppress(OSError):
        (folder / f"ready-{_build()}").touch()
        _start_mark().unlink(missing_ok=True)


def can_keep_code() -> bool:
    with suppress(OSError):
        _cache_root().mkdir(parents=True, exist_ok=True)
        return os.access(_cache_root(), os.W_OK)
    return False


def start_compiling() -> None:
    """In a process that finishes even if this one does not, unless some Pegwise has started that already."""
    _compilers[:] = [compiler for compiler in _compilers if compiler.poll() is None]
    if _compilers or not can_keep_code():
        return
    with suppress(OSError):
        mark = _start_mark()
        if mark.exists() and abs(time.time() - mark.stat().st_mtime) < LONGEST_COMPILE_SECONDS:
            return
        mark.touch()
        # -P keeps the player's own folder out of the import path.
        command, nowhere = [sys.executable, "-P", "-m", "pegwise.solver.advice.compiled"], subprocess.DEVNULL
        _compilers.append(
            subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
        )


def _start_mark() -> Path:
    return _cache_root() / f"compiling-{_build()}"


def _cache_root() -> Path:
    """As in `engine/compiling.py`, which cannot be imported without Numba."""
    return Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("pegwise", appauthor=False))


@cache
def _build() -> str:
    """Changes when Numba would compile again: with Python, with Numba, or with a source's place or date."""
    solver, numba = Path(__file__).parents[2], find_spec("numba")
    sources = [*sorted(solver.glob("engine/*.py")), solver / "space.py"]
    if numba and numba.origin:
        sources.append(Path(numba.origin))
    described = [sys.version, *(f"{source} {source.stat().st_mtime_ns}" for source in sources)]
    return hashlib.sha256(os.fsencode("\n".join(described))).hexdigest()[:16]
