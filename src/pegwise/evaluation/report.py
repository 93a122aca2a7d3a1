"""A breaker's games, set beside best play."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pegwise.evaluation import wording
from pegwise.evaluation.decisions import Decision, costliest, costs_of
from pegwise.evaluation.games import Game
from pegwise.game import Board, Rules
from pegwise.game.drawing import bars
from pegwise.solver.advice.adviser import Adviser
from pegwise.solver.advice.tables import is_classic

CLASSIC_SECONDS, OTHER_SECONDS = 1.0, 10.0
SECONDS_FOR_THE_BEST_TOTAL, MOST_CODES_FOR_A_PROOF = 2.0, 10_000


@dataclass(frozen=True, repr=False)
class Evaluation:
    """An unsolved game counts as one guess more than the rows allow, which is the least that it could have taken."""

    rules: Rules
    distribution: tuple[int, ...]
    """How many games were won in 1, 2, 3 and more guesses."""
    unsolved: int
    """How many ran out of rows, or were stopped before they were won."""
    seed: str | None
    """Of the sample. None if every secret was played."""
    best_total: int | None
    """The least total over every secret, with no row limit, if that is proved. None if any game is unsolved, since
    `total` is then too low to compare with it."""
    costliest: tuple[Decision, ...]
    complete: bool
    """Whether there was time to grade every decision that could be among the costliest."""
    illegal: int = 0
    """How many answers were no legal guess, and were forgiven."""
    contradicting: float = 0.0
    """The share of the legal guesses that an earlier clue had ruled out."""
    cost: float | None = None
    """The mean number of guesses that a move loses beside the best, over the games that were graded."""
    cost_margin: float | None = None
    """Half the width of its 95% confidence interval, unless every secret was played and graded."""
    graded: int = 0
    """How many games there was time to grade."""
    replayed: bool = False
    """The games were played elsewhere, and are not one for each secret."""

    @property
    def solved(self) -> float:
        """The share of the games."""
        return 1 - self.unsolved / self.games

    @property
    def is_a_sample(self) -> bool:
        return self.seed is not None or self.replayed

    @property
    def games(self) -> int:
        return sum(self.distribution) + self.unsolved

    @property
    def total(self) -> int:
        return sum(length * games for length, games in self._lengths.items())

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def worst(self) -> int:
        return max(self._lengths)

    @property
    def margin(self) -> float | None:
        """Half the width of a 95% confidence interval for the mean, if that is of a sample of two or more."""
        lengths = [(length, 1) for length, games in self._lengths.items() for _ in range(games)]
        return _margin(lengths) if self.is_a_sample else None

    @property
    def _lengths(self) -> dict[int, int]:
        counts = [*enumerate(self.distribution, 1), (self.rules.rows + 1, self.unsolved)]
        return {length: games for length, games in counts if games}

    def __repr__(self) -> str:
        histogram = [bar.line("#") for bar in bars(self.distribution, self.unsolved, 40)]
        return "\n".join([wording.title(self), *wording.summary(self), *histogram, *wording.losses(self)])

    def _repr_html_(self) -> str:
        # Only a notebook should wait for the templates to load.
        from pegwise.coach.notebook import draw

        histogram = bars(self.distribution, self.unsolved, 320)
        return draw("evaluation.html", self.rules, evaluation=self, bars=histogram, wording=wording)


def _margin(games: Sequence[tuple[float, int]]) -> float | None:
    """For the ratio of two sums over games. The moves of one game are not independent, but the games are."""
    freedom, moves = len(games) - 1, sum(count for _, count in games)
    if freedom < 1 or not moves:
        return None
    mean = sum(amount for amount, _ in games) / moves
    variance = sum((amount - mean * count) ** 2 for amount, count in games) / freedom
    # Student's t, by its series in the degrees of freedom.
    t = 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3 + 1.59 / freedom**4
    return t * math.sqrt(variance * len(games)) / moves


def report_on(
    games: Sequence[Game], rules: Rules, seed: str | None, adviser: Adviser, seconds: float | None
) -> Evaluation:
    """`seed` chose the secrets, unless they were replayed. `seconds` is the effort for each of the two gradings."""
    if seconds is None:
        seconds = CLASSIC_SECONDS if is_classic(rules) else OTHER_SECONDS
    lengths = Counter(len(game.guesses) for game in games if game.won)
    unsolved, is_whole = len(games) - lengths.total(), len({game.secret for game in games}) == len(games) == rules.size
    decisions = Counter((board, guess) for game in games for board, guess in game.moves(rules) if guess)
    ruled_out = sum(count for (board, guess), count in decisions.items() if board.contradiction(guess) is not None)
    costs = costs_of(games, rules, adviser, seconds)
    moves = sum(count for _, count in costs)
    return Evaluation(
        rules,
        tuple(lengths[row] for row in range(1, max(lengths, default=0) + 1)),
        unsolved,
        None if is_whole else seed,
        None if unsolved else _best_total(rules, adviser),
        *costliest(decisions, adviser, seconds),
        illegal=sum(game.guesses.count(None) for game in games),
        contradicting=ruled_out / max(1, decisions.total()),
        cost=sum(cost for cost, _ in costs) / moves if moves else None,
        cost_margin=None if is_whole and len(costs) == len(games) else _margin(costs),
        graded=len(costs),
        replayed=seed is None and not is_whole,
    )


def _best_total(rules: Rules, adviser: Adviser) -> int | None:
    if rules.size > MOST_CODES_FOR_A_PROOF:
        return None
    advice = adviser.advise(Board(rules), seconds=SECONDS_FOR_THE_BEST_TOTAL)
    return round(advice.expected * rules.size) if advice.basis == "proof" and advice.expected else None
