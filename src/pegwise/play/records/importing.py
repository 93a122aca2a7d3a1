"""Adding an exported history to the games that are here.

The file is read twice, a game at a time: to check all of it, and then to save it. So a faulty file changes nothing, a
large one takes little memory, and other players get their turns at the database meanwhile.
"""

import json
import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import islice
from sqlite3 import Connection
from typing import IO, Any, Literal, TypeVar

from pydantic import TypeAdapter, ValidationError

from pegwise.coach.review.habits import HABITS, REVIEWER
from pegwise.coach.training.cards import PASSES_TO_RETIRE, Card
from pegwise.coach.training.drills import DRILLS
from pegwise.coach.training.lessons import LESSONS
from pegwise.game import Board, NotationError, PegwiseError, RuleError
from pegwise.game.symbols import as_stored
from pegwise.game.words import counted
from pegwise.notation.files import decompressed
from pegwise.notation.json_stream import members_of
from pegwise.notation.validation import fault_in_a_file
from pegwise.play.computer import with_dealers_moves
from pegwise.play.moves import MOVE, Move, Rematch, Sit
from pegwise.play.player import LOCAL, Player, new_invite
from pegwise.play.records import deck, drafts, settings
from pegwise.play.records.export import (
    MAX_HISTORY_BYTES,
    VERSION,
    Entry,
    Findings,
    Heading,
    Profile,
    without_a_live_code,
)
from pegwise.play.records.logbook import describe, load, read_setup, save_moves
from pegwise.play.table import Table
from pegwise.solver.candidates import Candidates, codes_left
from pegwise.store import logs, profiles, results
from pegwise.store.logs import SavedGame

T = TypeVar("T")
Outcome = Literal["added", "continued", "diverged", "already here", "left out"]

GAMES_AT_A_TIME = 100
MOST_LOST_A_ROW = 3
"""A row can waste one guess, and lose the game, which counts as another. The rest is room for an estimate."""
MAX_ID_LENGTH = 64
_LISTS = ("games", "others")
_READERS: dict[type, TypeAdapter[Any]] = {kind: TypeAdapter(kind) for kind in (Heading, Entry, Profile)}


@dataclass(frozen=True)
class Imported:
    added: int
    already_here: int
    summary: str
    """It counts only the games that History lists: those in which something was played."""


@dataclass(frozen=True)
class _Game:
    """An entry that has been replayed."""

    entry: Entry
    moves: list[Move]
    table: Table
    begun: bool
    started: str
    touched: str


@as_stored()
def import_history(player: Player, source: IO[bytes]) -> Imported:
    """The file may be gzipped. To import it a second time changes nothing, so an interrupted import can be repeated."""
    with ExitStack() as opened:
        try:
            file = opened.enter_context(decompressed(source, MAX_HISTORY_BYTES))
            hosts = _check(file)
        except NotationError as error:
            raise NotationError(f"Nothing was imported. {error}") from error
        importer, contents = _Importer(player, _own_name(player, hosts)), _contents(file)
        while batch := list(islice(contents, GAMES_AT_A_TIME)):
            with player.database.writing() as db:
                for item in batch:
                    if isinstance(item, _Game):
                        importer.save_game(db, item)
                    else:
                        importer.save_profile(db, item)
    return importer.report()


# Reading and checking


def _check(file: IO[bytes]) -> set[str]:
    """Raise `NotationError` for the file's first fault. Returns the players who host a game in it."""
    heading: dict[str, str] = {}
    for name, text in members_of(file, _LISTS):
        if name in ("format", "version"):
            heading[name] = text
        if len(heading) == 2:
            break
    if _read(Heading, _as_object(heading), "This is not a Pegwise history").version > VERSION:
        raise NotationError("The file is from a newer Pegwise. Upgrade, and try again.")
    return {item.entry.host for item in _contents(file) if isinstance(item, _Game) and item.begun}


def _contents(file: IO[bytes]) -> Iterator[_Game | Profile]:
    own: dict[str, str] = {}
    games = 0
    for name, text in members_of(file, _LISTS):
        if name == "games":
            games += 1
            yield _replayed(_read(Entry, text, f"Game {games:,} is damaged"), f"{games:,}")
        elif name == "others":
            yield _checked_profile(text)
        elif name in ("practice", "settings"):
            own[name] = text
    yield _checked_profile(_as_object(own))


def _as_object(members: dict[str, str]) -> str:
    return "{" + ",".join(f"{json.dumps(name)}:{text}" for name, text in members.items()) + "}"


