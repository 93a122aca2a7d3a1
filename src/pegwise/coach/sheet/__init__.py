"""Puzzles and their worked answers as one HTML document for printing. It needs no other file, and has no script."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from pegwise.coach.reasoning.explanation import explain
from pegwise.game import Board, Code
from pegwise.game.colours import COLOURS, tints_named
from pegwise.game.looks import looks_of
from pegwise.game.words import KeyNames, spelled
from pegwise.notation.codes import split_marked_up

STYLE = files(__name__).joinpath("sheet.css").read_text(encoding="utf-8")
"""The whole of the document's one style element, so that a server can allow it by its hash."""


@dataclass(frozen=True)
class PrintedPuzzle:
    name: str
    needs: str
    board: Board
    answer: Code


def write_sheet(puzzles: Sequence[PrintedPuzzle], keys: KeyNames) -> str:
    """The puzzles must all have the same rules."""
    rules = puzzles[0].board.rules
    looks = looks_of(rules)
    templates = Environment(
        loader=PackageLoader(__name__, ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("sheet.html").render(
        puzzles=[(puzzle, explain(puzzle.board, keys)) for puzzle in puzzles],
        rules=rules,
        keys=keys.beside(rules.symbols),
        looks=looks,
        in_colour=any(tints_named(rules.symbols)),
        needs_a_legend=any(look.label != rules.name(colour) for colour, look in looks.items() if colour),
        colours=COLOURS,
        style=STYLE,
        spelled=spelled,
        split_marked_up=split_marked_up,
    )
