"""Seeded games with one clue off by one key peg: where does the true repair come in the list?"""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from measure import print_table
from pegwise import Board, Clue, Row, Rules, possible_codes, remaining
from pegwise.coach.assistant import diagnose

# A key peg is added, dropped, or given in the wrong colour.
SLIPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))


def spoiled_games(rules: Rules, seed: int = 1) -> Iterator[tuple[Board, Board]]:
    """Each game as it was written down and as it really went, up to the row at which no code fits.

    The breaker plays any code that fits the clues as written.
    """
    chance = random.Random(seed)

    def any_code(board: Board) -> tuple[int, ...]:
        return possible_codes(board, 1, chance.randrange(remaining(board)))[0]

    while True:
        written = true = Board(rules)
        secret, slip_at = any_code(true), chance.randrange(4)
        while remaining(written) and (guess := any_code(written)) != secret:
            clue = rules.score(secret, guess)
            true = replace(true, rows=(*true.rows, Row(guess, clue)))
            if len(written.rows) == slip_at:
                slips = [Clue(clue.black + black, clue.white + white) for black, white in SLIPS]
                clue = chance.choice([c for c in slips if not rules.why_impossible(c) and c.black < rules.pegs])
            written = written.add(guess, clue)
        if not remaining(written):
            yield written, true


def places_of_the_true_repair(games: int) -> list[int | None]:
    return [
        next((place for place, repair in enumerate(diagnose(written).repairs, 1) if repair.board == true), None)
        for written, true in islice(spoiled_games(Rules()), games)
    ]


if __name__ == "__main__":
    places = places_of_the_true_repair(1000)
    counts = [sum(place is not None and place <= most for place in places) for most in (1, 3, 1000)]
    print_table(["Games", "First", "Among the first three", "Offered"], [[len(places), *counts]])
