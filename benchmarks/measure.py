"""What the benchmarks share: timing, a real server, and a table."""

import os
import platform
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

PEGWISE = [sys.executable, "-m", "pegwise"]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def percentile(values: Iterable[float], share: float = 0.95) -> float:
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]


def ms(value: float) -> str:
    return f"{value * 1000:.1f} ms" if value < 0.1 else f"{value * 1000:,.0f} ms"


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    megabytes: float


def run(command: Sequence[str], stdin: str = "", cwd: Path | None = None, **variables: str) -> Run:
    """One whole process, with its peak memory."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as source:
        source.write(stdin)
        source.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(
            command, stdin=source, stdout=output, stderr=subprocess.DEVNULL, cwd=cwd, env=os.environ | variables
        )
        usage = os.wait4(process.pid, 0)[2]
        elapsed = time.perf_counter() - start
        output.seek(0)
        return Run(output.read(), elapsed, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


@contextmanager
def server(*options: str, home: Path | None = None) -> Iterator[tuple[str, subprocess.Popen[str]]]:
    """The address and process of a server on loopback."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [*PEGWISE, "serve", "--no-open", "--host", "127.0.0.1", "--port", "0", *options]
        variables = os.environ | {"PEGWISE_HOME": str(home or scratch)}
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield re.findall(r"http://[\d.:]+", process.stdout.readline())[0], process
            finally:
                process.terminate()


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, a row at a time."""
    info = Path("/proc/cpuinfo")
    model = re.findall(r"model name\s*: (.*)", info.read_text()) if info.exists() else []
    print(
        f"\n{model[0] if model else platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n"
    )
    print("|", " | ".join(header), "|\n" + "|---" * len(header) + "|")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
