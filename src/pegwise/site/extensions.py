"""Compiled modules in a zip, where Python's own importer does not look for them."""

import sys
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType
from zipimport import zipimporter


class _Loader(ExtensionFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        # Every file here takes memory.
        Path(self.path).unlink()


class ZippedExtensions:
    def __init__(self, archive: str) -> None:
        self._archive = zipimporter(archive)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        try:
            machine_code = self._archive.get_data(name.replace(".", "/") + EXTENSION_SUFFIXES[0])
        except OSError:
            return None
        unpacked = Path(f"/tmp/{name}.so")
        unpacked.write_bytes(machine_code)
        return spec_from_file_location(name, unpacked, loader=_Loader(name, str(unpacked)))


def import_extensions_from(archive: str) -> None:
    sys.meta_path.append(ZippedExtensions(archive))
