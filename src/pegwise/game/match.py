"""Two players who take turns to make and break codes. They are numbered 0 and 1, and 0 makes first."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from pegwise.game.board import Board
from pegwise.game.errors import RuleError, WrongMarkError
from pegwise.game.round import Round
from pegwise.game.rules import Rules

WRONG_MARK_POINTS = 3
MAX_ROUNDS = 100
MAX_TARGET = 500


@dataclass(frozen=True)
class Terms:
    """When a match ends and how it is scored. With no rounds or target, it ends when stopped, or at the limit."""

    rounds: int | None = None
    target: int | None = None
    bonus: bool = False
    """One more point for a code that is never broken."""
    strict: bool = False
    """A wrong mark gives the breaker three points, and the round is replayed."""

    def __post_init__(self) -> None:
        if self.rounds is not None and self.target is not None:
            raise RuleError("A match has a number of rounds or a target score, not both.")
        if self.rounds is not None and not 1 <= self.rounds <= MAX_ROUNDS:
            raise RuleError(f"A match has 1 to {MAX_ROUNDS} rounds, not {self.rounds}.")
        if self.target is not None and not 1 <= self.target <= MAX_TARGET:
            raise RuleError(f"A target score is 1 to {MAX_TARGET} points, not {self.target}.")


@dataclass(frozen=True)
class Match:
    """The rounds so far. The last is the one in play, unless the match is over."""

    terms: Terms = field(default_factory=Terms)
    rounds: tuple[Round, ...] = field(default_factory=lambda: (Round(),))
    stopped: bool = False

    @classmethod
    def start(cls, rules: Rules | None = None, terms: Terms | None = None) -> "Match":
        return cls(terms or Terms(), (Round(Board(rules or Rules())),))

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @cached_property
    def makers(self) -> tuple[int, ...]:
        """Who made the code in each round."""
        makers = [0]
        for played in self.rounds[:-1]:
            makers.append(makers[-1] if played.spoiled else 1 - makers[-1])
        return tuple(makers)

    @property
    def maker(self) -> int:
        return self.makers[-1]

    @property
    def breaker(self) -> int:
        return 1 - self.maker

    def points(self, index: int) -> tuple[int, int]:
        """What each player scored in one round: nothing, until it is over."""
        played = self.rounds[index]
        if not played.over:
            maker, breaker = 0, 0
        elif played.spoiled:
            maker, breaker = 0, WRONG_MARK_POINTS
        elif played.won:
            maker, breaker = len(played.board.rows), 0
        else:
            maker, breaker = played.board.rules.rows + int(self.terms.bonus), 0
        return (breaker, maker) if self.makers[index] else (maker, breaker)

    @cached_property
    def scores(self) -> tuple[int, int]:
        first, second = zip(*map(self.points, range(len(self.rounds))), strict=True)
        return sum(first), sum(second)

    @property
    def over(self) -> bool:
        if self.stopped:
            return True
        if not self.round.over:
            return False
        if self.terms.target is not None:
            return max(self.scores) >= self.terms.target
        return sum(not played.spoiled for played in self.rounds) >= (self.terms.rounds or MAX_ROUNDS)

    @property
    def leader(self) -> int | None:
        """Who is ahead, and so the winner once it is over. None for level scores."""
        first, second = self.scores
        return None if first == second else int(second > first)

    def update(self, played: Round) -> "Match":
        """The match after a move in its round, with the next round set up if that one ended."""
        self._check_live()
        match = replace(self, rounds=(*self.rounds[:-1], played))
        if played.over and not match.over:
            return replace(match, rounds=(*match.rounds, Round(Board(played.board.rules))))
        return match

    def answer(self, clue: tuple[int, int]) -> "Match":
        """Mark the waiting guess by hand."""
        try:
            return self.update(self.round.answer(clue))
        except WrongMarkError:
            if not self.terms.strict:
                raise
            return self.update(replace(self.round, spoiled=True))

    def stop(self) -> "Match":
        """End it as it stands. A round in play does not count."""
        self._check_live()
        return replace(self, stopped=True)

    def _check_live(self) -> None:
        if self.over:
            raise RuleError("This game is over.")
