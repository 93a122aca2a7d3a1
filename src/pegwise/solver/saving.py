"""A strategy as text: a table of games, a JSON tree, or a Graphviz drawing."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import cache, partial
from typing import Any

from pegwise.game import Clue, Code, Rules
from pegwise.notation.codes import write_code
from pegwise.solver.strategy import Strategy


def as_games(strategy: Strategy) -> Iterator[str]:
    write = cache(partial(write_code, rules=strategy.rules))
    # A spreadsheet would run a cell that starts with one of these, and the reader drops the apostrophe.
    cell = dict.fromkeys("+-@", "'")
    yield "secret\tguesses\n"
    for game in strategy.games():
        texts = write_code(game[-1], strategy.rules), " ".join(map(write, game))
        yield "\t".join(cell.get(text[0], "") + text for text in texts) + "\n"


@dataclass
class _Node:
    guess: Code
    codes: int = 0
    next: dict[Clue, "_Node"] = field(default_factory=dict)


def _tree(strategy: Strategy) -> _Node:
    root = _Node(strategy.opener)
    for game in strategy.games():
        node = root
        node.codes += 1
        for guess in game[1:]:
            node = node.next.setdefault(strategy.rules.score(game[-1], node.guess), _Node(guess))
            node.codes += 1
    return root


def as_json(strategy: Strategy) -> Iterator[str]:
    def described(node: _Node) -> dict[str, Any]:
        following = {f"{clue.black},{clue.white}": described(node.next[clue]) for clue in sorted(node.next)}
        return {"guess": write_code(node.guess, strategy.rules), "codes": node.codes, "next": following}

    yield json.dumps({"rules": asdict(strategy.rules), "tree": described(_tree(strategy))}) + "\n"


def as_graphviz(strategy: Strategy) -> Iterator[str]:
    yield "digraph strategy {\n  rankdir=LR;\n  node [shape=box];\n"
    yield from _drawn(strategy.rules, _tree(strategy), "n")
    yield "}\n"


def _drawn(rules: Rules, node: _Node, name: str) -> Iterator[str]:
    guess = write_code(node.guess, rules).replace("\\", "\\\\")
    yield f'  {name} [label="{guess}\\n{node.codes:,}"];\n'
    for clue in sorted(node.next):
        child = f"{name}_{clue.black}{clue.white}"
        yield f'  {name} -> {child} [label="{clue.black}b {clue.white}w"];\n'
        yield from _drawn(rules, node.next[clue], child)
