"""Replaying a saved strategy with the plain scorer. It shares nothing with the engine that it checks."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pegwise.game import Clue, Code, Rules
from pegwise.game.words import counted
from pegwise.notation.codes import write_code
from pegwise.notation.strategies import StrategyGame


@dataclass(frozen=True)
class Verification:
    valid: bool
    total: int
    worst: int
    fault: str | None
    """The first place where it goes wrong."""


@dataclass(slots=True)
class _Decision:
    guess: Code
    place: str
    next: dict[Clue, "_Decision"] = field(default_factory=dict)


def verify(rules: Rules, games: Iterable[StrategyGame]) -> Verification:
    """It holds if every secret is found, and the same clues always lead to the same guess."""
    start: dict[Clue, _Decision] = {}
    seen: set[Code] = set()
    total, worst, fault = 0, 0, None
    for game in games:
        fault = fault or _fault(rules, game, start, seen)
        seen.add(game.secret)
        total, worst = total + len(game.guesses), max(worst, len(game.guesses))
    if not fault and len(seen) < rules.size:
        first = write_code(next(secret for secret in rules.secrets if secret not in seen), rules)
        fault = f"There is no game for {counted(rules.size - len(seen), 'secret')}, of which the first is {first}."
    return Verification(fault is None, total, worst, fault)


def _fault(rules: Rules, game: StrategyGame, steps: dict[Clue, _Decision], seen: set[Code]) -> str | None:
    place, secret, guesses = game
    if secret in seen:
        return f"{place}: the secret {write_code(secret, rules)} has a game already."
    if secret in guesses[:-1] or guesses[-1] != secret:
        trouble = "goes on after it is found" if secret in guesses else "ends before it is found"
        return f"{place}: the game for {write_code(secret, rules)} {trouble}."
    # The opener follows no clue, so any one will do to file it under.
    clue = Clue(0, 0)
    for row, guess in enumerate(guesses, 1):
        if clue not in steps:
            steps[clue] = _Decision(guess, place)
        step = steps[clue]
        if step.guess != guess:
            return (
                f"{place}: guess {row} is {write_code(guess, rules)}, but {step.place.lower()} plays "
                f"{write_code(step.guess, rules)} {'after the same clues' if row > 1 else 'first'}. "
                "A strategy cannot see the secret. To grade a breaker that plays at random, use pegwise evaluate."
            )
        steps, clue = step.next, rules.score(secret, guess)
    return None
