"""Run by compile.mjs, under Pyodide."""

import py_compile
from pathlib import Path
from zipfile import ZipFile

WITHOUT_DOCSTRINGS = 2


def compile_archive(source: str, target: str) -> None:
    with ZipFile(source) as before, ZipFile(target, "w") as after:
        for name in before.namelist():
            if name.endswith(".py"):
                after.writestr(f"{name}c", _compiled(name, before.read(name)))
            else:
                after.writestr(name, before.read(name))


def _compiled(name: str, text: bytes) -> bytes:
    source, target = Path("/tmp/module.py"), Path("/tmp/module.pyc")
    source.write_bytes(text)
    # With no date in it, the same source gives the same bytes, and browsers keep what they have.
    undated = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(source), str(target), name, True, WITHOUT_DOCSTRINGS, undated)
    return target.read_bytes()