def _read(kind: type[T], text: str, otherwise: str) -> T:
    try:
        value: T = _READERS[kind].validate_json(text)
    except ValidationError as error:
        raise NotationError(f"{otherwise}. {fault_in_a_file(error.errors())}") from error
    return value


def _replayed(entry: Entry, number: str) -> _Game:
    table, moves, begun = Table.start(entry.id, entry.setup), entry.log or entry.moves, False
    try:
        started, touched = (
            time.astimezone(UTC).isoformat(timespec="microseconds") for time in (entry.started, entry.finished)
        )
        for move in moves:
            table = table.after(move)
            # Rows that have been removed again still count.
            begun = begun or (entry.setup.allows.editing and table.begun)
    except (PegwiseError, OverflowError) as error:
        raise NotationError(f"Game {number} fails at move {table.version + 1}. {error}") from error
    if entry.setup.devious and not all(codes_left(played.board) for played in table.match.rounds):
        raise NotationError(f"No code fits the clues of game {number}.")
    if entry.review and not _is_plausible(entry.review, len(table.board.rows)):
        raise NotationError(f"The review of game {number} finds more fault than its rows hold.")
    return _Game(entry, moves, table, begun or table.begun, started, touched)


def _is_plausible(found: Findings, guesses: int) -> bool:
    most_lost = max(found.cost, sum((found.habits or {}).values()))
    return most_lost <= guesses * MOST_LOST_A_ROW


def _checked_profile(text: str) -> Profile:
    profile = _read(Profile, text, "The settings or the practice are damaged")
    cards = []
    for number, card in enumerate(profile.practice.cards, 1):
        try:
            cards.append(_checked_card(card))
        except (PegwiseError, OverflowError) as error:
            raise NotationError(f"Practice position {number} is faulty. {error}") from error
    return replace(profile, practice=replace(profile.practice, cards=cards))


def _checked_card(card: Card) -> Card:
    rules = card.board.rules
    if not card.board.rows_left:
        raise RuleError("It has no row left to play.")
    board = Board(rules)
    for guess, clue in card.board.rows:
        board = board.add(guess, clue)
    if board.until_solved().solved or not Candidates(board).exist:
        raise RuleError("It leaves no code to find.")
    if not 0 <= card.passes <= PASSES_TO_RETIRE or card.touched.tzinfo is None:
        raise RuleError("Its passes or its time cannot be right.")
    if max(map(len, (card.habit, card.game, card.last_try.showing if card.last_try else ""))) > MAX_ID_LENGTH:
        raise RuleError(f"A name in it has more than {MAX_ID_LENGTH} characters.")
    # A time from a clock that ran ahead would keep the card from ever coming back.
    touched = min(card.touched.astimezone(UTC), datetime.now(UTC))
    return replace(card, board=board, played=rules.check_guess(card.played), touched=touched)


# Saving


def _own_name(player: Player, hosts: set[str]) -> str:
    """What the file calls the importer.

    A data folder that was only ever shared has no games of its owner's. If one browser hosted them all, and that
    browser is unknown here, they are taken to be the importer's.
    """
    if len(hosts) == 1:
        (host,) = hosts
        with player.database.reading() as db:
            if host not in profiles.players(db):
                return host
    return LOCAL


