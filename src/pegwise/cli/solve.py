import time
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pegwise.cli.files import check_writable, write_file
from pegwise.cli.options import Json, with_rules
from pegwise.cli.output import complain, open_console, print_json
from pegwise.game import Board, RuleError, Rules
from pegwise.game.words import counted
from pegwise.notation.codes import read_code, write_code

if TYPE_CHECKING:
    from pegwise.solver.strategy import Strategy

LONG_SECONDS = 600


def _file(help: str) -> Any:
    return typer.Option(metavar="FILE", help=help, rich_help_panel="Saving")


@with_rules
def solve(
    rules: Rules,
    strategy: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="first, knuth (the default), expected-size, entropy or most-parts."),
    ] = None,
    opener: Annotated[str | None, typer.Option(metavar="CODE", help="Play this first.")] = None,
    compare: Annotated[bool, typer.Option("--compare", help="Set the rules of thumb side by side.")] = False,
    threads: Annotated[int | None, typer.Option(min=1, max=1024, metavar="N", help="By default, all cores.")] = None,
    games: Annotated[str | None, _file("Each secret's guesses, as TSV. A name ending in .gz is compressed.")] = None,
    tree: Annotated[str | None, _file("The decision tree, as JSON.")] = None,
    graphviz: Annotated[str | None, _file("The decision tree, for Graphviz.")] = None,
    json: Json = False,
) -> None:
    """Build a strategy afresh, and play it against every secret.

    Example: pegwise solve --strategy knuth --games knuth.tsv
    """
    from pegwise.cli.progress import progress_bar
    from pegwise.solver import saving, solving
    from pegwise.solver.heuristics import RULES_OF_THUMB

    first = None if opener is None else rules.check_guess(read_code(opener, rules))
    writers = [(games, saving.as_games), (tree, saving.as_json), (graphviz, saving.as_graphviz)]
    files = {file: writer for file, writer in writers if file is not None}
    if files and compare:
        raise RuleError("--compare builds several strategies. To save one, name it with --strategy alone.")
    if json and "-" in files:
        raise RuleError("--json needs standard output to itself. Save the strategy in a file.")
    for file in files:
        check_writable(file)
    names = list(dict.fromkeys([*(RULES_OF_THUMB if compare else ()), strategy or "knuth"]))
    threads = threads or solving.cores()
    for name in names:
        solving.check_job(Board(rules), name)
    if (seconds := sum(solving.rough_seconds(rules, name, threads) for name in names)) > LONG_SECONDS:
        complain(f"This will take a long time: very roughly {_duration(seconds)}. Ctrl-C stops it.")

    reports = []
    with progress_bar("Loading the solver (the first run compiles it)") as bar:
        solving.warm_up()
        for name in names:
            bar.begin(name)
            start = time.perf_counter()
            built = solving.solve(rules, name, opener=first, threads=threads, progress=bar.reach)
            reports.append(_report(name, built, time.perf_counter() - start))
    for file, writer in files.items():
        write_file(file, writer(built))
    if json:
        print_json({"strategies": reports} if compare else reports[0])
    elif compare:
        _side_by_side(rules, reports)
    else:
        _show(rules, reports[0], aside="-" in files)


def _duration(seconds: float) -> str:
    if seconds < 5400:
        return counted(round(seconds / 60), "minute")
    return counted(round(seconds / 3600), "hour") if seconds < 48 * 3600 else counted(round(seconds / 86400), "day")


def _report(name: str, built: "Strategy", seconds: float) -> dict[str, Any]:
    return {
        "strategy": name,
        "total": built.total,
        "worst": built.worst,
        "mean": built.mean,
        "distribution": built.distribution,
        "opener": write_code(built.opener, built.rules),
        "proven": built.proven,
        "seconds": seconds,
    }


def _show(rules: Rules, report: dict[str, Any], *, aside: bool) -> None:
    from pegwise.cli.histogram import print_histogram

    console = open_console(aside=aside)
    console.print(f"{report['strategy']}, opening with {report['opener']}: {rules.title}", style="bold")
    console.print("Total {total:,}, mean {mean:.4f}, worst case {worst}, in {seconds:.2f} s.".format(**report))
    print_histogram(console, report["distribution"])


def _side_by_side(rules: Rules, reports: list[dict[str, Any]]) -> None:
    from rich.table import Column, Table

    columns = {"Opener": "{opener}", "Total": "{total:,}", "Mean": "{mean:.4f}", "Worst": "{worst}"}
    columns["Seconds"] = "{seconds:.2f}"
    table = Table("Strategy", *(Column(name, justify="right") for name in columns), title=rules.title, box=None)
    for report in reports:
        table.add_row(report["strategy"], *(form.format(**report) for form in columns.values()))
    open_console().print(table)
