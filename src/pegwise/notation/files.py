"""Files: reading their lines however an editor or a spreadsheet saved them, and replacing one safely."""

import csv
import gzip
import io
import math
import re
import secrets
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from charset_normalizer import from_bytes

from pegwise.game import NotationError

MOST_IN_MEMORY = 16_000_000
_GZIP = b"\x1f\x8b"
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_PIECE = 1 << 16
# How a spreadsheet may save a whole number.
_DECIMAL = re.compile(r"(?:0|[1-9][0-9]*)\.0{1,2}|[0-9]\.[0-9]+[eE]\+?0?[0-7]")
_SPREADSHEET_ERROR = re.compile(r"#(?:n/a|ref!|value!|name\?|div/0!|num!|null!)", re.IGNORECASE)


def size_in_words(limit: int) -> str:
    return f"{limit / 1_000_000:g} MB"


def read_text(source: IO[bytes], limit: int) -> str:
    """The whole text. Reading stops as soon as it passes the limit, in bytes after decompression."""
    with decompressed(source, limit) as file:
        return decode(file.read())


@contextmanager
def decompressed(source: IO[bytes], limit: int) -> Iterator[IO[bytes]]:
    """A copy that can be read more than once, and is no longer gzipped. A large one is kept on the disk."""
    with ExitStack() as copies:
        file = copies.enter_context(_copy_of(source, limit))
        if file.read(2) == _GZIP:
            file.seek(0)
            try:
                file = copies.enter_context(_copy_of(gzip.GzipFile(fileobj=file, mode="rb"), limit))
            except (gzip.BadGzipFile, EOFError, zlib.error) as error:
                raise NotationError("The compressed file is damaged, or has been cut short.") from error
        file.seek(0)
        yield file


@contextmanager
def _copy_of(source: IO[bytes] | gzip.GzipFile, limit: int) -> Iterator[IO[bytes]]:
    with SpooledTemporaryFile(MOST_IN_MEMORY) as copy:
        while piece := source.read(min(_PIECE, limit + 1 - copy.tell())):
            copy.write(piece)
            if copy.tell() > limit:
                raise NotationError(f"The input is larger than the limit of {size_in_words(limit)}.")
        copy.seek(0)
        yield copy


def decode(data: bytes) -> str:
    """The text in UTF-16 or UTF-32 if a byte-order mark says so, or else in UTF-8, or else in Windows-1252."""
    # Rows of signs look like noise to the library. Given one byte to judge and no limit, it takes what decodes.
    text = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, steps=1, chunk_size=1, preemptive_behaviour=False
    ).best()
    if text is None:
        raise NotationError("This is not text that we can read. Save it as CSV or plain text, in UTF-8.")
    return str(text)


def arriving_lines(read: Callable[[int], bytes]) -> Iterator[str]:
    """The lines of a pipe as soon as they have ended, since the writer may be waiting for an answer."""
    data = bytearray()
    while (piece := read(_PIECE)) or data:
        data += piece
        if len(data) > MOST_IN_MEMORY:
            raise NotationError(f"The input is larger than the limit of {size_in_words(MOST_IN_MEMORY)}.")
        if data.endswith(b"\n") or not piece:
            yield from (line for _, line in numbered_lines(decode(bytes(data))))
            data.clear()


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered as an editor shows them, whatever the line ends. DOS ends a file with Ctrl-Z."""
    for number, line in enumerate(io.StringIO(text.rstrip("\x1a\0"), newline=None), 1):
        yield number, line.rstrip("\n")


def cells_of(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    if delimiter == "|":
        line = line.strip().removeprefix("|")
    cells = [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
    return [f"{float(cell):.0f}" if _DECIMAL.fullmatch(cell) and float(cell).is_integer() else cell for cell in cells]


def refuse_spreadsheet_errors(line: str) -> None:
    """They begin with #, and must not pass for comments."""
    if error := _SPREADSHEET_ERROR.search(line):
        raise NotationError(f"A cell holds the spreadsheet error {error[0].upper()}.")


@contextmanager
def file_beside(path: Path) -> Iterator[Path]:
    """An empty file in the same folder, under a name that nothing has. It is gone afterwards."""
    # Not `tempfile`, which on Windows takes a refusal for a name in use, and tries two billion more.
    partial = path.resolve().with_name(f"{secrets.token_hex(8)}.partial")
    partial.touch(exist_ok=False)
    try:
        yield partial
    finally:
        partial.unlink(missing_ok=True)


def replace_file(path: Path, data: bytes) -> None:
    """An existing file is replaced only by a whole new one, which keeps its permissions."""
    with file_beside(path) as partial:
        with partial.open("wb") as file:
            if path.exists():
                shutil.copymode(path, partial)
            file.write(data)
        partial.replace(path.resolve())
