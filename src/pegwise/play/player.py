"""One person's games: starting and finding them, and saving each move before it counts."""

import hashlib
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

from pegwise.game import Code, PegwiseError, RuleError
from pegwise.play.computer import computer_guess, with_dealers_moves
from pegwise.play.moves import Answer, Guess, Hide, Hint, Move, Rematch, Resign, Sign, Sit, Unseat
from pegwise.play.records.logbook import describe, load, read_setup, rewound, save_moves, seed_key
from pegwise.play.setup import ByLink, Kind, Setup
from pegwise.play.table import Table
from pegwise.solver.advice.adviser import Adviser
from pegwise.store import logs, recycling, results
from pegwise.store.database import Database
from pegwise.store.logs import AlreadyPlayedError, SavedGame, StaleError

LOCAL = "local"
"""Whoever sits at this machine, in the terminal or the browser."""

NOT_SHARED = "To play on two devices, start the server with: pegwise serve --shared"
SHARED_GAME_HIDDEN = (
    "This game was played with --shared, and this server was started without. Run: pegwise serve --shared"
)
ANOTHER_BROWSERS_GAME = (
    "This browser has no such game: each browser keeps its own. To join a match, ask its host for the invitation link."
)
BREAKING: tuple[Kind, ...] = ("solo", "daily", "challenge", "match")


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
    def own_seat(self) -> Literal[0, 1]:
        """For a player who holds just one."""
        return 0 if 0 in self.seats else 1

    def peek(self) -> Code:
        """The maker's own code. On a shared screen, only while the maker is marking a guess by hand."""
        table = self.table
        if table.match.maker not in self.seats or table.round.secret is None:
            raise NotYourTurnError("Only the maker can look at a hidden code.")
        if table.sealed:
            raise NotYourTurnError("This code was hidden before the seat changed hands, so nobody can look at it.")
        if table.match.breaker in self.seats and table.phase != "mark":
            raise NotYourTurnError("The maker can look at the code only while marking a guess.")
        return table.round.secret


def seats_of(player: str, saved: SavedGame, table: Table) -> frozenset[int]:
    if table.setup.by_link:
        return frozenset([table.setup.by_link.seat] if player == saved.host else [])
    people = {index for index, seat in enumerate(table.setup.seats) if seat.level is None}
    guests = people & {table.setup.guest_seat} if saved.on_two_devices else set()
    if player == saved.host:
        return frozenset(people - guests)
    return frozenset(guests if player == saved.guest else ())


def _rematch_by_link(table: Table, played: ByLink) -> tuple[Setup, list[Move]]:
    """Its id follows from the last one's, so that two friends who both ask for it get the same match."""
    by_link = ByLink(hashlib.sha256(played.id.encode()).hexdigest()[:12], 0 if played.seat else 1)
    again = replace(table.setup, seats=table.setup.seats[::-1], by_link=by_link)
    return again, [Sign(again.seats[played.seat].name, played.seat, table.reply_to)]


def new_invite() -> str:
    return secrets.token_urlsafe(16)


