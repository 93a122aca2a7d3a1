from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Annotated

import typer

from pegwise.cli.options import Json, with_rules
from pegwise.cli.render.console import complain, print_json
from pegwise.game import RuleError, Rules

if TYPE_CHECKING:
    from pegwise.evaluation.games import Breaker

USUAL_TIMEOUT = 10
MANY_GAMES = 100_000


@with_rules
def evaluate(
    rules: Rules,
    function: Annotated[
        str | None,
        typer.Argument(help="A Python function from a board to a code: FILE.py:NAME or MODULE:NAME."),
    ] = None,
    program: Annotated[
        str | None,
        typer.Option(metavar="COMMAND", help="Or a program that answers 'new' and each 'BLACK WHITE' with a guess."),
    ] = None,
    sample: Annotated[int | None, typer.Option(min=1, metavar="N", help="Play only so many secrets.")] = None,
    seed: Annotated[str | None, typer.Option(metavar="TEXT", help="Chooses the sample (0).")] = None,
    timeout: Annotated[
        float | None,
        typer.Option(min=0.1, metavar="SECONDS", help=f"The program's time for each guess ({USUAL_TIMEOUT})."),
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(min=0, metavar="N", help="Time to find the costliest decisions (1 if classic, or else 10)."),
    ] = None,
    json: Json = False,
) -> None:
    """Play your own breaker against every secret, and set it beside best play.

    Example: pegwise evaluate mine.py:breaker

    Example: pegwise evaluate --program ./mine --preset super --sample 500
    """
    from pegwise.cli.render.strategy import evaluation_json, progress_bar, show_evaluation
    from pegwise.evaluation.games import play_games
    from pegwise.evaluation.report import report_on
    from pegwise.evaluation.wording import footnote
    from pegwise.solver.advice.adviser import Adviser

    if seed is not None and sample is None:
        raise RuleError("--seed chooses a sample, so it needs --sample N.")
    opened = _breaker(function, program, timeout)
    if sample is None and rules.size > MANY_GAMES:
        complain(f"This board has {rules.size:,} secrets. Ctrl-C stops it, and --sample N plays only some.")
    with progress_bar("Starting") as bar, opened as breaker:
        bar.begin("Playing")
        games = play_games(breaker, rules, sample, "0" if seed is None else seed, bar.reach)
    with progress_bar("Grading"):
        report = report_on(games, Adviser(), seconds)
    if not json:
        show_evaluation(report)
        return
    print_json(evaluation_json(report))
    if not report.complete and (note := footnote(report)):
        complain(note)


def _breaker(function: str | None, program: str | None, timeout: float | None) -> "AbstractContextManager[Breaker]":
    from pegwise.evaluation.breakers import function_named, program_run_by

    if program is not None and function is not None:
        raise RuleError('Give a function or --program, not both. A command of several words needs "quotes".')
    if program is not None:
        return program_run_by(program, timeout or USUAL_TIMEOUT)
    if function is None:
        raise RuleError("Name a breaker: a Python function, as in mine.py:breaker, or --program COMMAND.")
    if timeout is not None:
        raise RuleError("--timeout is for --program. A function has no time limit.")
    return function_named(function)
