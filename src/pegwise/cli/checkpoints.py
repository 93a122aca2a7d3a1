"""The checkpoint that `solve` keeps in the data folder, when it is not given a file."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pegwise.cli.files import check_writable
from pegwise.cli.render.console import complain
from pegwise.game import Code, PegwiseError, Rules
from pegwise.notation.rules import stored_rules
from pegwise.store.database import home_folder


def own_checkpoint(
    rules: Rules, strategy: str, opener: Code | None, max_guesses: int | None, width: int | None, *, consistent: bool
) -> Path | None:
    """Each job has a file of its own. With nowhere to write, the search goes on without."""
    # This text names the file, so it must never change.
    fields = ", ".join(f"{name}={value!r}" for name, value in stored_rules(replace(rules, rows=1)).items())
    options = [strategy, opener, max_guesses, width, *(["consistent"] if consistent else [])]
    described = f"(Rules({fields}), {', '.join(map(repr, options))})"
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
