"""The breakers that the command can be given: a Python function by its name, or any program on a pipe."""

import importlib
import os
import shlex
import signal
import subprocess
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from importlib.util import module_from_spec, spec_from_file_location
from io import TextIOWrapper
from itertools import dropwhile
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from types import ModuleType
from typing import IO

from pegwise.evaluation.games import Breaker, BreakerError, NoGuessError
from pegwise.game import Board, NotationError, PegwiseError
from pegwise.game.words import quoted
from pegwise.notation.files import decode
from pegwise.signals import unwinding_on_signals

Process = subprocess.Popen[bytes]

_MACHINERY = (f"{Path(__file__).parents[2]}{os.sep}", "<frozen ", importlib.__file__)


@contextmanager
def function_named(name: str, copies: int) -> Iterator[Sequence[Breaker]]:
    """What it prints goes to standard error, which leaves standard output to the report."""
    source, _, function = name.rpartition(":")
    if not source or not function.isidentifier():
        raise PegwiseError(
            f"Name the function too, as in mine.py:breaker. To run {name} as a program, use --program COMMAND."
        )
    folder = Path(source).resolve().parent if source.endswith(".py") else Path.cwd()
    with redirect_stdout(sys.stderr), _importing_from(folder):
        try:
            yield [_load(source, function)] * copies
        except BreakerError as error:
            _show_where(error.__cause__)
            raise


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """A breaker can import its neighbours. They are then forgotten, since another's may have the same names."""
    path, loaded = list(sys.path), set(sys.modules)
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path[:] = path
        for name in sys.modules.keys() - loaded:
            top = name.partition(".")[0]
            if top not in loaded and ((folder / top).is_dir() or (folder / f"{top}.py").is_file()):
                del sys.modules[name]


def _load(source: str, function: str) -> Breaker:
    try:
        module = _import(source)
    except (Exception, SystemExit) as error:
        _show_where(error)
        raise PegwiseError(f"Cannot load {source}: {type(error).__name__}: {error}") from error
    breaker: Breaker | None = getattr(module, function, None)
    if not callable(breaker):
        raise PegwiseError(f"{source} has no function named {function}.")
    return breaker


def _import(source: str) -> ModuleType:
    if not source.endswith(".py"):
        return importlib.import_module(source)
    path = Path(source).resolve()
    spec = spec_from_file_location(path.stem, path)
    assert spec and spec.loader
    module = module_from_spec(spec)
    # Pickle and dataclasses look a module up by name, but one named like a library's must not displace it.
    sys.modules.setdefault(path.stem, module)
    spec.loader.exec_module(module)
    return module


def _show_where(error: BaseException | None) -> None:
    """The stack, from the first line that is the breaker's own."""
    if error:
        frames = traceback.extract_tb(error.__traceback__)
        own = dropwhile(lambda frame: frame.filename.startswith(_MACHINERY), frames)
        sys.stderr.write("".join(traceback.format_list(list(own))))


LONGEST_ANSWER = 65_536
SECONDS_TO_EXIT = 2
# Waiting in short steps lets Ctrl-C through on Windows, and does not count time spent suspended.
STEP_SECONDS = 0.05


@contextmanager
def programs_run_by(command: str, seconds: float, copies: int) -> Iterator[Sequence[Breaker]]:
    """Each starts on its first turn, has so many seconds for each, and does not outlive the block."""
    with unwinding_on_signals(), ExitStack() as cleanup:
        programs = [_Program(command, seconds, cleanup) for _ in range(copies)]
        yield programs
        for program in programs:
            program.let_finish()


