"""Writing a strategy, given as each secret's guesses: a table of games, a JSON tree, or a Graphviz drawing."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from functools import cache, partial
from typing import Any

from pegwise.game import Clue, Code, Rules
from pegwise.notation.codes import write_code

Games = Iterable[list[Code]]


def as_games(rules: Rules, games: Games) -> Iterator[str]:
    write = cache(partial(write_code, rules=rules))
    yield "secret\tguesses\n"
    for game in games:
        texts = write_code(game[-1], rules), " ".join(map(write, game))
        yield "\t".join(map(_as_cell, texts)) + "\n"


def _as_cell(text: str) -> str:
    """A spreadsheet would run a cell that starts with one of these, and the reader drops the apostrophe."""
    return f"'{text}" if text.startswith(("+", "-", "@")) else text


@dataclass
class _Choice:
    guess: Code
    codes: int = 0
    next: dict[Clue, "_Choice"] = field(default_factory=dict)


def _tree(rules: Rules, games: Games) -> _Choice:
    openers: dict[Code, _Choice] = {}
    for game in games:
        node = openers.setdefault(game[0], _Choice(game[0]))
        node.codes += 1
        for guess in game[1:]:
            node = node.next.setdefault(rules.score(game[-1], node.guess), _Choice(guess))
            node.codes += 1
    (root,) = openers.values()
    return root


def as_json(rules: Rules, games: Games) -> Iterator[str]:
    def described(node: _Choice) -> dict[str, Any]:
        following = {f"{clue.black},{clue.white}": described(node.next[clue]) for clue in sorted(node.next)}
        return {"guess": write_code(node.guess, rules), "codes": node.codes, "next": following}

    yield json.dumps({"rules": asdict(rules), "tree": described(_tree(rules, games))}) + "\n"


def as_graphviz(rules: Rules, games: Games) -> Iterator[str]:
    yield "digraph strategy {\n  rankdir=LR;\n  node [shape=box];\n"
    yield from _drawn(rules, _tree(rules, games), "n")
    yield "}\n"


def _drawn(rules: Rules, node: _Choice, name: str) -> Iterator[str]:
    guess = write_code(node.guess, rules).replace("\\", "\\\\")
    yield f'  {name} [label="{guess}\\n{node.codes:,}"];\n'
    for clue in sorted(node.next):
        child = f"{name}_{clue.black}{clue.white}"
        label = f"{clue.black}b {clue.white}w" if rules.scoring.has_whites else f"{clue.black}b"
        yield f'  {name} -> {child} [label="{label}"];\n'
        yield from _drawn(rules, node.next[clue], child)
