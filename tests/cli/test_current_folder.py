"""Files in the folder where Pegwise is started are never imported, unless they are named as a breaker."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest

import pegwise
from helpers import PEGWISE, ask, environment

pytestmark = pytest.mark.slow
SOURCE = Path(pegwise.__file__).parents[1]
# What an installer writes. Some have Python ignore its environment too.
SCRIPT = f"""
import sys
sys.path.insert(0, {str(SOURCE)!r})
from pegwise.cli import main
if __name__ == "__main__":
    main()
"""


@pytest.fixture
def folder(tmp_path):
    """It has a file for each library's name, but for those that `python -m` loads before any package."""
    loaded = subprocess.check_output([sys.executable, "-c", "import runpy, sys; print(*sys.modules)"], text=True)
    folder = tmp_path / "homework"
    folder.mkdir()
    for name in {*sys.stdlib_module_names, "numpy", "numba", "typer"} - set(loaded.split()):
        (folder / f"{name}.py").write_text("open(__file__ + '.ran', 'w').close()")
    yield folder
    assert not [file.name for file in folder.glob("*.ran")]


@pytest.fixture(params=["installed", "installed with -E", "python -m"])
def command(request, tmp_path):
    script = tmp_path / "command.py"
    script.write_text(SCRIPT)
    ways = {"installed": [sys.executable, script], "installed with -E": [sys.executable, "-E", script]}
    return ways.get(request.param, PEGWISE)


def test_the_server_and_its_workers_give_a_hint(command, folder, home):
    serving = [*command, "serve", "--no-open", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(serving, cwd=folder, env=environment(home), stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://[\d.]+:\d+", server.stdout.readline())[0]
            with httpx2.Client(base_url=url, timeout=240) as client:
                hint = ask(client, client.post("/api/games", json={"kind": "solo"}).json(), "hint")
        finally:
            server.kill()
    assert hint.json()["hint"]["guess"] == [1, 1, 2, 3]


@pytest.mark.parametrize("breaker", ["mine.py:breaker", "mine:breaker"])
def test_a_breaker_and_its_neighbour_are_still_found(command, breaker, tmp_path, home):
    (tmp_path / "work").mkdir()
    (tmp_path / "work" / "mine.py").write_text("from neighbour import breaker")
    (tmp_path / "work" / "neighbour.py").write_text(
        "import pegwise\nbreaker = lambda board: pegwise.advise(board).guess"
    )
    evaluating = [*command, "evaluate", breaker, "--pegs", "2", "--colours", "2"]
    done = subprocess.run(evaluating, cwd=tmp_path / "work", env=environment(home), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_copy_that_is_installed_in_the_current_folder_finds_its_libraries_there(tmp_path):
    shutil.copytree(SOURCE / "pegwise", tmp_path / "pegwise")
    (tmp_path / "typer.py").write_text("raise SystemExit('The copy beside it')")
    done = subprocess.run(PEGWISE, cwd=tmp_path, capture_output=True, text=True)
    assert done.stderr == "The copy beside it\n"
