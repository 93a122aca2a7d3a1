"""The commands that build a whole strategy, and check a saved one."""

import hashlib
import logging
import math
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from pegwise.cli.files import check_writable, read_file, write_file
from pegwise.cli.options import Json, with_rules
from pegwise.cli.render.console import complain, print_json
from pegwise.game import Board, Code, NoStrategyError, PegwiseError, RuleError, Rules
from pegwise.game.words import counted, guesses
from pegwise.notation.codes import read_code
from pegwise.notation.rules import stored_rules
from pegwise.notation.strategies import read_strategy
from pegwise.solver.verify import verify as replay
from pegwise.store.database import home_folder

LONG_SECONDS = 600


def _file(help: str) -> Any:
    return typer.Option(metavar="FILE", help=help, rich_help_panel="Saving")


def _search(*flags: str, help: str, **more: Any) -> Any:
    return typer.Option(*flags, help=help, rich_help_panel="For optimal and beam", **more)


@with_rules
def solve(
    rules: Rules,
    strategy: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="first, knuth (the default), expected-size, entropy, most-parts, optimal or beam."
        ),
    ] = None,
    opener: Annotated[str | None, typer.Option(metavar="CODE", help="Play this first.")] = None,
    consistent: Annotated[bool, typer.Option("--consistent", help="Play only guesses that could still win.")] = False,
    compare: Annotated[bool, typer.Option("--compare", help="Set it beside all the rules of thumb.")] = False,
    threads: Annotated[int | None, typer.Option(min=1, max=1024, metavar="N", help="By default, all cores.")] = None,
    games: Annotated[str | None, _file("Each secret's guesses, as TSV. A name ending in .gz is compressed.")] = None,
    tree: Annotated[str | None, _file("The decision tree, as JSON.")] = None,
    graphviz: Annotated[str | None, _file("The decision tree, for Graphviz.")] = None,
    html: Annotated[str | None, _file("The decision tree, as a page that opens a clue at a time.")] = None,
    objective: Annotated[
        Literal["total", "worst"],
        _search(metavar="AIM", help="worst: the least worst case, and then the least total. It implies optimal."),
    ] = "total",
    max_guesses: Annotated[int | None, _search(metavar="N", help="Find every code within so many guesses.")] = None,
    width: Annotated[int | None, _search(metavar="N", help="Guesses that beam tries in each position (4).")] = None,
    memory: Annotated[int, _search(min=1, metavar="MB", help="The most memory for remembered positions.")] = 512,
    checkpoint: Annotated[Path | None, _search(metavar="FILE", help="By default, beside your saved games.")] = None,
    resume: Annotated[bool, _search("--resume", help="Stop if there is no checkpoint to go on from.")] = False,
    scheduler: Annotated[str | None, _search(metavar="ADDRESS", help="Search on this Dask cluster.")] = None,
    json: Json = False,
) -> None:
    """Build a strategy afresh, and play it against every secret.

    Example: pegwise solve --strategy knuth --games knuth.tsv
    """
    from pegwise.cli.render.bars import progress_bar
    from pegwise.cli.render.strategy import report_on, show_report, side_by_side
    from pegwise.notation import strategies as saving
    from pegwise.solver.heuristics import RULES_OF_THUMB, SEARCHES
    from pegwise.solver.search import solve as solving
    from pegwise.solver.search.cluster import ClusterError

    strategy = strategy or ("optimal" if objective == "worst" else "knuth")
    first = None if opener is None else rules.check_guess(read_code(opener, rules))
    writers = [(games, saving.as_games), (tree, saving.as_json), (graphviz, saving.as_graphviz), (html, saving.as_html)]
    files = {file: writer for file, writer in writers if file is not None}
    _check_files([file for file, _ in writers if file is not None], compare=compare, json=json)
    saving.check_room_on_a_page(rules.size if html else 0)
    solving.check_job(Board(rules), strategy, max_guesses, width, objective)
    _check_search_options(checkpoint, resume, scheduler, searching=strategy in SEARCHES)
    names = list(dict.fromkeys([*(RULES_OF_THUMB if compare else ()), strategy]))
    _warn(sum(solving.rough_seconds(rules, name, width, threads or solving.cores()) for name in names))

    own = (
        own_checkpoint(rules, strategy, first, max_guesses, width, consistent=consistent)
        if strategy in SEARCHES and not checkpoint
        else None
    )
    checkpoint = checkpoint or own
    for_all: dict[str, Any] = {"opener": first, "consistent": consistent, "threads": threads}
    for_the_search = for_all | {
        "max_guesses": max_guesses,
        "width": width,
        "megabytes": memory,
        "checkpoint": checkpoint,
        "resume": resume,
        "scheduler": scheduler,
        "objective": objective,
    }
    reports, kept = [], partial(solving.checkpoints_at, objective=objective)
    try:
        # While the bar shows, it takes over standard output, so the JSON must wait until it has gone.
        with progress_bar("Loading the solver (the first run compiles it)") as bar:
            _quieten_dask(scheduler)
            solving.warm_up(strategy)
            for name in names:
                bar.begin(name)
                start, options = time.perf_counter(), for_the_search if name in SEARCHES else for_all
                built = solving.solve(rules, name, progress=bar.reach, **options)
                reports.append(report_on(name, built, time.perf_counter() - start))
    except NoStrategyError as none:
        discard(kept(own))
        complain(str(none))
        if json:
            print_json({"strategy": strategy, "total": None, "worst": None, "proven": none.proven})
        raise typer.Exit(1) from none
    except KeyboardInterrupt:
        complain("Stopped." + _how_to_go_on(kept(checkpoint)))
        raise
    except ClusterError as error:
        raise PegwiseError(str(error) + _how_to_go_on(kept(checkpoint))) from error
    for file, writer in files.items():
        write_file(file, writer(rules, built.games()))
    discard(kept(own))
    if json:
        print_json({"strategies": reports} if compare else reports[0])
    elif compare:
        side_by_side(rules, reports, consistent=consistent)
    else:
        show_report(rules, reports[0], aside="-" in files, consistent=consistent, objective=objective)


