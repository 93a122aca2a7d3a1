"""A player's record, for each set of rules and each grade of puzzle."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import groupby
from sqlite3 import Connection

from pegwise.coach.grades import GRADES
from pegwise.coach.review.habits import REVIEWER
from pegwise.coach.training.path import RECENT_GAMES, CostliestHabit, RecentGame, Trend, costliest_habit, trend_of
from pegwise.game.words import counted
from pegwise.play.player import Player
from pegwise.play.records.logbook import read_setup
from pegwise.play.setup import Setup
from pegwise.play.table import Table
from pegwise.store.logs import setup_of
from pegwise.store.results import Result, latest_unaided, results_of

TALLIED_PUZZLES = 500


@dataclass(frozen=True)
class PuzzleRecord:
    grade: int | None
    title: str
    played: int
    solved: int
    clean: int
    """Solved at the first try, without hints."""


def puzzle_state(table: Table) -> str:
    tries = counted(table.rows_played, "try", "tries")
    if table.round.won:
        state = "Solved at the first try" if table.rows_played == 1 else f"Solved in {tries}"
    elif table.match.over:
        state = "Not this time"
    else:
        state = f"{tries} made"
    return f"{state}, with hints" if table.assisted else state


def puzzle_records(player: Player) -> list[PuzzleRecord]:
    """Of the latest puzzles, those that are over. The lowest grade is first, and the ungraded are last."""
    by_grade = defaultdict(list)
    for sitting in player.recent("puzzle", TALLIED_PUZZLES):
        if sitting.table.match.over:
            by_grade[sitting.table.setup.grade].append(sitting.table)
    return [
        PuzzleRecord(
            grade,
            title=f"{GRADES[grade].name} puzzles" if grade else "Ungraded puzzles",
            played=len(tables),
            solved=sum(table.round.won for table in tables),
            clean=sum(table.round.won and table.rows_played == 1 and table.unaided for table in tables),
        )
        for grade in (*GRADES, None)
        if (tables := by_grade[grade])
    ]


TREND_GAMES = 100
HISTORY_GAMES = 50


@dataclass(frozen=True)
class PlayerRecord:
    """Games played with help, or on a seed met before, count only in `assisted`."""

    title: str
    played: int
    won: int
    assisted: int
    best: int | None
    mean: float | None
    distribution: list[int]
    """Games won in 1, 2, 3 and more guesses."""
    streak: int
    longest_streak: int
    costs: list[float]
    """What the choices cost in each of the latest reviewed games, in expected guesses."""
    trend: Trend
    """Of the games in `costs`, leaving out those that were given up."""
    costliest: CostliestHabit | None
    """In the latest twenty reviewed games."""


@dataclass(frozen=True)
class PastGame:
    id: str
    title: str
    finished: str
    won: bool
    guesses: int
    assisted: bool
    cost: float | None


@dataclass(frozen=True)
class Statistics:
    records: list[PlayerRecord]
    history: list[PastGame]
    """Newest first."""
    games: int
    puzzles: list[PuzzleRecord]


def statistics_of(player: Player) -> Statistics:
    by_key = defaultdict(list)
    with player.database.reading() as db:
        results = results_of(db, player.id)
        for result in results:
            by_key[result.key].append(result)
        setups = {key: _setup(db, games[0]) for key, games in by_key.items()}
    return Statistics(
        [_record(setups[key], games) for key, games in sorted(by_key.items(), key=lambda item: -len(item[1]))],
        [
            PastGame(r.game, setups[r.key].title, r.finished, bool(r.won), r.guesses, bool(r.assisted), r.cost)
            for r in results[::-1][:HISTORY_GAMES]
        ],
        len(results),
        puzzle_records(player),
    )


def recent_games(player: Player) -> list[RecentGame]:
    """The latest played without help, newest first."""
    with player.database.reading() as db:
        return [_recent(_setup(db, result), result) for result in latest_unaided(db, player.id, RECENT_GAMES)]


def _setup(db: Connection, result: Result) -> Setup:
    return read_setup(setup_of(db, result.game))


def _recent(setup: Setup, result: Result) -> RecentGame:
    played_out = bool(result.won) or result.guesses >= setup.rules.rows
    habits = json.loads(result.habits) if result.habits and result.reviewer == REVIEWER else None
    return RecentGame(result.key, setup.title, played_out, result.cost or 0, habits)


def _record(setup: Setup, results: list[Result]) -> PlayerRecord:
    fair = [result for result in results if not result.assisted]
    wins = Counter(result.guesses for result in fair if result.won)
    runs = [len(list(run)) if won else 0 for won, run in groupby(result.won for result in fair)]
    reviewed = [_recent(setup, result) for result in [r for r in fair if r.cost is not None][-TREND_GAMES:]]
    return PlayerRecord(
        title=setup.title,
        played=len(fair),
        won=wins.total(),
        assisted=len(results) - len(fair),
        best=min(wins, default=None),
        mean=sum(wins.elements()) / wins.total() if wins else None,
        distribution=[wins[guesses] for guesses in range(1, max(wins, default=0) + 1)],
        streak=runs[-1] if runs else 0,
        longest_streak=max(runs, default=0),
        costs=[game.cost for game in reviewed],
        trend=trend_of([game.cost for game in reviewed if game.played_out]),
        costliest=costliest_habit([game.habits for game in reviewed if game.habits is not None][-RECENT_GAMES:]),
    )
