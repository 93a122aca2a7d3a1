"""Where words go. Text is never read as markup, so a player's name is only ever a name."""

import json
import shlex
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Sequence
from dataclasses import asdict, is_dataclass
from typing import TYPE_CHECKING, Any

from pegwise.game.words import printable

if TYPE_CHECKING:
    from rich.console import Console


def open_console(*, aside: bool = False) -> "Console":
    """`aside` writes to standard error, which leaves standard output to the JSON."""
    from rich.console import Console

    return Console(stderr=aside, markup=False, highlight=False, emoji=False)


def at_a_terminal(console: "Console") -> bool:
    """A person types and watches, so the output need not stay as programs know it."""
    watched = sys.stdout.isatty() and console.is_terminal and not (console.stderr or console.is_dumb_terminal)
    return watched and sys.stdin is not None and sys.stdin.isatty()


def complain(message: str) -> None:
    message = "\n".join(map(printable, message.split("\n")))
    if sys.stderr.isatty():
        width = shutil.get_terminal_size().columns
        message = "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in message.splitlines())
    print(message, file=sys.stderr)


def command_line(words: Sequence[str]) -> str:
    """Quoted for this system's shell."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def print_json(value: Any) -> None:
    print(json.dumps(asdict(value) if is_dataclass(value) and not isinstance(value, type) else value))
