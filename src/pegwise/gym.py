"""Mastermind as a Gymnasium environment. Importing this registers `pegwise/Mastermind-v0`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.evaluation.decisions import loss_of
from pegwise.game import Board, Code, Row, RuleError, Rules
from pegwise.game.facts import FACTS_ARE_FOR_THE_ASSISTANT
from pegwise.notation.codes import write_code
from pegwise.solver.advice.adviser import Adviser
from pegwise.solver.candidates import RunningCount, remaining

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('pegwise.gym needs Gymnasium. In the Pegwise folder: pip install ".[gym]"') from error

EMPTY = -1
Numbers = NDArray[np.int64]
Info = dict[str, Any]
_ADVISER = Adviser()


class MastermindEnv(gymnasium.Env[Numbers, Numbers]):
    """An action is a colour for each slot, counted from 0.

    An observation has a line for each row: its colours, its blacks and its whites, or -1 where there are none. Each
    guess earns -1, and running out of rows -1 more. A guess that the rules forbid uses up its row, and gets no clue.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 4}  # noqa: RUF012

    def __init__(self, rules: Rules | None = None, *, grade: bool = True, render_mode: str | None = None) -> None:
        """Without `grade`, a step has no `loss`, and is many times faster."""
        self.rules = rules = rules or Rules()
        if rules.known:
            raise RuleError(FACTS_ARE_FOR_THE_ASSISTANT)
        self.grade, self.render_mode, self._colours = grade, render_mode, dict(enumerate(rules.palette))
        self.action_space = gymnasium.spaces.MultiDiscrete([len(self._colours)] * rules.pegs)
        highest = np.tile([len(self._colours) - 1] * rules.pegs + [rules.pegs] * 2, (rules.rows, 1))
        self.observation_space = gymnasium.spaces.Box(EMPTY, highest, dtype=np.int64)
        self.board = Board(rules)
        """The legal guesses so far, for the rest of the library."""
        self._secret: Code | None = None
        self._start = remaining(self.board)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Numbers, Info]:
        """The option `secret` chooses the code, in the form of an action."""
        super().reset(seed=seed)
        rules = self.rules
        if options and "secret" in options:
            self._secret = rules.check_secret(self._code(options["secret"]))
        else:
            self._secret = rules.secrets.code_number(int(self.np_random.integers(rules.size)))
        self.board, self._count, self._left = Board(rules), RunningCount(rules), self._start
        self._seen, self._row = np.full((rules.rows, rules.pegs + 2), EMPTY, np.int64), 0
        return self._seen.copy(), self._counted()

    def step(self, action: Numbers) -> tuple[Numbers, float, bool, bool, Info]:
        if self._secret is None:
            raise gymnasium.error.ResetNeeded("No game is under way. Call reset first.")
        rules, before, guess = self.rules, self.board, self._code(action)
        legal = not rules.distinct_guesses or len(set(guess)) == rules.pegs
        self._seen[self._row, :-2] = action
        if legal:
            self._seen[self._row, -2:] = clue = rules.score(self._secret, guess)
            self.board = Board(rules, (*before.rows, Row(guess, clue)))
            self._left = self._count.count_after(self.board)
        self._row += 1
        won, info = guess == self._secret, self._counted() | {"illegal": not legal}
        if self.grade:
            info["loss"] = loss_of(before, guess if legal else None, _ADVISER)
        lost = not won and self._row == rules.rows
        self._secret = None if won or lost else self._secret
        if self.render_mode == "human":
            self.render()
        return self._seen.copy(), -1.0 - lost, won or lost, False, info | {"won": won}

    def render(self) -> Any:
        lines = [f"{self.rules.title}: {self._row} of {self.rules.rows} rows played"]
        for number, (*action, black, white) in enumerate(self._seen[: self._row].tolist(), 1):
            clue = "illegal" if black == EMPTY else self.rules.clue_words((black, white))
            lines.append(f"{number:>2}  {write_code(self._code(action), self.rules)}  {clue}")
        if self.render_mode == "human":
            print(*lines, sep="\n")
        return "\n".join(lines) if self.render_mode == "ansi" else None

    def _counted(self) -> Info:
        """A count that is not exact is left out, which vector environments mark in their own way."""
        return {} if self._left is None else {"remaining": self._left}

    def _code(self, action: Any) -> Code:
        numbers = np.asarray(action).tolist()
        if np.ndim(action) != 1 or len(numbers) != self.rules.pegs or not self._colours.keys() >= set(numbers):
            most = len(self._colours) - 1
            raise RuleError(f"An action is {self.rules.pegs} colours from 0 to {most}, not {numbers}.")
        return tuple([self._colours[number] for number in numbers])


gymnasium.register("pegwise/Mastermind-v0", entry_point="pegwise.gym:MastermindEnv")
