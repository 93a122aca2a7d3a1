"""One person's games: starting and finding them, and saving each move before it counts."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import TypeVar

from pydantic import TypeAdapter

from pegwise.game import Board, Code, PegwiseError
from pegwise.play.dealer import dealer_move
from pegwise.play.moves import MOVE, Answer, Guess, Hide, Hint, Move, Resign, Sit
from pegwise.play.setup import Kind, Level, Setup
from pegwise.play.table import Table
from pegwise.store import logs, results
from pegwise.store.database import Database, StoreError
from pegwise.store.logs import SavedGame, StaleError

LOCAL = "local"
"""Whoever sits at this machine, in the terminal or the browser."""

SETUP = TypeAdapter(Setup)
T = TypeVar("T")


class NoSuchGameError(PegwiseError):
    """Also raised for other people's games, so that nobody learns which ones exist."""


class NotYourTurnError(PegwiseError):
    """The move belongs to another seat."""


@dataclass(frozen=True)
class Sitting:
    """A table, and the seats at it that one player holds: both, when two people share a screen."""

    table: Table
    seats: frozenset[int]
    invite: str | None = None

    @property
    def my_turn(self) -> bool:
        return self.table.turn in self.seats

    def peek(self) -> Code:
        """The maker's own code. On a shared screen, only while the maker is marking a guess by hand."""
        table = self.table
        if table.match.maker not in self.seats or table.round.secret is None:
            raise NotYourTurnError("Only the maker can look at a hidden code.")
        if table.match.breaker in self.seats and table.phase != "mark":
            raise NotYourTurnError("The maker can look at the code only while marking a guess.")
        return table.round.secret


