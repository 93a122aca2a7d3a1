"""What `solve` reports."""

from typing import Any

from rich.table import Column, Table

from pegwise.cli.render.bars import print_histogram
from pegwise.cli.render.console import open_console
from pegwise.game import Rules
from pegwise.notation.codes import write_code
from pegwise.solver.strategy import Strategy

COLUMNS = {
    "Opener": "{opener}",
    "Total": "{total:,}",
    "Mean": "{mean:.4f}",
    "Worst": "{worst}",
    "Seconds": "{seconds:.2f}",
}


def report_on(name: str, built: Strategy, seconds: float) -> dict[str, Any]:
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


def show_report(rules: Rules, report: dict[str, Any], *, aside: bool, consistent: bool, objective: str) -> None:
    console = open_console(aside=aside)
    console.print(
        f"{report['strategy']}, opening with {report['opener']}: {_title(rules, consistent=consistent)}", style="bold"
    )
    console.print("Total {total:,}, mean {mean:.4f}, worst case {worst}, in {seconds:.2f} s.".format(**report))
    if report["proven"] and objective == "worst":
        console.print("Proved: under these options, the worst case is the least, and so is the total within it.")
    elif report["proven"]:
        console.print("Proved: no strategy that meets these options has a lower total.")
    print_histogram(console, report["distribution"])


def side_by_side(rules: Rules, reports: list[dict[str, Any]], *, consistent: bool) -> None:
    figures = (Column(name, justify="right") for name in COLUMNS)
    title = _title(rules, consistent=consistent)
    table = Table(Column("Strategy", no_wrap=True), *figures, title=title, box=None, collapse_padding=True)
    for report in reports:
        table.add_row(report["strategy"], *(form.format(**report) for form in COLUMNS.values()))
    open_console().print(table)


def _title(rules: Rules, *, consistent: bool) -> str:
    return f"{rules.title}, consistent guesses only" if consistent else rules.title
