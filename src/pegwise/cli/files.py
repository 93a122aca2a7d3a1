"""Files named on the command line, written games among them. A dash is standard input or output."""

import gzip
import sys
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NoReturn

import typer

from pegwise.cli.render.console import command_line, complain
from pegwise.game import NotationError, PegwiseError, Rules
from pegwise.game.rules import TERMINAL
from pegwise.notation.clues.convention import ORDERS, ClueOrder
from pegwise.notation.files import file_beside, read_text, replace_file
from pegwise.notation.transcript.boards import boards_for, options_for
from pegwise.notation.transcript.reader import MAX_TRANSCRIPT_BYTES, Transcript, read_or_ask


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
        with file_beside(Path(name)):
            pass
    except OSError as error:
        raise PegwiseError(f"Cannot write {name}: {error.strerror}.") from error


def write_file(name: str, pieces: Iterable[str]) -> None:
    """Compressed if the name ends in .gz."""
    data = "".join(pieces).encode()
    if name.endswith(".gz"):
        data = gzip.compress(data, mtime=0)
    path = Path(name)
    if name == "-":
        sys.stdout.buffer.write(data)
    elif path.exists() and not path.is_file():
        path.write_bytes(data)
    else:
        replace_file(path, data)


def _word_options(given: Rules) -> list[str]:
    """What the options said of a word game, and its text may not. The player must fill in a long list."""
    options = ["--rows", f"{given.rows}"] if given.words is not None and given.rows != TERMINAL.rows else []
    if given.words:
        options += ["--words", ",".join(given.words) if len(given.words) <= 30 else "LIST"]
    return options


@dataclass
class GameFile:
    """What a command was given. Its rules and its order follow what the player answers."""

    command: str
    name: str
    rules: Rules
    order: ClueOrder | None
    red_keys: bool
    json: bool
    figures: bool = False

    def __post_init__(self) -> None:
        self._word_options = _word_options(self.rules)

    def read(self) -> Transcript:
        """At a terminal, what is not understood is asked about. Otherwise it is refused."""
        text = read_file(self.name, MAX_TRANSCRIPT_BYTES)
        transcript = read_or_ask(text, self.rules, self.order)
        if transcript.questions and (self.json or not (sys.stdin.isatty() and sys.stdout.isatty())):
            self._refuse(text, transcript)
        if transcript.questions:
            from pegwise.cli.prompts.questions import settle

            transcript, self.order = settle(text, transcript, self.order)
        self.rules = transcript.rules
        if transcript.remark:
            complain(transcript.remark)
        return transcript

    def given_to(self, command: str) -> str:
        """Another command on the same file, read in the same way."""
        return self._command_line(command, options_for(self.rules, self.order))

    def _refuse(self, text: str, transcript: Transcript) -> NoReturn:
        question, boards = transcript.questions[0], boards_for(text, self.rules, self.order)
        ways = {offer.title: options_for(offer.rules, self.order) for offer in boards if offer.rules != self.rules}
        if question.orders:
            ways = {ORDERS[order]: options_for(self.rules, order) for order in question.orders}
        elif any(offer.rules == self.rules for offer in boards):
            exact = [offer for offer in boards if offer.rules.scoring is not self.rules.scoring]
            ways = {offer.title: ways[offer.title] for offer in exact}
        # The commands say all that a remedy would.
        complain(
            question.refusal.reason if ways and isinstance(question.refusal, NotationError) else str(question.refusal)
        )
        if not ways and question.guess:
            complain("To be asked what it means, give the file at a terminal, or paste it on the page.")
        for title, options in ways.items():
            complain(f"For this reading: {title}")
            # Folded, it could not be copied.
            print(f"  {self._command_line(self.command, options)}", file=sys.stderr)
        raise typer.Exit(2)

    def _command_line(self, command: str, options: Sequence[str]) -> str:
        name = self.name if self.name.isprintable() else "FILE"
        if name.startswith("-") and name != "-":
            name = f"./{name}"
        flags = [flag for flag, given in (("--red-keys", self.red_keys), ("--json", self.json)) if given]
        return command_line(["pegwise", command, name, *options, *self._word_options, *flags])
