"""A review, as terminal text and as JSON."""

from dataclasses import asdict
from typing import Any

from rich.padding import Padding
from rich.text import Text

from pegwise.cli.screen import Screen
from pegwise.coach.review import Review, review
from pegwise.game import Board, Clue, Rules
from pegwise.notation.codes import MARKED_UP, write_code

STYLES = {"best": "bold green", "good": "green", "weak": "yellow", "mistake": "bold red"}


def review_json(rules: Rules, found: Review) -> dict[str, Any]:
    described = asdict(found)
    for row in described["rows"]:
        row.update({name: write_code(row[name], rules) for name in ("guess", "best_guess")})
        for remark in row["remarks"]:
            remark["text"] = MARKED_UP.sub(
                lambda code: write_code(list(map(int, code[1].split(","))), rules), remark["text"]
            )
    return described


def show_review(screen: Screen, board: Board) -> Review:
    """Each row appears as soon as it is graded."""
    for number in range(1, review(board, 0).length + 1):
        with screen.thinking():
            row = review(board, number).rows[-1]
        verdict = Text(row.verdict.capitalize() + " (estimate)" * (not row.exact), STYLES[row.verdict])
        screen.say(
            f"{number:>2} ", screen.code(row.guess), "  ", screen.keys(Clue(row.black, row.white)), "  ", verdict
        )
        figures = (
            f"Codes {row.before:,} to {row.after:,}, {row.bits:.1f} bits. Cost {row.loss:.2f}, luck {row.luck:+.2f}."
        )
        for line in (*(screen.sentence(remark.text) for remark in row.remarks), Text(figures, "dim")):
            screen.console.print(Padding(line, (0, 0, 0, 3), expand=False))
    whole = review(board)
    screen.say("\n", whole.summary.replace("−", "-"), style="bold")
    return whole