@dataclass(frozen=True)
class Player:
    database: Database
    id: str = LOCAL

    def start(self, setup: Setup, opening: Sequence[Move] = (), guest: str | None = None) -> Sitting:
        """A new game, unless the game on this seed is unfinished or cannot be played twice."""
        with self.database.writing() as db:
            if not setup.allows.restart and (only := self.by_seed(setup, same_kind=True)):
                return only
            earlier = self.by_seed(setup)
            # Giving up a second copy of an unfinished game would show the first one's secret.
            if earlier and setup.allows.restart and not earlier.table.match.over:
                return earlier
            table = Table.start(secrets.token_urlsafe(12), replace(setup, replay=setup.replay or earlier is not None))
            invite = None if setup.guest_seat is None or guest else new_invite()
            saved = replace(describe(table, self.id, logs.now()), guest=guest, invite=invite)
            logs.add_game(db, saved)
            recycling.purge(db)
            return self.commit(self._seat(saved, table), opening)

    def unfinished(self, setup: Setup) -> Sitting | None:
        """The latest unfinished game that began with this set-up, or whose rules have been changed to it."""
        with self.database.reading() as db:
            found = logs.unfinished_games(db, self.id, setup.kind)
        if setup.kind == "assist":
            # With one code left it is filed as finished, but its player may well want to go on.
            found[:0] = [self._saved(last.table.id) for last in self.recent("assist") if not last.table.match.over]
        for saved in found:
            began = replace(read_setup(saved.setup), replay=False)
            if began == setup or (setup.allows.editing and self._load(saved).table.setup == setup):
                return self._load(saved)
        return None

    def resume(self, setup: Setup, opening: Sequence[Move] = ()) -> Sitting:
        """The unfinished game with this set-up, or else a new one."""
        with self.database.writing():
            return self.unfinished(setup) or self.start(setup, opening)

    def open(self, game: str, version: int | None = None) -> Sitting:
        """A saved game. With a version, its board must still be the one that the player last saw."""
        sitting = self._load(self._saved(game))
        if version is not None and not sitting.table.unchanged_since(version):
            raise StaleError
        return sitting

    def change(self, game: str, version: int, decide: Callable[[Sitting], Move]) -> Sitting:
        """Make a move on the board that the player saw at this version."""
        saved = self._saved(game)
        sitting = self._load(saved)
        if not sitting.table.unchanged_since(version):
            # In a sealed round, the answer would tell the seat's new holder whether they had named the code.
            repeated = not sitting.table.sealed and self._played_then(saved, version, decide)
            raise AlreadyPlayedError() if repeated else StaleError()
        try:
            return self.play(sitting, decide(sitting))
        except StaleError:
            # Another request came between reading and writing. If that was only a hint, the move stands.
            return self.change(game, version, decide)

    def recent(self, kind: Kind, limit: int = 1) -> list[Sitting]:
        with self.database.reading() as db:
            found = logs.recent_games(db, self.id, kind, limit)
        return [self._load(saved) for saved in found]

    def play(self, sitting: Sitting, move: Move) -> Sitting:
        """Make one of this player's own moves."""
        self._check_seat(sitting, move)
        return self.commit(sitting, [replace(move, reason="") if isinstance(move, Guess) else move])

    def play_for_computer(self, sitting: Sitting, adviser: Adviser) -> Sitting:
        table = sitting.table
        table.expect("guess")
        level = table.setup.seats[table.match.breaker].level
        if level is None:
            raise NotYourTurnError("It is not the computer's turn.")
        return self.commit(sitting, [computer_guess(table.board, level, adviser)])

    def check(self, sitting: Sitting, move: Move) -> None:
        """Raise whatever playing the move would, and change nothing."""
        self._check_seat(sitting, move)
        sitting.table.after(move)

    def by_seed(self, setup: Setup, *, same_kind: bool = False) -> Sitting | None:
        """The latest game that hid the code of this set-up's seed. Any that were deleted come back."""
        if (key := seed_key(setup)) is None:
            return None
        with self.database.reading() as db:
            deleted = [game for game, seed in recycling.seeded_games(db, self.id).items() if seed == key]
        for game in deleted:
            self.restore(game)
        with self.database.reading() as db:
            found = logs.games_by_seed(db, self.id, key)
        return next((self._load(saved) for saved in found if not same_kind or saved.kind == setup.kind), None)

    def invitation(self, invite: str) -> tuple[Table, bool]:
        """The match behind a link, if it has a seat for this player, and whether they have taken it."""
        if self.id == LOCAL:
            raise NoSuchGameError(SHARED_GAME_HIDDEN)
        with self.database.reading() as db:
            saved = logs.game_by_invite(db, invite)
        if saved is None:
            raise NoSuchGameError("This link is not an invitation to any match. Ask for it again.")
        seated = self.id in (saved.host, saved.guest)
        if saved.over and not seated:
            raise RuleError("This match has ended, so its link seats nobody.")
        if saved.guest is not None and not seated:
            raise NotYourTurnError("This match already has its two players.")
        return load(self.database, saved), seated

    def join(self, invite: str, name: str) -> Sitting:
        """Someone who comes back by a new link has the seat's name already."""
        with self.database.writing() as db:
            table, seated = self.invitation(invite)
            if not seated:
                logs.seat_guest(db, table.id, self.id, invite)
            sitting = self.open(table.id)
            return sitting if seated or table.joined else self.commit(sitting, [Sit(name)])

    def invite_again(self, game: str) -> Sitting:
        """Empty the guest's seat, and give it a new link."""
        with self.database.writing() as db:
            sitting = self.open(game)
            if sitting.table.setup.guest_seat is None or sitting.table.setup.guest_seat in sitting.seats:
                raise NotYourTurnError("Only the host of a match on two devices can give its seat a new link.")
            sitting.table.expect("join", "hide", "guess", "mark")
            logs.seat_guest(db, game, None, new_invite())
            return self.commit(self.open(game), [Unseat()] if sitting.table.joined else [])

    def rematch(self, game: str) -> Sitting:
        """The same match and host, with the other player making first. Whoever asks second gets the same one."""
        with self.database.writing():
            sitting, saved = self.open(game), self._saved(game)
            table, host = sitting.table, Player(self.database, saved.host)
            # An imported match may name a rematch that did not come with it.
            with suppress(NoSuchGameError):
                return self.open(table.rematch or "")
            if not table.setup.is_match:
                raise RuleError("Only a match has a rematch.")
            if recycling.NOBODY in (saved.host, saved.guest):
                raise RuleError("The other player has deleted this match. Start a new one, and invite them.")
            again = replace(table.setup, seats=table.setup.seats[::-1])
            if again.by_link:
                started = host.start(*_rematch_by_link(table, again.by_link))
            elif not saved.on_two_devices:
                started = host.start(replace(again, guest_seat=None))
            elif saved.guest is None:
                started = host.start(table.setup)
            else:
                theirs: Literal[0, 1] = 0 if table.setup.guest_seat else 1
                started = host.start(replace(again, guest_seat=theirs), [Sit(again.seats[theirs].name)], saved.guest)
            self.commit(sitting, [Rematch(started.table.id)])
            # The new match must be the latest played, or Match would lead to the old one.
            host.commit(started, [])
            return self.open(started.table.id)

    def delete(self, game: str) -> None:
        """Put a game in the bin. A match on two devices stays with the other player."""
        with self.database.writing() as db:
            saved = self._saved(game)
            if saved.guest is None:
                recycling.put_game(db, self.id, game)
            elif saved.over:
                recycling.put_seat(db, self.id, game, "host" if saved.host == self.id else "guest")
            else:
                raise RuleError("End this match before you delete it, so that the other player is not left waiting.")

    def restore(self, game: str) -> None:
        with self.database.writing() as db:
            recycling.restore(db, self.id, game)
            if seed := self._saved(game).seed:
                results.count_seed_once(db, self.id, seed)

    def is_first_game(self, table: Table) -> bool:
        """Whether it is the only game in which the player has been given clues to their own guesses."""
        with self.database.reading() as db:
            return table.setup.kind in BREAKING and not logs.has_begun_another(db, self.id, BREAKING, [table.id])

    def best_score(self, setup: Setup, without: str = "") -> int | None:
        with self.database.reading() as db:
            return results.best_score(db, self.id, setup.key, without)

    def played_elsewhere(self, table: Table) -> bool:
        """The game would count, but for one on the same seed that was finished first, on another machine."""
        counts = table.setup.allows.best_score and table.match.over and table.board.rows and table.unaided
        if not (counts and seed_key(table.setup)):
            return False
        with self.database.reading() as db:
            result = results.result_of(db, table.id)
        return result is None or bool(result.assisted)

    def _saved(self, game: str) -> SavedGame:
        with self.database.reading() as db:
            saved = logs.game_by_id(db, game) if game.isascii() else None
        if saved and self.id in (saved.host, saved.guest):
            return saved
        if self.id != LOCAL:
            raise NoSuchGameError(ANOTHER_BROWSERS_GAME)
        raise NoSuchGameError(SHARED_GAME_HIDDEN if saved else "There is no such game among yours.")

    def _played_then(self, saved: SavedGame, version: int, decide: Callable[[Sitting], Move]) -> bool:
        table, following = rewound(self.database, saved, max(0, version))
        then = self._seat(saved, table)
        try:
            move = decide(then)
            # Otherwise the breaker could ask whether some code is the one that was hidden.
            self._check_seat(then, move)
        except PegwiseError:
            return False
        return move == following

    def _check_seat(self, sitting: Sitting, move: Move) -> None:
        match = sitting.table.match
        if sitting.table.turn is None:
            return
        if isinstance(move, Hide | Answer) and match.maker not in sitting.seats:
            raise NotYourTurnError("That move is the maker's to make.")
        if isinstance(move, Guess | Resign | Hint) and match.breaker not in sitting.seats:
            raise NotYourTurnError("That move is the breaker's to make.")

    def _load(self, saved: SavedGame) -> Sitting:
        return self._seat(saved, load(self.database, saved))

    def _seat(self, saved: SavedGame, table: Table) -> Sitting:
        return Sitting(table, seats_of(self.id, saved, table), saved.invite if self.id == saved.host else None)

    def commit(self, sitting: Sitting, moves: Sequence[Move]) -> Sitting:
        """Make and save these moves, whoever's they are, and then the program's own."""
        table = reduce(Table.after, moves, sitting.table)
        table, replies = with_dealers_moves(table)
        # To count the codes can take a while, so it is done before the database is held.
        _ = table.finished
        with self.database.writing() as db:
            save_moves(db, self.id, table, [*moves, *replies], logs.now())
        return replace(sitting, table=table)
