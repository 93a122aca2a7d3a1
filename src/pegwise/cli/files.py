"""Files named on the command line, written games among them. A dash is standard input or output."""

import gzip
import sys
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import typer

from pegwise.cli.render.console import command_line, complain
from pegwise.game import NotationError, PegwiseError, RuleError, Rules
from pegwise.notation.clues.convention import ClueOrder
from pegwise.notation.files import read_text
from pegwise.notation.transcript.offers import Offer, offers_for, options_for
from pegwise.notation.transcript.reader import MAX_TRANSCRIPT_BYTES, Transcript, read_transcript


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


@dataclass(frozen=True)
class GameFile:
    """What a command was given."""

    command: str
    name: str
    rules: Rules
    order: ClueOrder | None
    red_keys: bool
    json: bool
    figures: bool = False

    def read(self) -> Transcript:
        text = read_file(self.name, MAX_TRANSCRIPT_BYTES)
        try:
            transcript = read_transcript(text, self.rules, self.order)
        except (NotationError, RuleError) as error:
            if not (offers := offers_for(text, self.rules, self.order)):
                raise
            # The commands say all that the remedy would.
            complain(error.reason if isinstance(error, NotationError) else str(error))
            self._offer(offers)
            raise typer.Exit(2) from error
        if transcript.remark:
            complain(transcript.remark)
        return transcript

    def given_to(self, command: str) -> str:
        """Another command on the same file, read in the same way."""
        return self._command_line(command, options_for(self.rules, self.order))

    def _offer(self, offers: list[Offer]) -> None:
        complain("It can all be read like this:")
        for offer in offers:
            complain(f"{offer.title}:")
            # Folded, it could not be copied.
            print(f"  {self._command_line(self.command, offer.options)}", file=sys.stderr)

    def _command_line(self, command: str, options: Sequence[str]) -> str:
        name = self.name if self.name.isprintable() else "FILE"
        if name.startswith("-") and name != "-":
            name = f"./{name}"
        flags = [flag for flag, given in (("--red-keys", self.red_keys), ("--json", self.json)) if given]
        return command_line(["pegwise", command, name, *options, *flags])
