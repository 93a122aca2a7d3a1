"""The site's Python: Pyodide and the libraries are fetched at pinned versions, trimmed, compiled and zipped."""

import io
import json
import sys
import tarfile
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pegwise
from build_site.programs import run

PYODIDE = "314.0.8"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
# MarkupSafe has no wheel for WebAssembly, but each of its wheels holds a plain Python fallback.
ANY_OTHER_PLATFORM = "win_amd64"
REQUIREMENTS = Path(__file__).with_name("libraries.txt")


# What the site never imports, and so leaves out. Each is a pattern for a file's path.
_STANDARD = """
    _pyrepl dbm html/parser http multiprocessing unittest wsgiref xml xmlrpc tomllib
    _markupbase _pydatetime _pyio argparse bdb cmd compileall configparser cProfile difflib doctest fileinput ftplib
    imaplib mailbox modulefinder optparse pdb pickletools plistlib poplib profile pstats pydoc smtplib socketserver
    symtable tarfile trace tracemalloc wave
"""
UNUSED_STANDARD_LIBRARY = [f"{name}[./]*" for name in _STANDARD.split()]

# Not ma: np.unique, np.median and others import it when they are first called.
_NUMPY = "_pyinstaller char conftest core ctypeslib doc f2py fft matlib polynomial random testing"
UNUSED_LIBRARIES = [
    *(f"numpy/{name}[./]*" for name in _NUMPY.split()),
    *("*/tests/*", "*_tests.*", "*.pyi", "*.pxd", "*.pyd", "*.c", "numpy/_core/include/*", "numpy/_core/lib/*"),
    *("*/lapack_lite.*", "*/_simd.*", "pydantic/v1/*", "pydantic/mypy.py", "*.dist-info/RECORD", "*.dist-info/sboms/*"),
    # It has plain Python beside its compiled modules, and reads one small file at a time.
    *("charset_normalizer/*.so", "*__mypyc*"),
]

_OURS = """
    cli server page library evaluation coach/notebook solver/engine solver/search
"""
UNUSED_PEGWISE = ["*/__pycache__/*", *(f"pegwise/{name}[./]*" for name in _OURS.split())]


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


def _fetch_pyodide(work: Path) -> Path:
    """The folder of its files."""
    archive = run("fetch Pyodide", "npm", "pack", "--silent", "--pack-destination", work, f"pyodide@{PYODIDE}").strip()
    with tarfile.open(work / archive) as package:
        package.extractall(work, filter="data")
    return work / "package"


def _fetch_libraries(work: Path) -> list[Path]:
    """Their wheels."""
    wanted = ("--python-version", PYTHON, "--platform", PLATFORM, "--platform", ANY_OTHER_PLATFORM)
    options = ("--quiet", "--no-deps", "--only-binary=:all:", "--dest", work / "wheels")
    run("fetch the libraries", sys.executable, "-m", "pip", "download", *wanted, *options, "-r", REQUIREMENTS)
    return sorted((work / "wheels").iterdir())


def pack(work: Path) -> Packed:
    pyodide, wheels = _fetch_pyodide(work), _fetch_libraries(work)
    package = Path(pegwise.__file__).parent
    libraries = _without(UNUSED_LIBRARIES, _unzipped(*wheels))
    compiled_modules = [name for name in libraries if name.endswith(".so")]
    extensions = {name.partition(".")[0].replace("/", "."): libraries.pop(name) for name in compiled_modules}
    sources = {
        "python_stdlib.zip": _without(UNUSED_STANDARD_LIBRARY, _unzipped(pyodide / "python_stdlib.zip")),
        "libraries.zip": libraries,
        "pegwise.zip": _without(UNUSED_PEGWISE, files_under(package, "pegwise/")),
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
    return {name: contents for name, contents in files.items() if not any(fnmatchcase(name, each) for each in patterns)}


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
