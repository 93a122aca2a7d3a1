"""The few guesses with the lowest mean."""

from collections.abc import Collection

from pegwise.game import Board, Code
from pegwise.solver.advice.adviser import Option
from pegwise.solver.advice.backend import Backend, Searcher
from pegwise.solver.advice.deepening import prove_in_time
from pegwise.solver.space import pack, remaining, unpack


def cheapest(
    backend: Backend, board: Board, seconds: float, count: int, among: Collection[Code] | None = None
) -> list[Option]:
    """One guess of each kind, best first. If there is no time for a proof, those that promise most."""
    promising, pegs = backend.promising_guesses(board), board.rules.pegs
    if among is not None:
        wanted = {pack(guess) for guess in among}
        promising = promising[[guess in wanted for guess in promising.tolist()]]

    def search(searcher: Searcher) -> list[Option]:
        options: list[Option] = []
        untaken = promising
        while len(untaken) and len(options) < count:
            total, best = searcher.best_among(untaken)
            options.append(Option(unpack(best, pegs), total / remaining(board)))
            untaken = untaken[untaken != best]
        return options

    proved = prove_in_time(backend, board, seconds, search) if seconds else None
    return proved or [Option(unpack(guess, pegs)) for guess in promising[:count]]
