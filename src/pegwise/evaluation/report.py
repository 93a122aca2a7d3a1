"""A breaker's games, set beside best play."""

import math
from dataclasses import dataclass

from pegwise.evaluation import wording
from pegwise.evaluation.decisions import Decision, costliest
from pegwise.evaluation.games import Games
from pegwise.game import Board, Rules
from pegwise.game.drawing import bars
from pegwise.solver.advice.adviser import Adviser
from pegwise.solver.advice.tables import is_classic

CLASSIC_SECONDS, OTHER_SECONDS = 1.0, 10.0
SECONDS_FOR_THE_BEST_TOTAL = 2.0


@dataclass(frozen=True, repr=False)
class Evaluation:
    """An unsolved game counts as one guess more than the rows allow, which is the least that it could have taken."""

    rules: Rules
    distribution: tuple[int, ...]
    """How many games were won in 1, 2, 3 and more guesses."""
    unsolved: int
    """How many ran out of rows."""
    seed: str | None
    """Of the sample. None if every secret was played."""
    best_total: int | None
    """The least total over every secret, with no row limit, if that is proved. None if any game is unsolved, since
    `total` is then too low to compare with it."""
    costliest: tuple[Decision, ...]
    complete: bool
    """Whether there was time to grade every decision that could be among the costliest."""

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
        freedom = self.games - 1
        if self.seed is None or not freedom:
            return None
        variance = sum(games * (length - self.mean) ** 2 for length, games in self._lengths.items()) / freedom
        # Student's t, by its series in the degrees of freedom.
        t = 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3 + 1.59 / freedom**4
        return t * math.sqrt(variance / self.games)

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


def report_on(games: Games, adviser: Adviser, seconds: float | None) -> Evaluation:
    """`seconds` is the time for finding the costliest decisions."""
    rules = games.rules
    if seconds is None:
        seconds = CLASSIC_SECONDS if is_classic(rules) else OTHER_SECONDS
    distribution = tuple(games.lengths[row] for row in range(1, max(games.lengths, default=0) + 1))
    best_total = None if games.unsolved else _best_total(rules, adviser)
    worst, complete = costliest(games.decisions, adviser, seconds)
    return Evaluation(rules, distribution, games.unsolved, games.seed, best_total, worst, complete)


def _best_total(rules: Rules, adviser: Adviser) -> int | None:
    advice = adviser.advise(Board(rules), seconds=SECONDS_FOR_THE_BEST_TOTAL)
    return round(advice.expected * rules.size) if advice.basis == "proof" and advice.expected else None
