"""The solver runs in other processes, so that a hard position never stalls anyone's board."""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from queue import SimpleQueue
from threading import Event, Lock, Thread, Timer
from typing import IO, Any, TypeVar

from pegwise.game import Board, PegwiseError
from pegwise.server.limits import BusyError
from pegwise.solver.advice.adviser import Adviser

T = TypeVar("T")
ASKING = ContextVar("ASKING", default="")
"""The player whose request this is. The adviser cannot say, since its answers are remembered for all players."""
# Only a worker that has hung takes this long.
PATIENCE_SECONDS = 120
SMALL_BOARD = 2_500


class SolverFailedError(Exception):
    """A fault of ours in a worker. Asking again would not help."""


class Worker:
    """One process, started when it is first needed, and again if it dies."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._turns = Turns()
        self._closed = False

    def run(self, job: Callable[[], T]) -> T:
        with self._turns.taken_by(ASKING.get()):
            result: T | Exception = self._ask(job)
        if isinstance(result, Exception):
            raise result
        return result

    def close(self) -> None:
        self._closed = True
        self._end()

    def _ask(self, job: Callable[[], object]) -> Any:
        """A process that dies may have been killed from outside, so the job gets a second one."""
        for _ in range(2):
            if self._closed:
                raise BusyError("The server is stopping.")
            # A ValueError is from a pipe that close() has closed meanwhile.
            with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
                process = self.process = self.process or _start_process()
                return _exchange(process, job)
            self._end()
        raise SolverFailedError("the solver stopped twice before it could answer")

    def _end(self) -> None:
        process, self.process = self.process, None
        if process is not None:
            with suppress(OSError), process:
                process.kill()


class WorkerAdviser(Adviser):
    """Works in two other processes, so that a large board never holds up a classic one."""

    def __init__(self) -> None:
        super().__init__()
        self.quick, self.heavy = Worker(), Worker()

    def run(self, board: Board, work: Callable[[], object]) -> Any:
        return (self.quick if board.rules.guess_count <= SMALL_BOARD else self.heavy).run(work)

    def warm_up(self) -> None:
        with suppress(BusyError, SolverFailedError):
            self.advise(Board())

    def close(self) -> None:
        self.quick.close()
        self.heavy.close()


def _start_process() -> subprocess.Popen[bytes]:
    """It imports from where this process does. -P keeps the current folder out, which multiprocessing cannot do."""
    command = [sys.executable, "-P", "-c", f"from {__name__} import work; work()"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def _exchange(process: subprocess.Popen[bytes], job: Callable[[], object]) -> Any:
    """Send a job and wait for its result. A process that hangs is killed."""
    assert process.stdin and process.stdout
    deadline = Timer(PATIENCE_SECONDS, process.kill)
    deadline.daemon = True
    deadline.start()
    try:
        _send(job, process.stdin)
        return pickle.load(process.stdout)
    finally:
        deadline.cancel()


def _send(value: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def work() -> None:
    """A worker's whole life: jobs come on standard input, and their results leave on standard output."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    # The pipes are moved aside, so that nothing that a library reads or prints can touch them.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
    Thread(target=_receive, args=(incoming, jobs), daemon=True).start()
    while True:
        _send(_result_of(jobs.get()), outgoing)


def _receive(pipe: IO[bytes], jobs: SimpleQueue[Callable[[], object]]) -> None:
    """The pipe closes when the server ends, even if it is killed outright. That ends the worker in mid-job."""
    try:
        while True:
            jobs.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _result_of(job: Callable[[], object]) -> object:
    try:
        return job()
    except PegwiseError as refusal:
        return refusal
    except Exception as bug:
        traceback.print_exc()
        return SolverFailedError(f"{type(bug).__name__} in the solver")


class Turns:
    def __init__(self) -> None:
        self._lock = Lock()
        self._queues: dict[str, deque[Event]] = {}
        """Each player's requests. The first player's first has the turn."""

    @contextmanager
    def taken_by(self, player: str) -> Iterator[None]:
        """Before its turn, a player's next request waits for at most one turn of each other player."""
        mine = Event()
        with self._lock:
            self._queues.setdefault(player, deque()).append(mine)
            self._call_the_next()
        mine.wait()
        try:
            yield
        finally:
            with self._lock:
                queue = self._queues.pop(player)
                queue.popleft()
                if queue:
                    self._queues[player] = queue
                self._call_the_next()

    def _call_the_next(self) -> None:
        if self._queues:
            next(iter(self._queues.values()))[0].set()
