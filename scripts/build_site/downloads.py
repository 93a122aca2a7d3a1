"""Fetching Pyodide and the libraries, at pinned versions."""

import sys
import tarfile
from pathlib import Path

from build_site.programs import run

PYODIDE = "314.0.8"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
# MarkupSafe has no wheel for WebAssembly, but each of its wheels holds a plain Python fallback.
ANY_OTHER_PLATFORM = "win_amd64"
LIBRARIES = Path(__file__).with_name("libraries.txt")


def fetch_pyodide(work: Path) -> Path:
    """The folder of its files."""
    archive = run("fetch Pyodide", "npm", "pack", "--silent", "--pack-destination", work, f"pyodide@{PYODIDE}").strip()
    with tarfile.open(work / archive) as package:
        package.extractall(work, filter="data")
    return work / "package"


def fetch_libraries(work: Path) -> list[Path]:
    """Their wheels."""
    wanted = ("--python-version", PYTHON, "--platform", PLATFORM, "--platform", ANY_OTHER_PLATFORM)
    options = ("--quiet", "--no-deps", "--only-binary=:all:", "--dest", work / "wheels")
    run("fetch the libraries", sys.executable, "-m", "pip", "download", *wanted, *options, "-r", LIBRARIES)
    return sorted((work / "wheels").iterdir())
