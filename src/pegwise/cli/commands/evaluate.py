"""The command that grades other people's breakers."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pegwise.cli.files import read_file
from pegwise.cli.options import Json, with_rules
from pegwise.cli.render.console import complain, print_json
from pegwise.game import NotationError, RuleError, Rules

if TYPE_CHECKING:
    from pegwise.evaluation.contest import Contest
    from pegwise.evaluation.games import Breaker
    from pegwise.evaluation.logs import Entrants
    from pegwise.evaluation.report import Evaluation

    Opener = Callable[[], AbstractContextManager[Sequence[Breaker]]]

USUAL_TIMEOUT = 10
MANY_GAMES = 100_000


@with_rules
def evaluate(
    rules: Rules,
    function: Annotated[
        list[str] | None,
        typer.Argument(help="Python functions from a board to a code: FILE.py:NAME or MODULE:NAME."),
    ] = None,
    program: Annotated[
        list[str] | None,
        typer.Option(metavar="COMMAND", help="A program that answers 'new' and each 'BLACK WHITE' with a guess."),
    ] = None,
    replay: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Grade games from anywhere: JSON Lines with a secret and its guesses."),
    ] = None,
    sample: Annotated[int | None, typer.Option(min=1, metavar="N", help="Play only so many secrets.")] = None,
    seed: Annotated[str | None, typer.Option(metavar="TEXT", help="Chooses the sample (0).")] = None,
    forgive: Annotated[
        bool, typer.Option("--forgive", help="An illegal answer costs a row, and play goes on.")
    ] = False,
    log: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write each game as it ends, and go on from those it has.")
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, max=256, metavar="N", help="Play so many games at once.")] = 1,
    timeout: Annotated[
        float | None,
        typer.Option(min=0.1, metavar="SECONDS", help=f"A program's time for each guess ({USUAL_TIMEOUT})."),
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(min=0, metavar="N", help="The effort for grading moves (1 if classic, or else 10)."),
    ] = None,
    json: Json = False,
) -> None:
    """Play your own breaker against every secret, and set it beside best play. Several are ranked.

    Example: pegwise evaluate mine.py:breaker

    Example: pegwise evaluate --program ./mine --program ./yours --preset super --sample 500
    """
    from pegwise.cli.render.bars import progress_bar
    from pegwise.cli.render.evaluation import show_evaluations
    from pegwise.evaluation.contest import Contest
    from pegwise.evaluation.games import Referee, secrets_for
    from pegwise.evaluation.logs import Log
    from pegwise.evaluation.report import report_on
    from pegwise.solver.advice.adviser import Adviser

    if log == Path("-"):
        raise RuleError("--log needs a file, since it is read again to go on.")
    adviser = Adviser()
    if replay:
        if function or program or sample or seed is not None or timeout:
            raise RuleError("--replay grades games that have been played, so it takes no breaker and no sample.")
        if log and log.is_file() and log.stat().st_size:
            raise RuleError(f"{log} has games already. Name a new file for the graded ones.")
        rules, entrants = _replayed(replay, rules, forgive=forgive)
        if log:
            Log(log, rules, adviser).write_all(entrants)
    else:
        if seed is not None and sample is None:
            raise RuleError("--seed chooses a sample, so it needs --sample N.")
        openers, seed = _openers(function or [], program or [], timeout, jobs), "0" if seed is None else seed
        secrets = secrets_for(rules, sample, seed)
        kept = Log(log, rules, adviser) if log else None
        entrants = _played(openers, Contest(Referee(rules, forgive), secrets, kept))
    with progress_bar("Grading"):
        reports = {name: report_on(games, rules, seed, adviser, seconds) for name, games in entrants.items()}
    if json:
        _print_json(reports)
    else:
        show_evaluations(reports)


def _openers(functions: list[str], programs: list[str], timeout: float | None, jobs: int) -> "dict[str, Opener]":
    from pegwise.evaluation.breakers import function_named, programs_run_by

    if not (functions or programs):
        raise RuleError("Name a breaker: a Python function, as in mine.py:breaker, or --program COMMAND.")
    if programs and any(":" not in name for name in functions):
        raise RuleError('A function is named like mine.py:breaker, and a command of several words needs "quotes".')
    if timeout is not None and not programs:
        raise RuleError("--timeout is for --program. A function has no time limit.")
    openers: dict[str, Opener] = {name: partial(function_named, name, jobs) for name in functions}
    openers |= {name: partial(programs_run_by, name, timeout or USUAL_TIMEOUT, jobs) for name in programs}
    if len(openers) < len(functions) + len(programs):
        raise RuleError("A breaker is named twice.")
    return openers


def _played(openers: "dict[str, Opener]", contest: "Contest") -> "Entrants":
    from pegwise.cli.render.bars import progress_bar

    if len(contest.secrets) > MANY_GAMES:
        complain(f"This board has {len(contest.secrets):,} secrets. Ctrl-C stops it, and --sample N plays only some.")
    entrants: Entrants = {}
    for name, opener in openers.items():
        try:
            with progress_bar("Starting") as bar, opener() as breakers:
                bar.begin("Playing" if len(openers) == 1 else name)
                entrants[name] = contest.play(name, breakers, bar.reach)
        except BaseException:
            if len(openers) > 1:
                complain(f"Stopped at the entrant {name}.")
            if contest.log:
                complain(f"The games that ended are in {contest.log.path}. To go on, run the same command again.")
            raise
    return entrants


def _replayed(files: list[str], rules: Rules, *, forgive: bool) -> "tuple[Rules, Entrants]":
    from pegwise.evaluation.contest import on_shared_secrets
    from pegwise.evaluation.logs import MAX_LOG_BYTES, read_games, rules_in

    entrants: Entrants = {}
    for file in files:
        text = read_file(file, MAX_LOG_BYTES)
        rules = rules if entrants else rules_in(text, rules)
        try:
            found = read_games(text, rules, file, forgive=forgive)
        except NotationError as error:
            raise NotationError(f"{file}: {error}" if files[1:] else str(error)) from error
        # Every pupil's log may call its entrant mine.py:breaker.
        entrants |= {f"{name} in {file}" if files[1:] and name != file else name: found[name] for name in found}
    shared = on_shared_secrets(entrants)
    if shared != entrants:
        complain("Only the secrets that every entrant played are counted.")
    return rules, shared


def _print_json(reports: "dict[str, Evaluation]") -> None:
    from pegwise.cli.render.evaluation import evaluations_json
    from pegwise.evaluation.wording import footnote

    print_json(evaluations_json(reports))
    for note in {footnote(report) for report in reports.values() if not report.complete}:
        complain(str(note))
