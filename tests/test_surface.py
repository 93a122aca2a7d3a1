"""What we promise to keep working: the library's names, the command's flags, and the routes.

A line may be added to fixtures/surface.txt, or gain an optional argument. None may be taken away.
"""

import dataclasses
import inspect
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

import pegwise
from helpers import environment
from pegwise.cli import app

PINNED = Path(__file__).with_name("fixtures") / "surface.txt"


def parameters(function):
    signature = inspect.signature(function)
    plain = [
        p.replace(annotation=p.empty, default=p.default if p.default is p.empty else ...)
        for p in signature.parameters.values()
    ]
    return str(inspect.Signature(plain)).replace("Ellipsis", "...")


def library():
    for name in pegwise.__all__:
        thing = getattr(pegwise, name)
        if inspect.isfunction(thing):
            yield f"{name}{parameters(thing)}"
        elif inspect.isclass(thing) and thing.__module__.startswith("pegwise") and not issubclass(thing, Exception):
            fields = [f.name for f in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else thing._fields
            yield f"{name}: {', '.join(field for field in fields if field[0] != '_')}"
            for member in sorted(set(vars(thing)) - set(fields)):
                if member[0] != "_":
                    value = getattr(thing, member)
                    yield f"{name}.{member}{parameters(value) if callable(value) else ''}"
        else:
            yield name


def commands():
    for name, command in get_command(app).commands.items():
        yield f"pegwise {name} " + " ".join(
            flag for option in command.params for flag in option.opts + option.secondary_opts
        )


def routes(client):
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        for method, operation in methods.items():
            query = "&".join(each["name"] for each in operation.get("parameters", []) if each["in"] == "query")
            yield f"{method.upper()} {path}{'?' * bool(query)}{query}"


def test_the_public_surface(client):
    assert [*library(), *commands(), *routes(client)] == PINNED.read_text().splitlines()


@pytest.mark.parametrize("arguments", [["--help"], ["score", "4462", "1122"], ["solve", "--help"], ["--version"]])
def test_quick_commands_load_neither_the_solver_nor_the_server(home, arguments):
    command = [sys.executable, "-X", "importtime", "-m", "pegwise", *arguments]
    done = subprocess.run(command, env=environment(home), capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.stdout and "pegwise.cli" in loaded and not loaded & {"numba", "numpy", "fastapi", "uvicorn"}


def test_help_has_examples_and_the_shell_can_complete(pegwise, home):
    assert all("Example" in command.help for command in get_command(app).commands.values())
    words = {"_PEGWISE_COMPLETE": "complete_bash", "COMP_WORDS": "pegwise solve --max", "COMP_CWORD": "2"}
    assert pegwise(**words).stdout.split() == ["--max-guesses"]


def test_a_console_without_unicode_gets_plain_text(pegwise):
    plain = {"PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    for arguments in (["review", "-"], ["assist", "-"], ["play"]):
        shown = pegwise(*arguments, stdin="1122\n" if arguments == ["play"] else "1122 0 4\n", **plain).stdout
        assert "1122" in shown.replace(" ", "") or "2211" in shown.replace(" ", "")
        assert "?" not in shown
