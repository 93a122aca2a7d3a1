"""One code, from hiding it to lifting the screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from pegwise.game.board import Board
from pegwise.game.errors import RuleError, WrongMarkError
from pegwise.game.marking import correct_mark
from pegwise.game.rules import Rules, choose_secret
from pegwise.game.scoring import checked_clue
from pegwise.game.space import Code


@dataclass(frozen=True)
class Round:
    """Each move returns a new round, or raises `RuleError` and changes nothing."""

    board: Board = field(default_factory=Board)
    secret: Code | None = field(default=None, repr=False)
    """None until it is hidden, and for as long as the maker keeps it in mind."""
    waiting: Code | None = None
    """A guess that has no clue yet."""
    resigned: bool = False
    spoiled: bool = False
    """Ended by a wrong mark, under strict marking."""
    open_ended: bool = False
    """It goes on past the last row, as a game that is played elsewhere may."""

    @classmethod
    def start(cls, rules: Rules | None = None, *, seed: str | None = None) -> "Round":
        """A round with its secret already hidden."""
        rules = rules or Rules()
        return cls(Board(rules)).hide(choose_secret(rules, seed))

    @property
    def won(self) -> bool:
        return self.board.solved

    @property
    def over(self) -> bool:
        out_of_rows = not (self.board.rows_left or self.open_ended)
        return any((self.won, self.resigned, self.spoiled, out_of_rows))

    def hide(self, code: Sequence[int]) -> "Round":
        """Fix the secret. A maker who does so late must choose one that fits the clues given."""
        if self.secret is not None:
            raise RuleError("The code is already hidden.")
        secret = self.board.rules.check_secret(code)
        if (index := self.board.contradiction(secret)) is not None:
            raise RuleError(f"That code does not fit the clue of row {index + 1}.")
        return replace(self, secret=secret)

    def guess(self, code: Sequence[int]) -> "Round":
        """Play a guess and have it marked."""
        if self.secret is None:
            raise RuleError("No code is hidden, so the guess cannot be marked.")
        guess = self.board.rules.check_guess(code)
        return self.ask(guess).answer(self.board.rules.score(self.secret, guess))

    def ask(self, code: Sequence[int]) -> "Round":
        """Play a guess and leave it for the maker to mark."""
        self._check_live()
        if self.waiting is not None:
            raise RuleError("The last guess is still waiting for its clue.")
        return replace(self, waiting=self.board.rules.check_guess(code))

    def answer(self, clue: tuple[int, int]) -> "Round":
        """Mark the waiting guess. The mark is checked against the secret, if that is known."""
        self._check_live()
        if self.waiting is None:
            raise RuleError("There is no guess to mark.")
        rules, mark = self.board.rules, checked_clue(clue)
        if self.secret is not None and mark != rules.score(self.secret, self.waiting):
            raise WrongMarkError.about_key_pegs(partial(correct_mark, rules, self.secret, self.waiting, mark))
        if rules.why_impossible(mark):
            raise RuleError.about_key_pegs(partial(rules.why_impossible, mark))
        return replace(self, board=self.board.add(self.waiting, mark), waiting=None)

    def resign(self) -> "Round":
        self._check_live()
        return replace(self, resigned=True, waiting=None)

    def _check_live(self) -> None:
        if self.over:
            raise RuleError("This round is over.")

    def _repr_svg_(self) -> str:
        return self.board._repr_svg_()
