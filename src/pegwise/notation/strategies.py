"""Saved strategies: a table with a game for each secret, a JSON tree, a Graphviz drawing, or a page."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from functools import cache, partial
from html import escape
from typing import Any, NamedTuple

from pegwise.game import Clue, Code, NotationError, PegwiseError, RuleError, Rules
from pegwise.game.characters import fold
from pegwise.game.drawing import Drawer
from pegwise.game.rules import LIMITS
from pegwise.game.symbols import as_stored
from pegwise.game.words import counted
from pegwise.notation.codes import read_code, write_code
from pegwise.notation.files import cells_of, numbered_lines

COLUMNS = ("secret", "guesses")
_DELIMITERS = "\t;|,"


class StrategyGame(NamedTuple):
    place: str
    """Where it stands in the file, for messages."""
    secret: Code
    guesses: list[Code]


def read_strategy(text: str, rules: Rules) -> tuple[Rules, Iterator[StrategyGame]]:
    """A tree states its own rules. A table is read under the ones given."""
    if not re.match(r"\s*\{", text):
        return rules, _table(text, rules)
    try:
        saved = json.loads(text)
        with as_stored():
            rules = Rules(**saved["rules"])
        return rules, _games_in_tree(saved["tree"], rules)
    except json.JSONDecodeError as error:
        raise NotationError(f"Line {error.lineno}: this is not JSON ({error.msg}, column {error.colno}).") from error
    except RuleError:
        raise
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise NotationError('A JSON strategy holds "rules" and "tree", as `solve --tree` writes them.') from error


def _table(text: str, rules: Rules) -> Iterator[StrategyGame]:
    read = cache(partial(read_code, rules=rules))
    delimiter, columns, started = "\t", (0, 1), False
    for number, line in numbered_lines(text):
        if not line.strip(_DELIMITERS + ' "') or re.match(r"\s*(#(?![A-Z/]{3})|```)", line):
            continue
        try:
            if header := _header(line):
                delimiter, columns = header
                started = True
            elif started or "\t" in line.strip():
                cells = cells_of(line, delimiter)
                if len(cells) <= max(columns) or not cells[columns[1]]:
                    raise NotationError("A line holds a secret, a tab, and its guesses with spaces between them.")
                guesses = [rules.check_guess(read(word)) for word in cells[columns[1]].split()]
                started = True
                yield StrategyGame(f"Line {number}", rules.check_secret(read_code(cells[columns[0]], rules)), guesses)
        except (NotationError, RuleError, csv.Error) as error:
            raise NotationError(f"Line {number}: {error}") from error
    if not started:
        raise NotationError(
            'Line 1: a strategy starts with the header "secret", a tab, and "guesses". '
            "One in JSON has nothing before its first brace."
        )


def _header(line: str) -> tuple[str, tuple[int, int]] | None:
    if COLUMNS[1] in line.lower():
        for delimiter in _DELIMITERS:
            names = [fold(cell) for cell in cells_of(line, delimiter)]
            if set(COLUMNS) <= set(names):
                return delimiter, (names.index(COLUMNS[0]), names.index(COLUMNS[1]))
    return None


def _games_in_tree(root: Any, rules: Rules) -> Iterator[StrategyGame]:
    read = cache(partial(read_code, rules=rules))
    for secret in rules.secrets:
        node, guesses, path = root, [], "tree"
        while node is not None and secret not in guesses:
            try:
                guesses.append(rules.check_guess(read(node["guess"])))
                clue = "{},{}".format(*rules.score(secret, guesses[-1]))
                node = node.get("next", {}).get(clue)
            except PegwiseError as error:
                raise NotationError(f"At {path}: {error}") from error
            except (KeyError, TypeError, AttributeError) as error:
                raise NotationError(f'At {path}: a step holds a "guess", and its "next" steps by clue.') from error
            path += f" > {clue}"
        yield StrategyGame(f"At {path}", secret, guesses)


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
        child = f"{name}_{clue.black}b{clue.white}w"
        label = f"{clue.black}b {clue.white}w" if rules.scoring.has_whites else f"{clue.black}b"
        yield f'  {name} -> {child} [label="{label}"];\n'
        yield from _drawn(rules, node.next[clue], child)


MOST_CODES_ON_A_PAGE = 100_000
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<body style="font-family: sans-serif; max-width: 46em; margin: auto; padding: 8px; background: #f6f0e4; color: #1d1710">
<h1>{title}</h1>
"""


def check_room_on_a_page(codes: int) -> None:
    if codes > MOST_CODES_ON_A_PAGE:
        raise RuleError(f"A page holds at most {MOST_CODES_ON_A_PAGE:,} codes. Use --tree or --games.")


def as_html(rules: Rules, games: Games) -> Iterator[str]:
    """One page that needs no other file, and has no script."""
    yield _PAGE.format(title=escape(f"A Mastermind strategy: {rules.title}"))
    yield from as_nested_html(rules, games)
    yield "</body>\n</html>\n"


def as_nested_html(rules: Rules, games: Games, most_rows: int = LIMITS["rows"][1]) -> Iterator[str]:
    """Each clue opens to show the clues that can follow the next guess."""
    root, drawer = _tree(rules, games), Drawer(rules)

    def opened(node: _Choice, row: int) -> Iterator[str]:
        for clue in sorted(node.next):
            child = node.next[clue]
            then = "the code is" if child.codes == 1 else f"{child.codes:,} codes, so play"
            line = f"{drawer.clue(clue)} {then} {drawer.code(child.guess)}"
            if child.next and row < most_rows:
                yield f"<details><summary>{line}</summary>"
                yield from opened(child, row + 1)
                yield "</details>\n"
            else:
                yield f"<p>{line}</p>"

    yield f'<div class="pegwise-tree"><style>{_TREE_STYLE}</style>{drawer.shapes()}'
    yield f"<p>{counted(root.codes, 'code')}. Play {drawer.code(root.guess)} and then open the clue that it gets.</p>"
    yield from opened(root, 2)
    yield "</div>\n"


_TREE_STYLE = """
.pegwise-tree svg { vertical-align: middle; font: bold 16px sans-serif; text-anchor: middle }
.pegwise-tree summary { cursor: pointer; padding: 8px 0 }
.pegwise-tree p { margin: 0; padding: 8px 0 8px 1.06em }
.pegwise-tree details > :not(summary) { margin-left: 5px; border-left: 2px solid #b79f78 }
.pegwise-tree details > details { padding-left: 6px }
.pegwise-tree details > p { padding-left: calc(1.06em + 6px) }
"""
