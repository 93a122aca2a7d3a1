"""The `pegwise` command. It reads options, calls the API or the solver, and prints.

Commands import NumPy, Numba and the server inside their bodies, so that the others start quickly.
"""

import io
import os
import sys
from typing import Annotated

import typer

from pegwise.cli.commands import (
    analyse,
    evaluate,
    friends,
    play,
    puzzle,
    solve,
    stats,
)
from pegwise.cli.help import Command, Group
from pegwise.cli.render.console import complain
from pegwise.game import PegwiseError

app = typer.Typer(
    cls=Group,
    help="Mastermind that makes you better at it. With no command, opens the game in your browser.",
    epilog="Examples:\n\npegwise\n\npegwise play --no-repeats\n\npegwise score 4462 1122",
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    play.serve,
    play.play,
    play.match,
    friends.challenge,
    friends.results,
    analyse.assist,
    analyse.explain,
    analyse.review,
    puzzle.puzzle,
    analyse.score,
    solve.solve,
    solve.verify,
    evaluate.evaluate,
    stats.stats,
):
    app.command(cls=Command)(command)


@app.callback(invoke_without_command=True)
def _start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    if version:
        from importlib.metadata import version as installed

        print(f"pegwise {installed('pegwise')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play.open_game()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that has no shapes should show a question mark, not a traceback.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="pegwise")
    except PegwiseError as error:
        complain(str(error))
        sys.exit(2)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.")
        sys.exit(2)
