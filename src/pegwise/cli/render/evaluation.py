"""What `evaluate` reports: one breaker in full, or several in a ranked table."""

from typing import Any

from rich.table import Column, Table
from rich.text import Text

from pegwise.cli.render.bars import print_histogram
from pegwise.cli.render.console import open_console
from pegwise.cli.render.screen import Paragraph
from pegwise.evaluation import wording
from pegwise.evaluation.contest import ranked
from pegwise.evaluation.decisions import Decision
from pegwise.evaluation.report import Evaluation
from pegwise.game.words import printable
from pegwise.notation.codes import write_code

UNDER_A_NUMBER = " " * len("  1. ")


def show_evaluations(reports: dict[str, Evaluation]) -> None:
    first, *others = reports.values()
    if not others:
        _show_one(first)
        return
    figures = (
        Column(name, justify="right") for name in ("Solved", "Mean guesses", "Cost of a move", "Contradicts", "Illegal")
    )
    table = Table("", Column("Entrant", overflow="fold"), *figures, box=None, collapse_padding=True, pad_edge=False)
    for rank, name, report in ranked(reports):
        means = wording.with_margin(report.mean, report.margin), wording.with_margin(report.cost, report.cost_margin)
        solved, contradicting = map(wording.share, (report.solved, report.contradicting))
        table.add_row(str(rank), Text(printable(name)), solved, *means, contradicting, f"{report.illegal:,}")
    console = open_console()
    console.print(wording.title(first), style="bold")
    console.print(table)


def _show_one(report: Evaluation) -> None:
    console = open_console()
    console.print(wording.title(report), style="bold")
    console.print(*wording.summary(report), sep="\n")
    print_histogram(console, report.distribution, report.unsolved)
    for line in wording.losses(report):
        indent = " " * (len(line) - len(line.lstrip()))
        console.print(Paragraph(Text(line.lstrip()), lead=indent, hang=UNDER_A_NUMBER if indent else ""))


def evaluations_json(reports: dict[str, Evaluation]) -> dict[str, Any]:
    entrants = [{"rank": rank, "name": name} | _report_json(report) for rank, name, report in ranked(reports)]
    return {"entrants": entrants} if entrants[1:] else _report_json(*reports.values())


def _report_json(report: Evaluation) -> dict[str, Any]:
    sample = {"sample": report.games, "seed": report.seed, "margin": report.margin} if report.is_a_sample else {}
    reasons = ("games", "solved", "illegal", "contradicting", "cost", "cost_margin", "graded", "complete")
    return {
        "total": report.total,
        "mean": report.mean,
        "worst": report.worst,
        "distribution": report.distribution,
        "unsolved": report.unsolved,
        "best_total": report.best_total,
        **{name: getattr(report, name) for name in reasons},
        "costliest": [_decision_json(decision) for decision in report.costliest],
        **sample,
    }


def _decision_json(decision: Decision) -> dict[str, Any]:
    rules = decision.board.rules
    return {
        "rows": [{"guess": write_code(guess, rules), **clue._asdict()} for guess, clue in decision.board.rows],
        "codes": decision.codes,
        "guess": write_code(decision.guess, rules),
        "better": write_code(decision.better, rules),
        "games": decision.games,
        "lost": decision.lost,
        "exact": decision.exact,
    }
