"""What a player is shown. A live secret is never in it, so no screen can give one away."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Protocol

from pydantic import TypeAdapter

from pegwise.coach.next_guess import objection_to
from pegwise.game import Board, Clue, Code, Row, Rules
from pegwise.game.marking import explain_mark
from pegwise.game.words import BLACK_KEYS, KeyNames, capitalised
from pegwise.notation.challenges import write_challenge
from pegwise.play.by_link import link_to_send
from pegwise.play.endings import (
    BestScore,
    Ending,
    Outcome,
    Scoreboard,
    ending_of,
    outcome_of,
    round_title,
    scoreboard_of,
    shared_result,
    uneven,
)
from pegwise.play.pieces import Pieces, pieces_of
from pegwise.play.player import Player, Sitting
from pegwise.play.setup import Allowed, Setup
from pegwise.play.table import Phase, Table
from pegwise.solver.candidates import Candidates, CodeCount, count_of, quick_count_of

_ROWS_LOOKED_UP = 30


@dataclass(frozen=True)
class RowView:
    guess: Code
    black: int
    white: int
    remaining: int | None
    """None where it is not exact."""
    bits: float | None
    reason: str
    """Why the computer chose the guess, or in a puzzle, why the try is wrong."""
    breaks: int | None = None
    """The row, from 1, that a wrong try in a puzzle does not fit."""
    about: int | None = None
    """An estimate of `remaining`, if that is None and there is a sound one."""


@dataclass(frozen=True)
class RoundView:
    index: int
    maker: int
    outcome: Outcome
    rows: list[RowView]
    waiting: Code | None
    waiting_reason: str
    """Why the computer chose the waiting guess, or in a spoiled round, how it should have been marked."""
    remaining: int | None
    about: int | None
    secret: Code | None
    title: str
    rows_left: int
    ending: Ending | None
    """Set once the round is over, unless no code fits its clues: those can still be repaired."""


@dataclass(frozen=True)
class RoundSummary:
    maker: int
    outcome: Outcome
    guesses: int
    points: tuple[int, int]
    secret: Code | None
    title: str
    """How it ended."""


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
    rematch: str | None
    caution: str | None
    share: str | None
    """The result of a seeded game, in words that give nothing away."""
    allows: Allowed
    pieces: Pieces
    may_repeat: bool
    """Whether the code or guess that is to be placed now may repeat a colour."""
    computer_to_guess: bool
    scoreboard: Scoreboard | None
    """For a match."""
    keys: str
    """The colour that its sentences give the key peg for a peg in place."""
    begun: bool
    first_rules: Rules
    """Before any repair: the ones for the next game."""
    link: str | None
    """What there is to send a friend, relative to the site's address."""
    reply_to: str | None
    """The site's address, if the friend's links have one."""
    undo: str | None
    """Where rows can be edited, the change that would be undone next."""
    redo: str | None
    first_game: bool
    """The player has broken no other code, so the first clue should be explained."""
    seat_moved: bool
    """The guest's seat has changed hands at some time."""
    sealed: bool
    """The maker's seat has changed hands, so its holder cannot look at this round's code."""

    @property
    def board(self) -> Board:
        return Board(self.setup.rules, tuple(Row(row.guess, Clue(row.black, row.white)) for row in self.round.rows))


VIEW = TypeAdapter(View)


def view_of(player: Player, sitting: Sitting, keys: KeyNames = BLACK_KEYS) -> View:
    table = sitting.table
    setup, match = table.setup, table.match
    last, best = table.round_index, _best_score(player, table)
    current = _round(table, last, best, keys)
    return View(
        id=table.id,
        version=table.version,
        setup=setup,
        title=setup.puzzle_name if setup.is_puzzle else setup.title,
        seats=sorted(sitting.seats),
        phase=table.phase,
        turn=table.turn,
        round=current,
        previous=_round(table, last - 1, best, keys) if last else None,
        finished=[_summary(table, index, best) for index, played in enumerate(match.rounds) if played.over],
        scores=match.scores,
        assisted=not table.unaided,
        best=best.guesses,
        rematch=table.rematch,
        caution=uneven(setup) if setup.is_match else None,
        share=shared_result(table),
        allows=setup.allows,
        pieces=pieces_of(setup.rules),
        may_repeat=setup.rules.repeats if table.phase == "hide" else not setup.rules.distinct_guesses,
        computer_to_guess=table.computers_turn and table.phase == "guess" and current.remaining != 0,
        scoreboard=scoreboard_of(table) if setup.is_match else None,
        keys=keys.colour,
        begun=table.begun,
        first_rules=table.first_rules,
        link=_link(table),
        reply_to=table.reply_to,
        undo=table.changes[-1].name if table.changes else None,
        redo=table.undone[-1].name if table.undone else None,
        first_game=len(current.rows) == 1 and not last and player.is_first_game(table),
        seat_moved=table.unseated_in is not None,
        sealed=table.sealed,
    )


