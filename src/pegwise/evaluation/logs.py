"""Games as JSON Lines: writing each as it ends, going on from a log, and reading games that were played anywhere."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from pegwise.evaluation.answers import guess_in
from pegwise.evaluation.decisions import loss_of
from pegwise.evaluation.games import Game
from pegwise.game import Code, NotationError, PegwiseError, RuleError, Rules
from pegwise.game.words import counted, quoted
from pegwise.notation.challenges import read_rule_fields, rule_fields
from pegwise.notation.codes import write_code
from pegwise.notation.files import decode, numbered_lines, replace_file
from pegwise.solver.advice.adviser import Adviser

MAX_LOG_BYTES = 200_000_000
LONGEST_ANSWER_KEPT = 2_000
_OUR_LINE = b'{"entrant":'
Entrants = dict[str, list[Game]]


class Log:
    def __init__(self, path: Path, rules: Rules, adviser: Adviser) -> None:
        """Any file but a log of games under these rules is refused, and left as it is."""
        self.path, self.rules, self.adviser = path, rules, adviser
        data = path.read_bytes() if path.is_file() else b""
        whole, _, last = data.rpartition(b"\n")
        # A line that a crash cut short is played again.
        torn = _OUR_LINE.startswith(last[: len(_OUR_LINE)]) and not last.endswith(b"]}")
        try:
            self.earlier = read_games(decode(whole if torn else data), rules, "", forgive=False)
        except PegwiseError as error:
            raise NotationError(f"Cannot go on from {path}. {error}") from error
        with path.open("ab") as file:
            if last and torn:
                file.truncate(len(data) - len(last))
            elif last:
                file.write(b"\n")
        if b'"loss": null' in data:
            self._finish_grading()

    def _finish_grading(self) -> None:
        """A run that was cut short left some rows without their loss."""
        records = [
            _parsed(line, self.rules) for _, line in numbered_lines(decode(self.path.read_bytes())) if line.strip()
        ]
        for record in records:
            moves = _game(record, self.rules, forgive=False).moves(self.rules)
            for row, move in zip(record.get("rows") or (), moves, strict=False):
                if isinstance(row, dict) and row.get("loss") is None:
                    row["loss"] = loss_of(*move, self.adviser)
        replace_file(self.path, "".join(f"{json.dumps(record)}\n" for record in records).encode())

    def write(self, entrant: str, game: Game, *, graded: bool = True) -> None:
        """Grading can take a while. If it is interrupted, the game is written with the losses found so far."""
        losses: list[float] = []
        try:
            for move in game.moves(self.rules) if graded else ():
                losses.append(loss_of(*move, self.adviser))
        finally:
            with self.path.open("a", encoding="utf-8") as file:
                file.write(json.dumps({"entrant": entrant} | _record(game, self.rules, losses)) + "\n")

    def write_all(self, entrants: Entrants) -> None:
        for entrant, games in entrants.items():
            for game in games:
                self.write(entrant, game)


def _record(game: Game, rules: Rules, losses: list[float]) -> dict[str, Any]:
    answers, found = iter(game.answers), iter(losses)
    written = [guess and write_code(guess, rules) for guess in game.guesses]
    rows: list[dict[str, Any]] = []
    for guess, text in zip(game.guesses, written, strict=True):
        clue = rules.score(game.secret, guess)._asdict() if guess else {"black": None, "white": None}
        said = next(answers, None)
        answer = {"answer": said[-LONGEST_ANSWER_KEPT:]} if said is not None and said != text else {}
        rows.append({"guess": text, **clue, "loss": next(found, None), **answer})
    return _named(rules) | {"secret": write_code(game.secret, rules), "won": game.won, "guesses": written, "rows": rows}


@lru_cache(maxsize=1)
def _named(rules: Rules) -> dict[str, str]:
    """A list of words is too long for every line, so its checksum stands for it."""
    if rules.words:
        return {"rules": f"{rules.key},{zlib.crc32(' '.join(sorted(rules.words)).encode()):08x}"}
    return rule_fields(rules)


def rules_in(text: str, usual: Rules) -> Rules:
    """Those that a log of ours names on its first line, unless others have been chosen."""
    try:
        first = json.loads(text.lstrip().partition("\n")[0])
        return read_rule_fields(first) if usual == Rules() and isinstance(first["rules"], str) else usual
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return usual


def read_games(text: str, rules: Rules, name: str, *, forgive: bool) -> Entrants:
    """Sort the games by their entrant. Those that name none go under `name`."""
    entrants: Entrants = defaultdict(list)
    for number, line in numbered_lines(text):
        try:
            if line.strip():
                record = _parsed(line, rules)
                entrants[str(record.get("entrant", name))].append(_game(record, rules, forgive=forgive))
        except (NotationError, RuleError) as error:
            raise NotationError(f"Line {number}: {error}") from error
    return entrants


def _parsed(line: str, rules: Rules) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        raise NotationError("This is not one whole line of JSON.") from None
    if not (isinstance(record, dict) and "secret" in record and isinstance(record.get("guesses"), list)):
        raise NotationError('A game is an object with a "secret" and a list of "guesses".')
    if "entrant" in record and any(record.get(name, value) != value for name, value in _named(rules).items()):
        raise RuleError(f"This game was played under other rules than {rules.title}.")
    return record


def _game(record: dict[str, Any], rules: Rules, *, forgive: bool) -> Game:
    secret = rules.check_secret(guess_in(_as_text(record["secret"], rules), rules))
    if (played := len(record["guesses"])) > rules.rows:
        raise RuleError(f"It has {played:,} guesses, and the rules allow {counted(rules.rows, 'row')}. Use --rows.")
    guesses: tuple[Code | None, ...] = ()
    for answer in record["guesses"]:
        guesses += (_guess(answer, rules, guesses, forgive=forgive),)
    if secret in guesses[:-1]:
        raise RuleError(f"Guess {guesses.index(secret) + 1} wins, and yet more follow it.")
    _check_clues(record.get("rows"), secret, guesses, rules)
    answers = tuple(answer if isinstance(answer, str) else None for answer in record["guesses"])
    return Game(secret, guesses, answers)


def _as_text(answer: object, rules: Rules) -> object:
    """A code of digits may have been saved as a number, or as a list of numbers."""
    if isinstance(answer, list) and "".join(rules.symbols).isdecimal():
        return list(map(str, answer))
    return str(answer) if type(answer) is int else answer


def _guess(answer: object, rules: Rules, played: tuple[Code | None, ...], *, forgive: bool) -> Code | None:
    try:
        return None if answer is None else guess_in(_as_text(answer, rules), rules, played)
    except (NotationError, RuleError) as error:
        if forgive:
            return None
        raise RuleError(f"{quoted(str(answer))} is no legal guess. {error} With --forgive, it costs a row.") from error


def _check_clues(rows: object, secret: Code, guesses: Iterable[Code | None], rules: Rules) -> None:
    """Other clues than ours mean other rules, under which our grades would be wrong."""
    for number, (row, guess) in enumerate(zip(rows if isinstance(rows, list) else [], guesses, strict=False), 1):
        if guess and isinstance(row, dict) and "black" in row:
            clue = rules.score(secret, guess)
            if (row["black"], row.get("white", clue.white)) != clue:
                raise RuleError(f"Guess {number} earns {rules.clue_words(clue)}, and not the clue that is given.")