class _Program:
    """Reading a pipe can block, and so can writing. So a thread does both, while this one keeps the time."""

    def __init__(self, command: str, seconds: float, cleanup: ExitStack) -> None:
        self._command, self._seconds, self._cleanup = command, seconds, cleanup
        self._process: Process | None = None
        self._prompts: SimpleQueue[str | None] = SimpleQueue()
        self._turns_over: SimpleQueue[None] = SimpleQueue()
        self._heard = b""
        self._rows = 0
        """That the rules allowed at the last turn. An illegal answer takes one away."""

    def __call__(self, board: Board) -> str:
        process = self._process or self._start()
        was_illegal, self._rows = board.rules.rows < self._rows, board.rules.rows
        self._prompts.put("illegal" if was_illegal else "{} {}".format(*board.rows[-1].clue) if board.rows else "new")
        in_time = self._wait()
        try:
            heard = decode(self._heard).lstrip()
        except NotationError:
            raise self._fault("wrote bytes that are not text.") from None
        answer, line_end, more = heard.partition("\n")
        if more.strip():
            raise self._fault(
                f"wrote {quoted(answer.strip())} and then {quoted(more.strip().splitlines()[0])}. "
                "It must answer each line with one line. Anything else belongs on standard error."
            )
        if len(self._heard) > LONGEST_ANSWER:
            raise self._fault(f"wrote over {LONGEST_ANSWER:,} bytes, which is too long for a guess.")
        if not line_end or not in_time:
            raise self._fault(self._why_unanswered(process, answer, in_time=in_time))
        return answer.strip()

    def let_finish(self) -> None:
        """Its input ends. It may still have a log to write."""
        self._prompts.put(None)
        if self._process:
            status_within(self._process, SECONDS_TO_EXIT)

    def _start(self) -> Process:
        # This runs after the kill, or the program might add a complaint about its input ending.
        self._cleanup.callback(self._prompts.put, None)
        try:
            self._process = self._cleanup.enter_context(running(self._command))
        except (OSError, ValueError) as error:
            raise self._fault(f"could not be started: {getattr(error, 'strerror', error)}.") from None
        Thread(target=self._converse, args=[self._process], daemon=True).start()
        return self._process

    def _converse(self, process: Process) -> None:
        """A turn is over when a line that is not blank has ended, or the output has, or there is too much of it."""
        assert process.stdin and process.stdout
        with process.stdout as output:
            with process.stdin as prompts:
                while prompt := self._prompts.get():
                    self._heard = b""
                    # If the program has gone, its output will say so.
                    with suppress(OSError):
                        prompts.write(f"{prompt}\n".encode())
                    while self._expects_more() and (piece := output.read(LONGEST_ANSWER)):
                        self._heard += piece
                    self._turns_over.put(None)
            # A farewell must not meet a closed pipe.
            while output.read(LONGEST_ANSWER):
                pass

    def _expects_more(self) -> bool:
        return b"\n" not in self._heard.lstrip() and len(self._heard) <= LONGEST_ANSWER

    def _wait(self) -> bool:
        waited = 0.0
        while waited < self._seconds:
            with suppress(Empty):
                self._turns_over.get(timeout=STEP_SECONDS)
                return True
            waited += STEP_SECONDS
        return False

    def _why_unanswered(self, process: Process, unended: str, *, in_time: bool) -> str:
        status = status_within(process, SECONDS_TO_EXIT if in_time else 0)
        if status is not None and status < 0:
            return f"was ended by signal {-status} ({signal.strsignal(-status)}) before it answered."
        if status is not None:
            return f"exited with status {status} before it answered."
        if in_time:
            return "closed its output before it answered."
        if unended:
            return f"wrote {quoted(unended)}, and did not end the line within {self._seconds:g} s."
        return (
            f"did not answer within {self._seconds:g} s. Does it flush its output after each guess, "
            "as print(guess, flush=True) does? If it is only slow, raise --timeout."
        )

    def _fault(self, what: str) -> NoGuessError:
        return NoGuessError(f'the program "{self._command}" {what}')


SECONDS_FOR_LAST_WORDS = 5
LONGEST_REMARK = 1 << 16


@contextmanager
def running(command: str) -> Iterator[Process]:
    """Its standard input and output are unbuffered pipes, and its standard error is passed on. No shell reads it."""
    if not command.strip():
        raise ValueError("the command is empty")
    arguments = command if sys.platform == "win32" else shlex.split(command)
    pipe = subprocess.PIPE
    process = subprocess.Popen(arguments, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
    remarks = Thread(target=_pass_on, args=[process.stderr], daemon=True)
    try:
        remarks.start()
        yield process
    finally:
        _kill_with_children(process)
        # Only a child that left the group could still hold the pipe open.
        if remarks.is_alive():
            remarks.join(SECONDS_FOR_LAST_WORDS)


def status_within(process: Process, seconds: float) -> int | None:
    with suppress(subprocess.TimeoutExpired):
        return process.wait(seconds)
    return None


def _pass_on(stream: IO[bytes]) -> None:
    """Through `sys.stderr`, where a progress bar can keep out of the way."""
    with TextIOWrapper(stream, "utf-8", errors="replace") as text:
        while line := text.readline(LONGEST_REMARK):
            sys.stderr.write(line.removesuffix("\n") + "\n")


def _kill_with_children(process: Process) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
