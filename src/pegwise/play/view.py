"""What a player is shown. A live secret is never in it, so no screen can give one away."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from pydantic import TypeAdapter

from pegwise.game import Board, Code, Round
from pegwise.game.marking import explain_mark
from pegwise.game.words import counted
from pegwise.play.player import Player, Sitting
from pegwise.play.setup import Setup, uneven
from pegwise.play.table import Phase, Table
from pegwise.solver.space import bits, possible_codes, remaining

Outcome = Literal["live", "broken", "unbroken", "resigned", "spoiled"]


@dataclass(frozen=True)
class RowView:
    guess: Code
    black: int
    white: int
    remaining: int
    bits: float
    reason: str


@dataclass(frozen=True)
class RoundView:
    index: int
    maker: int
    outcome: Outcome
    rows: list[RowView]
    waiting: Code | None
    waiting_reason: str
    """Why the computer chose the waiting guess, or in a spoiled round, how it should have been marked."""
    remaining: int
    secret: Code | None


@dataclass(frozen=True)
class RoundSummary:
    maker: int
    outcome: Outcome
    guesses: int
    points: tuple[int, int]
    secret: Code | None


@dataclass(frozen=True)
class View:
    id: str
    version: int
    setup: Setup
    title: str
    seats: list[int]
    """The seats that this player holds."""
    phase: Phase
    turn: int | None
    round: RoundView
    previous: RoundView | None
    """The round before, so that its end can be shown when the next has begun."""
    finished: list[RoundSummary]
    scores: tuple[int, int]
    assisted: bool
    best: int | None
    new_best: bool
    rematch: str | None
    caution: str | None
    share: str | None
    """The result of a seeded game, in words that give nothing away."""


VIEW = TypeAdapter(View)


def view_of(player: Player, sitting: Sitting) -> View:
    table = sitting.table
    setup, match = table.setup, table.match
    last = len(match.rounds) - 1
    best = player.best_score(setup) if setup.scored else None
    assisted = table.assisted or setup.replay
    holds_best = table.round.won and not assisted and len(table.board.rows) == best
    return View(
        id=table.id,
        version=table.version,
        setup=setup,
        title=f"{setup.difficulty.capitalize()} puzzle {setup.seed}" if setup.difficulty else setup.title,
        seats=sorted(sitting.seats),
        phase=table.phase,
        turn=table.turn,
        round=_round(table, last),
        previous=_round(table, last - 1) if last else None,
        finished=[
            RoundSummary(match.makers[i], outcome(played), len(played.board.rows), match.points(i), revealed(table, i))
            for i, played in enumerate(match.rounds)
            if played.over
        ],
        scores=match.scores,
        assisted=assisted,
        best=best,
        new_best=holds_best and player.best_score(setup, without=table.id) != best,
        rematch=table.rematch,
        caution=uneven(setup),
        share=_shareable(table),
    )


def _shareable(table: Table) -> str | None:
    """Even the key pegs would tell a friend something: four whites rule out a code of one colour."""
    setup, used = table.setup, len(table.board.rows)
    if not (table.match.over and setup.seed and setup.scored):
        return None
    game = f"daily {setup.seed}" if setup.kind == "daily" else f'challenge "{setup.seed}"'
    result = f"broken in {used} of {setup.rules.rows} rows" if table.round.won else "not broken"
    return f"Pegwise {game} ({setup.title}): {result}{', assisted' * (table.assisted or setup.replay)}."


def outcome(played: Round) -> Outcome:
    if played.spoiled:
        return "spoiled"
    if played.resigned:
        return "resigned"
    return "broken" if played.won else "unbroken" if played.over else "live"


def revealed(table: Table, index: int) -> Code | None:
    """The code behind the screen, once the round is over."""
    played = table.match.rounds[index]
    if not played.over:
        return None
    if played.won:
        return played.board.rows[-1].guess
    return possible_codes(played.board, 1)[0] if table.setup.marking == "devious" else played.secret


@lru_cache(maxsize=2048)
def _counts(board: Board) -> tuple[int, ...]:
    return tuple(remaining(board.first(rows)) for rows in range(len(board.rows) + 1))


def row_views(board: Board, reasons: dict[int, str] | None = None) -> list[RowView]:
    counts = _counts(board)
    return [
        RowView(guess, *clue, counts[row + 1], bits(counts[row], counts[row + 1]), (reasons or {}).get(row, ""))
        for row, (guess, clue) in enumerate(board.rows)
    ]


def still_possible(count: int) -> str:
    return f"{counted(count, 'code')} still possible"


def _round(table: Table, index: int) -> RoundView:
    played = table.match.rounds[index]
    reasons = {row: reason for (round_index, row), reason in table.reasons.items() if round_index == index}
    waiting_reason = reasons.get(len(played.board.rows), "") if played.waiting else ""
    if played.spoiled and played.secret and played.waiting:
        waiting_reason = explain_mark(played.board.rules, played.secret, played.waiting)
    return RoundView(
        index=index,
        maker=table.match.makers[index],
        outcome=outcome(played),
        rows=row_views(played.board, reasons),
        waiting=played.waiting,
        waiting_reason=waiting_reason,
        remaining=remaining(played.board),
        secret=revealed(table, index),
    )
