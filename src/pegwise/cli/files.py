"""Files named on the command line. A dash is standard input or output."""

import gzip
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO

from pegwise.game import PegwiseError
from pegwise.notation.files import read_text


def open_file(name: str) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb")


def read_file(name: str, limit: int) -> str:
    with open_file(name) as source:
        return read_text(source, limit)


def check_writable(name: str) -> None:
    """So that a long job does not find out at its end."""
    if name == "-" or Path(name).is_char_device() or Path(name).is_fifo():
        return
    if Path(name).is_dir():
        raise PegwiseError(f"Cannot write {name}: it is a folder.")
    try:
        # Not `tempfile`, which on Windows takes a refusal for a name in use, and tries two billion more.
        _partial_of(Path(name)).touch()
        _partial_of(Path(name)).unlink()
    except OSError as error:
        raise PegwiseError(f"Cannot write {name}: {error.strerror}.") from error


def write_file(name: str, pieces: Iterable[str]) -> None:
    """Compressed if the name ends in .gz. An existing file is replaced only by a whole new one."""
    data = "".join(pieces).encode()
    if name.endswith(".gz"):
        data = gzip.compress(data, mtime=0)
    path = Path(name)
    if name == "-":
        sys.stdout.buffer.write(data)
    elif path.exists() and not path.is_file():
        path.write_bytes(data)
    else:
        partial = _partial_of(path)
        try:
            partial.write_bytes(data)
            partial.replace(path.resolve())
        finally:
            partial.unlink(missing_ok=True)


def _partial_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.partial")