def _quieten_dask(scheduler: str | None) -> None:
    """It would log a traceback for each trouble that the search names in a line."""
    if scheduler:
        handler = logging.StreamHandler()
        handler.addFilter(logging.Filter("pegwise"))
        logging.basicConfig(format="%(message)s", handlers=[handler])


def _how_to_go_on(checkpoints: list[Path]) -> str:
    return " To go on, run the same command again." if checkpoints else ""


def _check_files(files: list[str], *, compare: bool, json: bool) -> None:
    if len(set(files)) < len(files):
        raise RuleError("Each format needs a file of its own.")
    if files and compare:
        raise RuleError("--compare builds several strategies. To save one, name it with --strategy alone.")
    if json and "-" in files:
        raise RuleError("--json needs standard output to itself. Save the strategy in a file.")
    for file in files:
        check_writable(file)


def _check_search_options(*given: object, searching: bool) -> None:
    if any(given) and not searching:
        raise RuleError("--checkpoint, --resume and --scheduler are for the strategies optimal and beam.")


def _warn(seconds: float) -> None:
    if math.isinf(seconds):
        complain("A proof on this board may take hours, or far longer. Try --strategy beam. Ctrl-C stops it.")
    elif seconds > LONG_SECONDS:
        complain(f"This will take a long time: very roughly {_duration(seconds)}. Ctrl-C stops it.")


def _duration(seconds: float) -> str:
    minutes, hours = seconds / 60, seconds / 3600
    if minutes < 90:
        return counted(round(minutes), "minute")
    return counted(round(hours), "hour") if hours < 48 else counted(round(hours / 24), "day")


MAX_STRATEGY_BYTES = 200_000_000


@with_rules
def verify(
    rules: Rules,
    file: Annotated[str, typer.Argument(help="From solve --games or --tree, gzipped or not. - is standard input.")],
    json: Json = False,
) -> None:
    """Replay a saved strategy against every secret.

    Example: pegwise verify knuth.tsv
    """
    rules, games = read_strategy(read_file(file, MAX_STRATEGY_BYTES), rules)
    verdict = replay(rules, games)
    if json:
        print_json(verdict)
    elif verdict.valid:
        print(f"It finds all {counted(rules.size, 'code')} in {guesses(verdict.total)}, {verdict.worst} at worst.")
    if verdict.fault:
        complain(verdict.fault)
        raise typer.Exit(1)


def own_checkpoint(
    rules: Rules, strategy: str, opener: Code | None, max_guesses: int | None, width: int | None, *, consistent: bool
) -> Path | None:
    """Each job has a file of its own. With nowhere to write, the search goes on without."""
    # This text names the file, so it must never change.
    fields = ", ".join(f"{name}={value!r}" for name, value in stored_rules(replace(rules, rows=1)).items())
    options = [strategy, opener, max_guesses, width, *(["consistent"] if consistent else [])]
    described = f"(Rules({fields}), {', '.join(map(repr, options))})"
    path = home_folder() / "checkpoints" / f"{hashlib.sha256(described.encode()).hexdigest()[:16]}.jsonl"
    with suppress(OSError, PegwiseError):
        path.parent.mkdir(parents=True, exist_ok=True)
        check_writable(str(path))
        return path
    complain(f"Cannot write to {path.parent}, so no checkpoint is kept there.")
    return None


def discard(checkpoints: list[Path]) -> None:
    for checkpoint in checkpoints:
        checkpoint.unlink(missing_ok=True)
