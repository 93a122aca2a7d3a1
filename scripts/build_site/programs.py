"""Running the other programs that a build needs."""

import shutil
import subprocess
from pathlib import Path


class BuildError(Exception):
    """The message says what to do."""


def run(purpose: str, program: str, *arguments: str | Path, folder: Path | None = None) -> str:
    found = shutil.which(program)
    if not found:
        raise BuildError(f"It needs {program} to {purpose}, and none is on your PATH. Install Node.js 20 or later.")
    done = subprocess.run([found, *arguments], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"{Path(program).name} could not {purpose}:\n{done.stderr[-2000:]}")
    return done.stdout
