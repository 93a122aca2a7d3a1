"""Options that several commands share."""

import inspect
import os
import re
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Annotated, Any, Literal

import typer

from pegwise.cli.files import read_file
from pegwise.game import Rules
from pegwise.game.scoring import ScoringName
from pegwise.notation.clues.convention import ClueOrder
from pegwise.notation.links import check_address
from pegwise.notation.rules import Preset, RuleChoices, read_rules

MAX_LIST_BYTES = 2_000_000
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
LevelOption = Annotated[
    Literal["beginner", "player", "expert", "knuth"] | None,
    typer.Option(metavar="NAME", help="The computer's level: beginner, player, expert or knuth."),
]
ClueOrderOption = Annotated[
    ClueOrder | None,
    typer.Option(
        metavar="ORDER",
        help="What two bare numbers mean: black,white (the default), white,black, total,black or black,total.",
        case_sensitive=False,
    ),
]
Name = Annotated[
    str, typer.Option("--name", metavar="NAME", help="Your name, for your friend to see.", show_default=False)
]
Site = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="PEGWISE_SITE_URL",
        help="The address of a Pegwise site, for links to open at.",
        callback=lambda address: check_address(address.strip()) if address else None,
    ),
]
NoCounter = Annotated[bool, typer.Option("--no-counter", help="Hide how many codes are still possible.")]
Figures = Annotated[bool, typer.Option("--figures", help="Show bits, par and the other figures beside the words.")]
RedKeys = Annotated[bool, typer.Option("--red-keys", help="Red and white key pegs, as in the boxed game.")]


def _rule(*flags: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(
        *flags, help=help, metavar=metavar, rich_help_panel="Rules", show_default=False, case_sensitive=False
    )


def rules_from(
    preset: Annotated[
        Preset,
        _rule(help="classic (the default), mini, super, bulls-and-cows, lock or terminal.", metavar="NAME"),
    ] = "classic",
    pegs: Annotated[int | None, _rule(help="Slots in a code, 2 to 16.", metavar="N")] = None,
    colours: Annotated[int | None, _rule("--colours", "--colors", help="Colours, 2 to 12.", metavar="N")] = None,
    rows: Annotated[int | None, _rule(help="Guesses allowed, 1 to 50.", metavar="N")] = None,
    repeats: Annotated[bool | None, _rule("--repeats/--no-repeats", help="May the code repeat a colour?")] = None,
    distinct_guesses: Annotated[bool, _rule("--distinct-guesses", help="Guesses may not repeat either.")] = False,
    blanks: Annotated[bool, _rule("--blanks", help="A slot may be empty, written 0.")] = False,
    symbols: Annotated[
        str | None,
        _rule(help="Your own names for the colours: 0123456789 or up,down,left,right.", metavar="LIST"),
    ] = None,
    clues: Annotated[
        ScoringName | None,
        _rule(
            help="per-slot: a white for each slot whose colour is anywhere in the code. "
            "exact: only pegs in place count. shared: only colours in common count.",
            metavar="WAY",
        ),
    ] = None,
    no_leading_zero: Annotated[bool, _rule("--no-leading-zero", help="The code does not begin with 0.")] = False,
    words: Annotated[
        str | None, _rule(help="The code is one of these words: a file, or words between commas.", metavar="LIST")
    ] = None,
    know: Annotated[
        list[str] | None,
        _rule(help='Something known from elsewhere: "slot 2 is red", "no blue", "at most 1 red".', metavar="FACT"),
    ] = None,
) -> Rules:
    board = RuleChoices(preset, pegs, colours, rows, repeats, distinct_guesses, blanks, clues, symbols)
    return read_rules(replace(board, leading_zero=not no_leading_zero, words=_list(words), known=tuple(know or ())))


def _list(given: str | None) -> str | None:
    """A list has commas or spaces. If it is too long for a file's name, `pathlib` would raise, and `os.path` not."""
    if given and (os.path.exists(given) or not re.search(r",|^[^./\\]+\s[^./\\]+$", given)):  # noqa: PTH110
        return read_file(given, MAX_LIST_BYTES)
    return given


def with_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Replace a command's `rules` parameter with the options that describe them."""
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "rules"]
    shared = inspect.signature(rules_from).parameters

    @wraps(command)
    def run(**arguments: Any) -> None:
        rules = rules_from(**{name: arguments.pop(name) for name in shared})
        command(rules=rules, **arguments)

    parameters = [*own, *shared.values()]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