class _Importer:
    def __init__(self, player: Player, own_name: str) -> None:
        self.player, self.own_names = player, {LOCAL, player.id, own_name}
        self.all_games: Counter[Outcome] = Counter()
        self.listed_games: Counter[Outcome] = Counter()
        self.others_games = 0

    def owner(self, name: str) -> str | None:
        """Who gets what the file has under this name. A browser on a shared server can add nothing for another."""
        if name in self.own_names:
            return self.player.id
        return name if self.player.id == LOCAL else None

    def save_profile(self, db: Connection, profile: Profile) -> None:
        """Settings and places in lessons that have been chosen here stand."""
        owner, practice = self.owner(profile.player), profile.practice
        if owner is None:
            return
        settings.save_settings(db, owner, profile.settings, unless_chosen=True)
        deck.add_cards(db, owner, practice.cards)
        for lesson in LESSONS.keys() & practice.lessons:
            profiles.add_lesson(db, owner, lesson)
        for lesson in (LESSONS.keys() & practice.places) - profiles.lesson_places(db, owner).keys():
            profiles.save_lesson_place(db, owner, lesson, practice.places[lesson])
        for drill in DRILLS.keys() & practice.drills:
            profiles.merge_drill_tally(db, owner, drill, practice.drills[drill].tried, practice.drills[drill].passed)

    def save_game(self, db: Connection, game: _Game) -> None:
        owner = self.player.id if game.entry.guest in self.own_names else self.owner(game.entry.host)
        outcome = self._merge(db, game, owner) if owner else "left out"
        self.all_games[outcome] += 1
        self.listed_games[outcome] += game.begun
        self.others_games += game.begun and owner not in (self.player.id, None)

    def report(self) -> Imported:
        listed = self.listed_games
        sentences = [
            f"Added {counted(listed['added'] + listed['diverged'], 'game')}; {listed['already here']:,} already here."
        ]
        if listed["continued"]:
            sentences.append(f"{counted(listed['continued'], 'game')} gained the moves that were played elsewhere.")
        if listed["diverged"]:
            sentences.append(
                f"{counted(listed['diverged'], 'game')} went on differently here, so both copies are kept."
            )
        if self.others_games:
            sentences.append(
                f"The browsers that played {counted(self.others_games, 'game')} will find them under: "
                "pegwise serve --shared"
            )
        if listed["left out"]:
            sentences.append(
                f"To add the {counted(listed['left out'], 'game')} of other players too, run: pegwise stats --import"
            )
        games = self.all_games
        return Imported(games["added"] + games["diverged"], games["already here"], " ".join(sentences))

    def _merge(self, db: Connection, game: _Game, owner: str) -> Outcome:
        """Extend the owner's copy of the game if the file's is longer. If they differ, keep both."""
        first_id = game.entry.id.partition("~")[0]
        copies = [copy for copy in logs.copies_of(db, first_id, owner) if read_setup(copy.setup) == game.entry.setup]
        for saved in copies:
            moves = [MOVE.validate_json(move) for move in logs.moves_of(db, saved.id)]
            # A browser must not make moves for its opponent, nor learn their code by offering logs that might match.
            trusted = self.player.id == LOCAL or not saved.on_two_devices
            if trusted and len(moves) < len(game.moves) and _begins_with(game.moves, moves):
                self._append(db, saved, game, after=len(moves))
                return "continued"
            if not trusted:
                moves = without_a_live_code(saved, load(self.player.database, saved), moves, owner)
            if _begins_with(_without_rematches(moves), _without_rematches(game.moves)):
                if len(moves) == len(game.moves):
                    self._save_review_and_drafts(db, saved, game, replacing=False)
                return "already here"
        name = f"{first_id}~{secrets.token_hex(4)}" if logs.game_by_id(db, game.entry.id) else game.entry.id
        self._append(db, self._add(db, game, name, owner), game, after=0)
        return "diverged" if copies else "added"

    def _add(self, db: Connection, game: _Game, name: str, owner: str) -> SavedGame:
        saved = describe(Table.start(name, game.entry.setup), owner, game.started)
        if owner != self.player.id and game.entry.guest:
            saved = replace(saved, guest=game.entry.guest, invite=new_invite())
        elif owner != LOCAL and game.table.phase == "join":
            saved = replace(saved, invite=new_invite())
        logs.add_game(db, saved)
        return saved

    def _append(self, db: Connection, saved: SavedGame, game: _Game, after: int) -> None:
        table, moves = replace(game.table, id=saved.id), game.moves[after:]
        if table.phase == "join" and not saved.on_two_devices:
            # Nobody can be invited here, so the match goes on at one screen.
            sit = Sit(table.setup.seats[table.setup.guest_seat or 0].name)
            table, moves = table.after(sit), [*moves, sit]
        table, replies = with_dealers_moves(table)
        save_moves(db, saved.host, table, [*moves, *replies], game.touched, begun=game.begun)
        self._save_review_and_drafts(db, saved, game, replacing=True)

    def _save_review_and_drafts(self, db: Connection, saved: SavedGame, game: _Game, *, replacing: bool) -> None:
        found, here = game.entry.review, results.result_of(db, saved.id)
        if found and here and here.reviewer != REVIEWER:
            habits = found.habits and {habit: cost for habit, cost in found.habits.items() if habit in HABITS}
            results.save_review(db, saved.id, found.cost, habits, found.reviewer)
        for name, draft in game.entry.drafts.items():
            owner = self.owner(name)
            if owner and (replacing or owner not in profiles.drafts_of(db, saved.id)):
                drafts.save_draft(db, owner, saved.id, draft)


def _begins_with(moves: list[Move], start: list[Move]) -> bool:
    return moves[: len(start)] == start


def _without_rematches(moves: list[Move]) -> list[Move]:
    """Two copies of a match that differ only in where they lead are the same match."""
    return [move for move in moves if not isinstance(move, Rematch)]
