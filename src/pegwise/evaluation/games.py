"""Playing a breaker against each secret."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from queue import Empty, SimpleQueue
from threading import Condition, Event, Thread

from cachetools import cached

from pegwise.evaluation.answers import guess_in
from pegwise.game import Board, Code, NotationError, PegwiseError, Row, RuleError, Rules
from pegwise.game.facts import FACTS_ARE_FOR_THE_ASSISTANT
from pegwise.game.rules import choose_secret
from pegwise.game.words import quoted
from pegwise.notation.codes import write_code

Breaker = Callable[[Board], object]
"""Returns a code: a sequence or an array of colours, or text."""
MOST_GAMES = 1 << 24


class NoGuessError(Exception):
    """A breaker's turn gave nothing to play. The message is a clause, to follow the game and the row."""


class BreakerError(PegwiseError):
    """A breaker failed on `board`, in the game against `secret`. If it raised an exception, that is the cause."""

    board: Board
    secret: Code


@dataclass(frozen=True, slots=True)
class Game:
    secret: Code
    guesses: tuple[Code | None, ...]
    """None is an illegal answer, which used up its row."""
    answers: tuple[str | None, ...] = field(default=(), compare=False)
    """What the breaker said on each row, where that is known, and was text or illegal."""

    @property
    def won(self) -> bool:
        return self.guesses[-1:] == (self.secret,)

    def moves(self, rules: Rules) -> Iterator[tuple[Board, Code | None]]:
        """Yield each guess with the clues that came before it."""
        board = Board(rules)
        for guess in self.guesses:
            yield board, guess
            board = Board(rules, (*board.rows, Row(guess, rules.score(self.secret, guess)))) if guess else board


def secrets_for(rules: Rules, sample: int | None, seed: str) -> list[Code]:
    """Every secret, or a sample with none twice. A seed gives the same ones whatever the row limit."""
    if sample is not None and sample < 1:
        raise RuleError(f"A sample has 1 secret or more, not {sample}.")
    if rules.known:
        raise RuleError(FACTS_ARE_FOR_THE_ASSISTANT)
    if (wanted := min(sample or rules.size, rules.size)) > MOST_GAMES:
        raise RuleError(f"That is {wanted:,} games, and the limit is {MOST_GAMES:,}. Play a smaller sample.")
    if wanted == rules.size:
        return list(rules.secrets)
    any_rows, draws = replace(rules, rows=1), count()
    chosen: dict[Code, None] = {}
    while len(chosen) < wanted:
        chosen[choose_secret(any_rows, f"{seed}:{next(draws)}")] = None
    return list(chosen)


@dataclass(frozen=True)
class Referee:
    rules: Rules
    forgive: bool = False
    """An illegal answer uses up a row. The breaker then sees the same clues, under rules with one row fewer."""

    def play(self, breaker: Breaker, number: int, secret: Code) -> Game:
        """The breaker may be random, so it is asked on every row."""
        board, guesses, answers = Board(self.rules), list[Code | None](), list[str | None]()
        while len(guesses) < self.rules.rows and not board.solved:
            if wasted := guesses.count(None):
                board = replace(board, rules=replace(self.rules, rows=self.rules.rows - wasted))
            try:
                answer = _ask(breaker, board)
                guess = self._guess_in(answer, guesses)
            except NoGuessError as fault:
                raise _located(fault, number, secret, board, guesses) from fault.__cause__
            guesses.append(guess)
            answers.append(str(answer) if isinstance(answer, str) or not guess else None)
            if guess:
                board = board.add(guess, self.rules.score(secret, guess))
        return Game(secret, tuple(guesses), tuple(answers))

    def _guess_in(self, answer: object, played: list[Code | None]) -> Code | None:
        try:
            return guess_in(answer, self.rules, played)
        except (NotationError, RuleError) as refusal:
            if self.forgive:
                return None
            shown = quoted(str(answer))
            raise NoGuessError(f"the breaker's answer, {shown}, is not a legal guess. {refusal}") from None

    def play_all(
        self, breakers: Sequence[Breaker], secrets: Iterable[tuple[int, Code]], ended: Callable[[Game, bool], None]
    ) -> None:
        """Each breaker plays one game at a time. `ended` is told of each, and whether the run is being cut short."""
        if len(breakers) == 1:
            for number, secret in secrets:
                ended(self.play(breakers[0], number, secret), False)
            return
        waiting, stop, results = iter(list(secrets)), Event(), SimpleQueue[Game | BaseException | None]()

        def work(breaker: Breaker) -> None:
            try:
                while not stop.is_set() and (turn := next(waiting, None)):
                    results.put(self.play(breaker, *turn))
            except BaseException as error:
                results.put(error)
            results.put(None)

        # Not a pool, which on Ctrl-C would wait for every slow answer.
        for breaker in breakers:
            Thread(target=work, args=[breaker], daemon=True).start()
        try:
            _collect(results, len(breakers), ended)
        finally:
            stop.set()
            while not results.empty():
                if isinstance(game := results.get(), Game):
                    ended(game, True)


def _collect(
    results: SimpleQueue[Game | BaseException | None], workers: int, ended: Callable[[Game, bool], None]
) -> None:
    while workers:
        # Waiting in short steps lets Ctrl-C through on Windows.
        with suppress(Empty):
            result = results.get(timeout=0.1)
            if isinstance(result, BaseException):
                raise result
            if result is None:
                workers -= 1
            else:
                ended(result, False)


def _ask(breaker: Breaker, board: Board) -> object:
    try:
        answer = breaker(board)
        if isinstance(answer, Coroutine):
            return asyncio.run_coroutine_threadsafe(answer, _event_loop()).result()
        return answer
    except NoGuessError:
        raise
    except (Exception, SystemExit) as error:
        raise NoGuessError(f"the breaker raised {error!r}.") from error


@cached({}, condition=Condition())
def _event_loop() -> asyncio.AbstractEventLoop:
    """One loop for all answers, since a client's connections belong to the loop that opened them."""
    loop = asyncio.new_event_loop()

    def run() -> None:
        while True:
            # These stop a loop. Whoever waits for the answer gets them too.
            with suppress(SystemExit, KeyboardInterrupt):
                loop.run_forever()

    Thread(target=run, daemon=True).start()
    return loop


def _located(fault: NoGuessError, number: int, secret: Code, board: Board, guesses: list[Code | None]) -> BreakerError:
    rules = board.rules
    lines = [f"Game {number:,} (secret {write_code(secret, rules)}), row {len(guesses) + 1}: {fault}"]
    for row, guess in enumerate(guesses, 1):
        said = f"{write_code(guess, rules)}: {rules.clue_words(rules.score(secret, guess))}" if guess else "illegal"
        lines.append(f"  Row {row} was {said}.")
    error = BreakerError("\n".join(lines))
    error.board, error.secret = board, secret
    return error
