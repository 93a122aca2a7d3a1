"""Bars: the progress of a long job, and a histogram of guesses."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.text import Text

from pegwise.cli.render.console import complain, open_console
from pegwise.game.drawing import bars

LOG_SECONDS = 30


class ProgressBar:
    def __init__(self, progress: Progress, label: str) -> None:
        self._progress, self._task = progress, progress.add_task(label, total=None)
        self._label, self._logged = label, time.monotonic()

    def begin(self, label: str) -> None:
        self._label, self._logged = label, time.monotonic()
        self._progress.reset(self._task, total=1, description=label)

    def reach(self, share: float, best: int | None = None) -> None:
        label = self._label + (f", best so far {best:,}" if best else "")
        self._progress.update(self._task, completed=share, description=label)
        # A log file has no bar, so it gets a line now and then.
        if self._progress.disable and time.monotonic() > self._logged + LOG_SECONDS:
            self._logged = time.monotonic()
            complain(f"{label}: {share:.0%}")


@contextmanager
def progress_bar(label: str) -> Iterator[ProgressBar]:
    console = open_console(aside=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        yield ProgressBar(progress, label)


def print_histogram(console: Console, counts: Sequence[int], unsolved: int = 0) -> None:
    room = min(40, console.width - len(f"{max([*counts, unsolved]):,}") - 6)
    block = "█" if console.encoding.startswith("utf") else "#"
    for bar in bars(counts, unsolved, room):
        line = Text(bar.line(block))
        line.highlight_regex(f"{block}+", "cyan" if bar.won else "red")
        console.print(line)
