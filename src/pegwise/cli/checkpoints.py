"""The checkpoint that `solve` keeps in the data folder, when it is not given a file."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pegwise.cli.files import check_writable
from pegwise.cli.render.console import complain
from pegwise.game import Code, PegwiseError, Rules
from pegwise.store.database import home_folder


def own_checkpoint(
    rules: Rules, strategy: str, opener: Code | None, max_guesses: int | None, width: int | None, *, consistent: bool
) -> Path | None:
    """Each job has a file of its own. With nowhere to write, the search goes on without."""
    job = (replace(rules, rows=1), strategy, opener, max_guesses, width)
    # The two options are named only when they are on, so that release 1.0's checkpoints are found.
    described = repr((*job, "consistent") if consistent else job).replace(", exact_clues=False", "")
    path = home_folder() / "checkpoints" / f"{hashlib.sha256(described.encode()).hexdigest()[:16]}.jsonl"
    with suppress(OSError, PegwiseError):
        path.parent.mkdir(parents=True, exist_ok=True)
        check_writable(str(path))
        return path
    complain(f"Cannot write to {path.parent}, so no checkpoint is kept there.")
    return None


def discard(checkpoint: Path | None) -> None:
    if checkpoint:
        checkpoint.unlink(missing_ok=True)