@dataclass(frozen=True)
class Player:
    database: Database
    id: str = LOCAL

    def start(self, setup: Setup, opening: Sequence[Move] = (), guest: str | None = None) -> Sitting:
        when = logs.now()
        with self.database.writing() as db:
            if (earlier := self._by_seed(db, setup)) and not earlier.over:
                # Giving up a second copy would show the first one's secret.
                return self._load(earlier)
            table = Table.start(secrets.token_urlsafe(12), replace(setup, replay=earlier is not None))
            invite = None if setup.guest_seat is None or guest else secrets.token_urlsafe(16)
            saved = replace(describe(table, self.id, when), guest=guest, invite=invite)
            logs.add_game(db, saved)
            return self._commit(self._seat(saved, table), opening)

    def resume(self, setup: Setup) -> Sitting:
        """The unfinished game with this set-up, or else a new one."""
        with self.database.writing() as db:
            for saved in logs.unfinished_games(db, self.id, setup.kind):
                if SETUP.validate_json(saved.setup) == setup:
                    return self._load(saved)
            return self.start(setup)

    def open(self, game: str, version: int | None = None) -> Sitting:
        """A saved game. With a version, it must still be the one that the player last saw."""
        with self.database.reading() as db:
            saved = logs.game_by_id(db, game)
        if saved is None or self.id not in (saved.host, saved.guest):
            raise NoSuchGameError("There is no such game among yours.")
        sitting = self._load(saved)
        if version not in (None, sitting.table.version):
            raise StaleError
        return sitting

    def recent(self, kind: Kind, limit: int = 1) -> list[Sitting]:
        with self.database.reading() as db:
            found = logs.recent_games(db, self.id, kind, limit)
        return [self._load(saved) for saved in found]

    def play(self, sitting: Sitting, move: Move) -> Sitting:
        """Make one of this player's own moves."""
        self._check_seat(sitting, move)
        return self._commit(sitting, [replace(move, reason="") if isinstance(move, Guess) else move])

    def play_for_computer(self, sitting: Sitting, choose: Callable[[Board, Level], Guess]) -> Sitting:
        table = sitting.table
        table.expect("guess")
        level = table.setup.seats[table.match.breaker].level
        if level is None:
            raise NotYourTurnError("It is not the computer's turn.")
        return self._commit(sitting, [choose(table.board, level)])

    def ask_for_hint(self, sitting: Sitting, work_out: Callable[[Board], T]) -> tuple[Sitting, T]:
        """The game is marked as assisted only once there is a hint to give."""
        self._check_seat(sitting, Hint())
        sitting.table.after(Hint())
        hint = work_out(sitting.table.board)
        return sitting if sitting.table.assisted else self._commit(sitting, [Hint()]), hint

    def join(self, invite: str, name: str) -> Sitting:
        with self.database.writing() as db:
            saved = logs.game_by_invite(db, invite)
            if saved is None:
                raise NoSuchGameError("This link is not an invitation to any match. Ask for it again.")
            if self.id in (saved.host, saved.guest):
                return self._load(saved)
            if saved.guest is not None:
                raise NotYourTurnError("This match already has its two players.")
            logs.seat_guest(db, saved.id, self.id)
            return self._commit(self._load(replace(saved, guest=self.id)), [Sit(name)])

    def best_score(self, setup: Setup, without: str = "") -> int | None:
        with self.database.reading() as db:
            return results.best_score(db, self.id, setup.title, without)

    def _check_seat(self, sitting: Sitting, move: Move) -> None:
        match = sitting.table.match
        if sitting.table.turn is None:
            return
        if isinstance(move, Hide | Answer) and match.maker not in sitting.seats:
            raise NotYourTurnError("That move is the maker's to make.")
        if isinstance(move, Guess | Resign | Hint) and match.breaker not in sitting.seats:
            raise NotYourTurnError("That move is the breaker's to make.")

    def _by_seed(self, db: Connection, setup: Setup) -> SavedGame | None:
        key = _seed_key(setup)
        return logs.game_by_seed(db, self.id, key) if key else None

    def _load(self, saved: SavedGame) -> Sitting:
        with self.database.reading() as db:
            moves = logs.moves_of(db, saved.id)
        try:
            table = Table.start(saved.id, SETUP.validate_json(saved.setup))
            for move in moves:
                table = table.after(MOVE.validate_json(move))
        except ValueError as error:
            raise StoreError(f"The saved game {saved.id} is damaged and cannot be replayed.") from error
        return self._seat(saved, table)

    def _seat(self, saved: SavedGame, table: Table) -> Sitting:
        people = {index for index, seat in enumerate(table.setup.seats) if seat.level is None}
        guests = people & {table.setup.guest_seat}
        if self.id == saved.host:
            return Sitting(table, frozenset(people - guests), saved.invite)
        return Sitting(table, frozenset(guests))

    def _commit(self, sitting: Sitting, moves: Sequence[Move]) -> Sitting:
        table, made = sitting.table, list(moves)
        for move in moves:
            table = table.after(move)
        while reply := dealer_move(table):
            table = table.after(reply)
            made.append(reply)
        with self.database.writing() as db:
            save_moves(db, self.id, table, made, logs.now())
        return replace(sitting, table=table)


def _seed_key(setup: Setup) -> str | None:
    return f"{setup.title}: {setup.seed}" if setup.seed and setup.scored else None


def describe(table: Table, host: str, started: str) -> SavedGame:
    """The entry for a table on which no move has been made."""
    setup = table.setup
    text = SETUP.dump_json(setup).decode()
    return SavedGame(table.id, host, None, None, setup.kind, text, _seed_key(setup), started, started, False)


def save_moves(db: Connection, player: str, table: Table, moves: Sequence[Move], when: str) -> None:
    """Store the moves that led to this table, and its result if they ended a scored game."""
    setup, guesses = table.setup, len(table.board.rows)
    texts = [MOVE.dump_json(move).decode() for move in moves]
    logs.append_moves(db, table.id, table.version - len(moves), texts, table.match.over, when)
    if table.match.over and setup.scored and guesses:
        assisted = table.assisted or setup.replay
        results.add_result(db, player, results.Result(table.id, setup.title, assisted, table.round.won, guesses, when))