def _link(table: Table) -> str | None:
    setup = table.setup
    if setup.kind == "daily":
        return f"daily?day={setup.seed}" if setup.rules == Rules() else None
    return write_challenge(setup.seed, setup.rules) if setup.kind == "challenge" and setup.seed else link_to_send(table)


def _best_score(player: Player, table: Table) -> BestScore:
    if not table.setup.allows.best_score:
        return BestScore()
    best = player.best_score(table.setup)
    if player.played_elsewhere(table):
        return BestScore(best, met_before=True)
    holds_it = table.round.won and table.unaided and len(table.board.rows) == best
    return BestScore(best, new=holds_it and player.best_score(table.setup, without=table.id) != best)


def _summary(table: Table, index: int, best: BestScore) -> RoundSummary:
    played = table.match.rounds[index]
    return RoundSummary(
        maker=table.match.makers[index],
        outcome=outcome_of(played),
        guesses=len(played.board.rows),
        points=table.match.points(index),
        secret=table.revealed(index),
        title=ending_of(table, index, best).title,
    )


@lru_cache(maxsize=2048)
def _counts(board: Board) -> tuple[CodeCount, ...]:
    """Before the first row, and after each. To look a board up is to read it all, so later rows are counted afresh."""
    early = board.first(_ROWS_LOOKED_UP)
    counts = [*(quick_count_of(early.first(rows)) for rows in range(len(early.rows))), count_of(early)]
    candidates = Candidates(early)
    for row in board.rows[_ROWS_LOOKED_UP:]:
        # A search for each of hundreds of rows would take too long.
        candidates = candidates.after(row) if candidates.complete else candidates
        counts.append(candidates.count if candidates.complete else CodeCount(None))
    return (*counts[:-1], count_of(board))


def row_views(board: Board, reasons: dict[int, str] | None = None) -> list[RowView]:
    steps, reasons = zip(board.rows, pairwise(_counts(board)), strict=True), reasons or {}
    return [
        RowView(guess, *clue, after.remaining, after.bits_since(before), reasons.get(row, ""), about=after.about)
        for row, ((guess, clue), (before, after)) in enumerate(steps)
    ]


class Counted(Protocol):
    @property
    def remaining(self) -> int | None: ...
    @property
    def about(self) -> int | None: ...


def still_possible(count: Counted, noun: str = "code") -> str:
    return f"{capitalised(CodeCount(count.remaining, count.about).in_words(noun))} still possible"


def _with_wrong_tries(table: Table, rows: list[RowView], keys: KeyNames) -> list[RowView]:
    given = table.setup.given
    told = rows[:given]
    for row in rows[given:]:
        objection = objection_to(table.board.first(given), row.guess, keys)
        told.append(replace(row, reason=f"Not that one: {objection.text}", breaks=objection.row) if objection else row)
    return told


def _round(table: Table, index: int, best: BestScore, keys: KeyNames) -> RoundView:
    played = table.match.rounds[index]
    left, about = count_of(played.board)
    reasons = {row: reason for (round_index, row), reason in table.reasons.items() if round_index == index}
    waiting_reason = reasons.get(len(played.board.rows), "") if played.waiting else ""
    if played.spoiled and played.secret and played.waiting:
        waiting_reason = explain_mark(played.board.rules, played.secret, played.waiting, keys)
    rows = row_views(played.board, reasons)
    return RoundView(
        index=index,
        maker=table.match.makers[index],
        outcome=outcome_of(played),
        rows=_with_wrong_tries(table, rows, keys) if table.setup.is_puzzle else rows,
        waiting=played.waiting,
        waiting_reason=waiting_reason,
        remaining=left,
        about=about,
        secret=table.revealed(index),
        title=round_title(table, index),
        rows_left=played.board.rows_left,
        ending=ending_of(table, index, best) if played.over and left != 0 else None,
    )
