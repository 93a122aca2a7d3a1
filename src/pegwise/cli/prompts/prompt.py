"""Reading moves, from a keyboard or a pipe."""

import os
import sys
from contextlib import suppress
from getpass import getpass

from pegwise.cli.render.live import LiveScreen
from pegwise.game import NotationError, PegwiseError, RuleError
from pegwise.game.words import quoted
from pegwise.notation.files import arriving_lines

MAX_TYPED_LINE = 4096
YES = ("y", "yes")
HELP = ("help", "?")


class Prompt:
    """One move a line. `ask` raises EOFError when the input ends or the player types quit."""

    def __init__(self) -> None:
        self.interactive = sys.stdin.isatty()
        self.lines = 0
        self._piped = arriving_lines(lambda size: os.read(sys.stdin.fileno(), size))
        if self.interactive:
            # Gives `input` line editing and history, where the platform has it.
            with suppress(ImportError):
                import readline  # noqa: F401

    def ask(self, question: str, *, unseen: bool = False) -> str:
        """The next line that holds more than a comment, without its comment."""
        while not (line := self.ask_verbatim(question, unseen=unseen).partition("#")[0].strip()):
            pass
        return line

    def ask_verbatim(self, question: str, *, unseen: bool = False) -> str:
        line = self._read(question, unseen).strip()
        if line.partition("#")[0].strip().lower() in ("quit", "exit"):
            raise EOFError
        return line

    def agrees(self, question: str) -> bool:
        """A pipe is never asked."""
        with suppress(EOFError):
            return self.interactive and self._read(question, unseen=False).strip().lower() in YES
        return False

    def wait(self, message: str) -> str:
        """Returns whatever was typed before Enter."""
        return self._read(message, unseen=False) if self.interactive else ""

    def _read(self, question: str, unseen: bool) -> str:
        if not self.interactive:
            self.lines += 1
            try:
                return next(self._piped)[:MAX_TYPED_LINE]
            except StopIteration:
                raise EOFError from None
            except NotationError as error:
                # This is no faulty move, to be typed again. It ends the command.
                raise PegwiseError(str(error)) from error
        if unseen:
            return getpass(question)
        if sys.stdout.isatty():
            return input(question)
        print(question, end="", file=sys.stderr, flush=True)
        return input()


class LivePrompt(Prompt):
    """Asks under a redrawn board. A message lasts until the next answer."""

    def __init__(self, screen: LiveScreen) -> None:
        super().__init__()
        self.screen = screen

    def ask_verbatim(self, question: str, *, unseen: bool = False) -> str:
        try:
            while True:
                self.screen.draw(question)
                line = super().ask_verbatim(question, unseen=unseen)
                if not line:
                    self.screen.turn_page()
                elif line.lower() == "counter" and self.screen.counter_can_be_switched:
                    self.screen.counter = not self.screen.counter
                else:
                    return line
        finally:
            self.screen.clear_message()

    def read_on(self, question: str) -> str:
        """Enter alone turns the pages of the message, and after the last it is the answer."""
        try:
            while True:
                self.screen.draw(question)
                line = super().ask_verbatim(question)
                if line or self.screen.on_the_last_page:
                    return line
                self.screen.turn_page()
        finally:
            self.screen.clear_message()

    def agrees(self, question: str) -> bool:
        """Another question may follow, so quit and Ctrl-D raise EOFError here too."""
        self.screen.draw(question, paged=False)
        return super().ask_verbatim(question).lower() in YES

    def wait(self, message: str) -> str:
        """Typing is not shown, as the next maker may be too quick with their code."""
        try:
            self.screen.draw(message, paged=False)
            return super().ask_verbatim(message, unseen=True)
        finally:
            self.screen.clear_message()


def chosen(text: str, count: int, noun: str) -> int:
    """The index of something in a list that was shown numbered from 1."""
    if text not in map(str, range(1, count + 1)):
        raise RuleError(f"There is no {noun} {quoted(text)}.")
    return int(text) - 1
