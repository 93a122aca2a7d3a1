"""A progress bar on standard error, which clears itself."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from pegwise.cli.output import open_console


class Bar:
    def __init__(self, progress: Progress, label: str) -> None:
        self._progress, self._task = progress, progress.add_task(label, total=None)

    def begin(self, label: str) -> None:
        self._progress.reset(self._task, total=1, description=label)

    def reach(self, share: float) -> None:
        self._progress.update(self._task, completed=share)


@contextmanager
def progress_bar(label: str) -> Iterator[Bar]:
    console = open_console(aside=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        yield Bar(progress, label)
