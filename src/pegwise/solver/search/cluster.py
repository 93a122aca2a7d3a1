"""A Dask cluster as a search's workers. The scheduler reruns the work of one that dies."""

import logging
import math
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from threading import Event, Thread
from typing import Any

import numpy as np

from pegwise.game import PegwiseError
from pegwise.solver.search.subproblem import Solution, Subproblem, settle
from pegwise.solver.search.workers import POLL_SECONDS, Workers

ANSWER_SECONDS = 10
ROLL_CALL_SECONDS = 1
_log = logging.getLogger(__name__)


class ClusterError(PegwiseError):
    """The cluster cannot do the work. What it has done so far is in the checkpoint."""


class _Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self.client, self.address, self.executor = client, address, client.get_executor(pure=False)
        self.threads: dict[str, int] = {}
        self.counted_at, self.said_to_be_waiting = -math.inf, False

    def capacity(self) -> int:
        if time.monotonic() > self.counted_at + ROLL_CALL_SECONDS:
            self.call_the_roll()
        return sum(self.threads.values())

    def submit(self, problem: Subproblem) -> Future[Solution]:
        future: Future[Solution] = self.executor.submit(_settle_while_wanted, problem, _our_version())
        return future

    def check_scheduler(self) -> None:
        """It unpacks each task, so it needs Pegwise too."""
        try:
            answer = self._ask(self.client.run_on_scheduler, version, "pegwise")
        except PackageNotFoundError:
            answer = None
        _check_version(f"The Dask scheduler at {self.address}", answer, _our_version())

    def call_the_roll(self) -> None:
        """Count the workers' threads, and check those that are new."""
        threads = self._ask(self.client.nthreads, callback_timeout=ANSWER_SECONDS)
        if new := [worker for worker in threads if worker not in self.threads]:
            answers = self._ask(self.client.run, version, "pegwise", workers=new, on_error="return")
            for worker, answer in answers.items():
                # One that has just gone is no fault: the next roll call misses it.
                if not isinstance(answer, OSError):
                    _check_version(f"The Dask worker at {worker}", answer, _our_version())
        if not threads and not self.said_to_be_waiting:
            _log.warning(
                "The Dask scheduler has no workers, so the search waits. Start one: dask worker %s", self.address
            )
        self.threads, self.counted_at, self.said_to_be_waiting = threads, time.monotonic(), not threads

    def _ask(self, question: Callable[..., Any], *arguments: object, **options: object) -> Any:
        with suppress(OSError, CancelledError):
            if self.client.status == "running":
                return question(*arguments, **options)
        raise ClusterError(f"The Dask scheduler at {self.address} has stopped answering. Start it again.")


@cache
def _our_version() -> str:
    return version("pegwise")


def _check_version(who: str, answer: object, wanted: str) -> None:
    if answer != wanted:
        has = f"has Pegwise {answer}" if isinstance(answer, str) else "does not have Pegwise"
        raise ClusterError(f"{who} {has}. Install Pegwise {wanted} there.")


def _settle_while_wanted(problem: Subproblem, wanted_version: str) -> Solution:
    """Dask cannot stop a running task, but it does mark one whose client has gone, however that came about."""
    from distributed import get_worker

    worker, stop, done = get_worker(), np.zeros(1, np.int64), Event()
    # A worker may be given a task before its first roll call.
    _check_version(f"The Dask worker at {worker.address}", _our_version(), wanted_version)
    task = worker.state.tasks[worker.get_current_task()]

    def watch() -> None:
        while not done.wait(POLL_SECONDS):
            if task.state == "cancelled" or worker.status.name in ("closing", "closed"):
                stop[0] = 1

    Thread(target=watch, daemon=True).start()
    try:
        return settle(problem.on_one_of(worker.state.nthreads), stop)
    finally:
        done.set()


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError as error:
        raise PegwiseError('--scheduler needs Dask. In the Pegwise folder, run: pip install ".[cluster]"') from error
    try:
        client = Client(address, timeout=ANSWER_SECONDS)
    except (OSError, ValueError) as error:
        raise PegwiseError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        workers = _Cluster(client, address)
        workers.check_scheduler()
        try:
            yield workers
        except PegwiseError:
            raise
        except Exception as error:
            # A task's own error seldom names the cause.
            workers.call_the_roll()
            raise ClusterError(f"The search failed with {type(error).__name__}: {error}") from error
