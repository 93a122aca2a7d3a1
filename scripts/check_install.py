"""Installs Pegwise into a clean, read-only environment, and there serves the game, gives a hint and reviews a game.

python scripts/check_install.py [--git] [PYTHON]
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parents[1]
QUIETLY = ["--quiet", "--disable-pip-version-check"]


def install(python: str, folder: Path, *, from_git: bool) -> Path:
    subprocess.run([python, "-m", "venv", folder / "env"], check=True)
    programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    if not from_git:
        subprocess.run([programs / "pip", "wheel", *QUIETLY, "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    source = f"git+{ROOT.as_uri()}" if from_git else next(folder.glob("*.whl"))
    subprocess.run([programs / "pip", "install", *QUIETLY, source], check=True)
    return programs / "pegwise"


def contents(folder: Path) -> dict[Path, int]:
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*") if not path.is_symlink()}


def use(pegwise: Path, folder: Path) -> None:
    variables = os.environ | {"PEGWISE_HOME": str(folder / "home"), "NUMBA_CACHE_DIR": str(folder / "cache")}
    options: dict[str, Any] = {"cwd": folder, "env": variables, "text": True, "stdout": subprocess.PIPE}
    with subprocess.Popen([pegwise, "serve", "--no-open", "--port", "0"], **options) as server:
        try:
            url = re.findall(r"http://\S+", server.stdout.readline())[0]

            def fetch(path: str, body: object = None) -> str:
                request = Request(url + path, body and json.dumps(body).encode(), {"Content-Type": "application/json"})
                return build_opener(ProxyHandler({})).open(request, timeout=300).read().decode()

            assert "Pegwise" in fetch("") and "class Table" in fetch("static/js/table/table.js")
            for rules, opener in (({}, [1, 1, 2, 3]), ({"pegs": 5, "colours": 8}, [1, 1, 2, 3, 4])):
                view = json.loads(fetch("api/games", {"kind": "solo", "rules": rules}))
                hint = json.loads(fetch(f"api/games/{view['id']}/hint", {"version": view["version"]}))
                assert hint["hint"]["guess"] == opener
        finally:
            server.terminate()
    review = subprocess.run([pegwise, "review", "-", "--figures"], input="1122 1 0\n4462 4 0\n", check=True, **options)
    assert "Par 4.34" in review.stdout
    assert not (folder / "cache").exists(), "Playing needed the engine."
    solved = subprocess.run([pegwise, "solve", "--strategy", "optimal"], check=True, **options)
    assert "Total 5,625" in solved.stdout and any((folder / "cache").glob("engine-*/*"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="install the last commit by URL, instead of a wheel")
    parser.add_argument("python", nargs="?", default=sys.executable)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        command = install(given.python, Path(scratch), from_git=given.git)
        installed = contents(command.parents[1])
        for path in installed:
            path.chmod(path.stat().st_mode & ~0o222)
        use(command, Path(scratch))
        # Root can write despite the permissions, so look as well.
        assert contents(command.parents[1]) == installed, "Something was written into the installation."
    print("The installed package works.")
