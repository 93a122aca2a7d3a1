"""Writing the site in place of an earlier build. Files that no build wrote are never touched."""

import shutil
from pathlib import Path

from build_site.layout import SERVICE_WORKER, VERSIONED
from build_site.packing import Files
from build_site.programs import BuildError


def check_folder(folder: Path) -> None:
    if folder.is_file():
        raise BuildError(f"{folder} is a file. Name a folder.")
    in_use = any(not entry.name.startswith(".") for entry in folder.glob("*"))
    if in_use and not ((folder / SERVICE_WORKER).exists() and _versions_in(folder)):
        raise BuildError(f"{folder} holds other files. Choose an empty folder, or one with an earlier build.")


def write_folder(folder: Path, files: Files) -> None:
    """In the order given, so that a host which serves the folder never offers a page before its files."""
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)
    current = {name.partition("/")[0] for name in files}
    for version in _versions_in(folder):
        if version.name not in current:
            shutil.rmtree(version)


def _versions_in(folder: Path) -> list[Path]:
    return [entry for entry in folder.iterdir() if VERSIONED.fullmatch(entry.name)]
