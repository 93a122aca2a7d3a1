"""Searches on a real Dask scheduler and its workers, on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import sysconfig
from contextlib import ExitStack
from pathlib import Path

import pytest
from distributed import Client

from helpers import PEGWISE, environment
from processes import WITH_SIGNALS, started, wait_for_lines, wait_until

pytestmark = pytest.mark.exhaustive
ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
QUICK = ["--strategy", "optimal", "--colours", "9"]
QUICK_TOTAL = 34_666
# One subproblem of this takes far longer than any test waits.
ENDLESS = ["--strategy", "optimal", "--pegs", "6", "--colours", "9"]
FIRST_LINES = 10


class Cluster:
    def __init__(self, stack, folder):
        self.stack, self.folder, self.checkpoint = stack, folder, folder / "checkpoint"

    def _dask(self, program, *arguments, python=(sys.executable,), **variables):
        command = [*python, "-m", f"distributed.cli.dask_{program}", *arguments, *ON_LOOPBACK]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return started(self.stack, command, env=os.environ | variables, cwd=self.folder, **quiet)

    def start_scheduler(self, **install):
        file = self.folder / "scheduler.json"
        file.unlink(missing_ok=True)
        self.scheduler = self._dask("scheduler", "--port", "0", "--scheduler-file", file, **install)
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def add_worker(self, **install):
        return self._dask("worker", self.address, "--nthreads", "1", "--no-nanny", **install)

    def client(self):
        return self.stack.enter_context(Client(self.address, set_as_default=False))

    def search(self, *options):
        command = [*PEGWISE, "solve", "--json", "--scheduler", self.address, "--checkpoint", self.checkpoint, *options]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return started(self.stack, command, env=environment(self.folder / "home"), **pipes)


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:
        yield Cluster(stack, tmp_path)


@pytest.fixture
def without_pegwise(tmp_path):
    """A Python that has every other package."""
    packages = tmp_path / "packages"
    packages.mkdir()
    for package in Path(sysconfig.get_path("purelib")).iterdir():
        if "pegwise" not in package.name:
            (packages / package.name).symlink_to(package)
    return {"python": (sys.executable, "-S"), "PYTHONPATH": str(packages)}


@pytest.fixture
def another_version(tmp_path):
    record = tmp_path / "old" / "pegwise-0.9.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: pegwise\nVersion: 0.9\n")
    return {"PYTHONPATH": os.pathsep.join([str(record.parent), *sys.path])}


def total_of(search):
    output, errors = search.communicate(timeout=240)
    assert search.returncode == 0, errors
    report = json.loads(output)
    assert report["proven"]
    return report["total"]


def complaint_of(search):
    errors = search.communicate(timeout=120)[1]
    assert search.returncode == 2 and "Traceback" not in errors and len(errors) < 600, errors
    return " ".join(errors.split())


def tasks_running(client):
    return sum(client.run(lambda dask_worker: len(dask_worker.active_threads)).values())


def test_a_cluster_that_loses_a_worker_gets_the_same_total(cluster):
    cluster.start_scheduler()
    workers, client = [cluster.add_worker(), cluster.add_worker()], cluster.client()
    client.wait_for_workers(2, timeout=120)
    search = cluster.search(*QUICK)
    wait_for_lines(cluster.checkpoint, FIRST_LINES, search)
    while not all(client.processing().values()):
        assert search.poll() is None
    workers[0].kill()
    assert total_of(search) == QUICK_TOTAL


def test_with_no_workers_it_says_so_and_uses_each_that_joins(cluster):
    cluster.start_scheduler()
    search, client = cluster.search(*ENDLESS), cluster.client()
    said = next(line for line in search.stderr if "Dask" in line)
    assert "has no workers" in said and f"dask worker {cluster.address}" in said
    for count in (1, 2):
        cluster.add_worker()
        wait_until(lambda count=count: tasks_running(client) == count)
    assert search.poll() is None


@WITH_SIGNALS
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_stopping_a_search_frees_the_workers_for_the_next(cluster, stop):
    cluster.start_scheduler()
    cluster.add_worker()
    assert total_of(cluster.search("--strategy", "optimal")) == 5625
    cluster.checkpoint.unlink()
    search, client = cluster.search(*ENDLESS), cluster.client()
    wait_until(lambda: tasks_running(client))
    search.send_signal(signal.Signals[stop])
    errors = search.communicate(timeout=60)[1]
    assert "Traceback" not in errors and ("same command again" in errors) == (stop == "SIGINT")
    wait_until(lambda: not tasks_running(client), seconds=20)
    cluster.checkpoint.unlink()
    assert total_of(cluster.search("--strategy", "optimal")) == 5625


def test_a_scheduler_that_dies_is_named_and_the_search_resumes_on_another(cluster):
    cluster.start_scheduler()
    worker, search = cluster.add_worker(), cluster.search(*QUICK)
    wait_for_lines(cluster.checkpoint, FIRST_LINES, search)
    cluster.scheduler.kill()
    complaint, kept = complaint_of(search), cluster.checkpoint.read_text()
    assert f"scheduler at {cluster.address} has stopped answering" in complaint and "same command again" in complaint
    worker.kill()
    cluster.start_scheduler()
    cluster.add_worker()
    assert total_of(cluster.search(*QUICK, "--resume")) == QUICK_TOTAL
    assert kept.count("\n") >= FIRST_LINES and cluster.checkpoint.read_text().startswith(kept)


def test_an_address_with_no_scheduler_leaves_the_checkpoint_alone(cluster, pegwise):
    pegwise("solve", "--strategy", "optimal", "--checkpoint", cluster.checkpoint)
    kept = cluster.checkpoint.read_text()
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        cluster.address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        assert f"Cannot reach a Dask scheduler at {cluster.address}" in complaint_of(cluster.search(*QUICK))
    assert cluster.checkpoint.read_text() == kept


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize(
    ("install", "fault"), [("without_pegwise", "does not have Pegwise"), ("another_version", "has Pegwise 0.9")]
)
def test_a_worker_with_the_wrong_pegwise_is_named(cluster, request, install, fault, late):
    cluster.start_scheduler()
    client = cluster.client()
    if late:
        cluster.add_worker()
        search = cluster.search(*ENDLESS)
        wait_until(lambda: tasks_running(client))
    cluster.add_worker(**request.getfixturevalue(install))
    if not late:
        client.wait_for_workers(1, timeout=120)
        search = cluster.search(*ENDLESS)
    complaint = complaint_of(search)
    assert "The Dask worker at tcp://127.0.0.1:" in complaint and fault in complaint
    assert cluster.checkpoint.exists()


def test_a_scheduler_without_pegwise_is_named(cluster, without_pegwise):
    cluster.start_scheduler(**without_pegwise)
    assert f"scheduler at {cluster.address} does not have Pegwise" in complaint_of(cluster.search(*QUICK))
