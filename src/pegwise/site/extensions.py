"""Finds the libraries' compiled modules. Their packages are in a zip, where Python does not look for those."""

from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

FOLDER = Path("/extensions")
"""The worker has put each module here, under its full name."""


class ExtensionFinder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        file = FOLDER / f"{name}.so"
        return spec_from_file_location(name, file) if file.exists() else None
