"""Where the machine code is kept, in files that show any damage."""

import hashlib
import os
import shutil
import sys
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

UNUSED_SECONDS = 30 * 24 * 60 * 60
_DIGITS = 16
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def root() -> Path:
    return Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("pegwise", appauthor=False))


def build_name() -> str:
    """The name of this build's folder. It changes with the engine's source, Python, Numba and Numba's settings."""
    engine, numba = Path(__file__).parent, find_spec("numba")
    sources = [*sorted(engine.glob("*.py")), engine.parent / "packed.py"]
    if numba and numba.origin:
        # Much quicker than importing importlib.metadata.
        sources += Path(numba.origin).parent.glob("_version.py")
    settings = {name: value for name, value in os.environ.items() if name.startswith("NUMBA_")}
    settings.pop("NUMBA_CACHE_DIR", None)
    return "engine-" + digest(sys.version, sorted(settings.items()), [source.read_bytes() for source in sources])


def digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:_DIGITS]


def read(path: Path) -> bytes | None:
    """None unless the file is just as `write` left it."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, contents = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return contents if checksum == _checksum(path, contents) else None


def write(path: Path, contents: bytes) -> None:
    """Other processes see all of it or none. Failing to write only costs the next run some time."""
    partial = path.with_name(f"{os.urandom(8).hex()}.partial")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(_checksum(path, contents) + contents)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def clear_unused(beside: Path) -> None:
    """Mark one folder as in use, and delete others that have long gone unused. Installations may share the root."""
    with suppress(OSError):
        os.utime(beside)
    for folder in beside.parent.glob("engine-" + "[0-9a-f]" * _DIGITS):
        with suppress(OSError):
            if folder != beside and time.time() - folder.stat().st_mtime > UNUSED_SECONDS:
                shutil.rmtree(folder)


def _checksum(path: Path, contents: bytes) -> bytes:
    """With the name, so that one file's contents cannot pass for another's."""
    return hashlib.sha256(os.fsencode(path.name) + contents).digest()
