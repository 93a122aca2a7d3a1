"""Choosing one thing that follows from the board, and the fewest rows that force it."""

from collections.abc import Iterator
from itertools import islice

from pegwise.coach.certainties import certainties
from pegwise.coach.claims import Amount, Claim, Place, all_hold
from pegwise.coach.evidence import Evidence
from pegwise.coach.patterns import Deduction, amount_in_words, first_reading, plain_to_see
from pegwise.game import Board
from pegwise.game.words import capitalised, listed, rows_named
from pegwise.notation.codes import marked_up
from pegwise.solver.space import Spread, candidates, chunks, possible_codes, remaining

# Each claim that is weighed costs a pass over every secret.
SECRETS_TO_WEIGH = 1 << 24
SHOWN_CODES = 3


def deduce(board: Board) -> Deduction:
    """News from the last row comes first: in a pattern if there is one, and otherwise whatever takes fewest rows."""
    evidence, earlier = Evidence(board), candidates(board.first(-1))
    budget = max(1, min(12, SECRETS_TO_WEIGH // board.rules.size))

    def is_news(claims: tuple[Claim, ...]) -> bool:
        return not all(all_hold(claims, Spread(board.rules, chunk)).all() for chunk in chunks(earlier))

    for pattern in islice((found for found in plain_to_see(board) if is_news(found.claims)), budget):
        if len(pattern.rows) == len(rows_forcing(evidence, pattern.claims)):
            return pattern
    certain = list(_certain(board))
    news = list(islice((claim for claim in certain if is_news((claim,))), budget))
    if not news and is_news((reading := first_reading(board)).claims):
        return reading
    weighed = [(rows, claim) for claim in news or certain[:budget] if (rows := rows_forcing(evidence, (claim,)))]
    if not weighed:
        return first_reading(board)
    return _by_elimination(board, *min(weighed, key=lambda pair: len(pair[0])))


def rows_forcing(evidence: Evidence, claims: tuple[Claim, ...]) -> tuple[int, ...]:
    """From 1."""
    return tuple(row + 1 for row in evidence.fewest_rows(evidence.where(lambda codes: ~all_hold(claims, codes)))[0])


def _certain(board: Board) -> Iterator[Claim]:
    """The most useful first."""
    facts, left = certainties(board), remaining(board)
    yield from (Place(slot, f.colour) for f in facts for slot, count in enumerate(f.slots) if count == left)
    yield from (Amount((f.colour,), 0, 0) for f in facts if not f.most)
    yield from (
        Amount((f.colour,), f.least, f.most if f.least == f.most else board.rules.pegs) for f in facts if f.least
    )


def _by_elimination(board: Board, rows: tuple[int, ...], claim: Claim) -> Deduction:
    rules = board.rules
    cited = Board(rules, tuple(board.rows[number - 1] for number in rows))
    if isinstance(claim, Place):
        fact, trial = f"slot {claim.slot + 1} is {rules.name(claim.colour)}", "Try any other colour there"
    else:
        name = rules.name(claim.colours[0])
        fact = amount_in_words(rules, claim)
        trial = (
            f"Try {name} in any slot"
            if not claim.most
            else f"Try {'any other number' if claim.least == claim.most else 'fewer'}"
        )
    together = {1: "", 2: " both", 3: " all"}[min(len(rows), 3)]
    reason = f"{trial}, and {rows_named(rows)} cannot{together} get {'their clues' if together else 'its clue'}."
    if 1 < remaining(cited) <= SHOWN_CODES:
        reason = f"Only {listed(map(marked_up, possible_codes(cited)))} fit {rows_named(rows)}."
    return Deduction((claim,), rows, f"{capitalised(fact)}. {reason}")
