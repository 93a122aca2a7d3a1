"""The site's Python: three zips, trimmed and compiled, and Pyodide to run them."""

import io
import json
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pegwise
from build_site import unused
from build_site.programs import run

Files = dict[str, bytes]
# Some hosts do not know that .mjs is JavaScript.
PYODIDE_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


@dataclass(frozen=True)
class Packed:
    runtime: Files
    """All that is not ours."""
    extensions: list[str]
    """The names of the compiled modules. Each is in `runtime`, with .wasm added, which hosts compress."""
    pegwise: bytes
    lock: dict[str, object]
    """Pyodide's list of packages, emptied."""


def pack(pyodide: Path, wheels: list[Path], work: Path) -> Packed:
    package = Path(pegwise.__file__).parent
    libraries = _without(unused.LIBRARIES, _unzipped(*wheels))
    compiled_modules = [name for name in libraries if name.endswith(".so")]
    extensions = {name.partition(".")[0].replace("/", "."): libraries.pop(name) for name in compiled_modules}
    sources = {
        "python_stdlib.zip": _without(unused.STANDARD_LIBRARY, _unzipped(pyodide / "python_stdlib.zip")),
        "libraries.zip": libraries,
        "pegwise.zip": _without(unused.PEGWISE, files_under(package, "pegwise/")),
    }
    for name, files in sources.items():
        (work / name).write_bytes(_zipped(files))
    compiler = Path(__file__).with_name("compile.mjs")
    run("compile the Python", "node", compiler, pyodide, *(work / name for name in sources))
    compiled = {name: _zipped(_unzipped(work / name)) for name in sources}
    ours = compiled.pop("pegwise.zip")
    runtime = {served: (pyodide / name).read_bytes() for name, served in PYODIDE_FILES.items()}
    runtime |= {f"{module}.wasm": contents for module, contents in extensions.items()}
    about = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    return Packed(runtime | compiled, sorted(extensions), ours, {"info": about, "packages": {}})


def files_under(folder: Path, prefix: str = "") -> Files:
    found = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def _without(patterns: list[str], files: Files) -> Files:
    return {name: contents for name, contents in files.items() if not unused.is_among(name, patterns)}


def _unzipped(*archives: Path) -> Files:
    files: Files = {}
    for path in archives:
        with ZipFile(path) as archive:
            files |= {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}
    return files


def _zipped(files: Files) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    written = io.BytesIO()
    with ZipFile(written, "w") as archive:
        for name, contents in sorted(files.items()):
            archive.writestr(ZipInfo(name), contents, ZIP_DEFLATED, compresslevel=9)
    return written.getvalue()
