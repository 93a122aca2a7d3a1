"""A player's whole history as one file. It is a stored format: add to it, and never change what is there.

The file is one JSON object: a `Heading`, the exporter's `Profile`, a list of `games`, and a list of the `others` who
have played on the same shared server. In it, the exporter is always called `LOCAL`. A habit, lesson or drill that this
release does not know is passed over, so that a later one can add some.
"""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field, TypeAdapter

from pegwise.coach.training.cards import Card
from pegwise.game import RuleError
from pegwise.game.symbols import as_stored
from pegwise.game.words import counted
from pegwise.notation.files import size_in_words
from pegwise.notation.json_stream import MAX_PART_LENGTH
from pegwise.play.moves import MOVE, Hide, Move, TaggedMove
from pegwise.play.player import LOCAL, Player, seats_of
from pegwise.play.records import deck
from pegwise.play.records.deck import MAX_CARDS
from pegwise.play.records.drafts import SavedDraft
from pegwise.play.records.logbook import read_setup
from pegwise.play.records.settings import SettingChanges, chosen_settings
from pegwise.play.setup import Setup
from pegwise.play.table import Table
from pegwise.store import logs, profiles, results
from pegwise.store.logs import SavedGame

MAX_HISTORY_BYTES = 250_000_000
"""For export and import alike, so that no file is written that could not be read. A game takes about 1 kB."""
VERSION = 3

Cost = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Count = Annotated[int, Field(ge=0, le=10**9)]
PlayerId = Annotated[str, Field(min_length=1, max_length=64)]


@dataclass(frozen=True)
class Heading:
    format: Literal["pegwise history"]
    version: int


@dataclass(frozen=True)
class Findings:
    """What a game's review found."""

    cost: Cost
    habits: dict[str, Cost] | None = None
    reviewer: Annotated[str, Field(max_length=64)] | None = None


@dataclass(frozen=True)
class Entry:
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}(~[0-9a-f]{8})?$")]
    """A second copy of a game has the first one's id, a tilde, and a suffix."""
    started: AwareDatetime
    finished: AwareDatetime
    """When its last move was made."""
    setup: Setup
    moves: Annotated[list[TaggedMove], Field(fail_fast=True)]
    review: Findings | None = None
    drafts: dict[PlayerId, SavedDraft] = field(default_factory=dict)
    host: PlayerId = LOCAL
    guest: PlayerId | None = None
    log: Annotated[list[TaggedMove], Field(fail_fast=True)] | None = None
    """In versions 1 and 2, the true moves of a game with edits, where `moves` only sums those up."""


@dataclass(frozen=True)
class Tally:
    tried: Count
    passed: Count

    def __post_init__(self) -> None:
        if self.passed > self.tried:
            raise RuleError("A drill cannot be passed more often than it is tried.")


@dataclass(frozen=True)
class Practice:
    cards: Annotated[list[Card], Field(max_length=MAX_CARDS, fail_fast=True)] = field(default_factory=list)
    lessons: list[str] = field(default_factory=list)
    """Those that are done."""
    drills: dict[str, Tally] = field(default_factory=dict)
    places: dict[str, Count] = field(default_factory=dict)
    """The page at which each lesson reopens."""


@dataclass(frozen=True)
class Profile:
    player: PlayerId = LOCAL
    practice: Practice = field(default_factory=Practice)
    settings: SettingChanges = field(default_factory=SettingChanges)


_PROFILE = TypeAdapter(Profile)


@dataclass(frozen=True)
class Export:
    text: str
    summary: str
    """What the file holds, and anything that was held back. The file's first line has it too."""


@as_stored()
def export_history(player: Player) -> Export:
    """A browser on a shared server gets its own games. The owner of the data folder gets everyone's."""
    with player.database.reading() as db:
        others = sorted(profiles.players(db) - {LOCAL}) if player.id == LOCAL else []
        games = logs.all_games(db) if player.id == LOCAL else logs.games_of(db, player.id)
        own = _profile(db, player.id, LOCAL)
        theirs = [_profile(db, other, other) for other in others]
    counts: Counter[str] = Counter()
    entries = [entry for game in games if (entry := _entry(player, game, counts))]
    summary = _summary(counts)
    heading = _compact({"format": "pegwise history", "version": VERSION, "summary": summary})
    text = f'{heading[:-1]},\n{own[1:-1]},\n"others":{_lines(theirs)},\n"games":{_lines(entries)}}}\n'
    # The text is ASCII, so its length is its size in bytes.
    if len(text) > MAX_HISTORY_BYTES or max(map(len, entries), default=0) > MAX_PART_LENGTH:
        raise RuleError(
            f"Nothing was exported: a history may take {size_in_words(MAX_HISTORY_BYTES)}, and one game "
            f"{size_in_words(MAX_PART_LENGTH)}. To move these games or back them up, copy {player.database.path}."
        )
    return Export(text, summary)


def without_a_live_code(saved: SavedGame, table: Table, moves: list[Move], player: str) -> list[Move]:
    """The moves that this player may see: all, unless another person's code is hidden. Then its round is left out."""
    own_code = table.match.maker in seats_of(player, saved, table) and not table.sealed
    if own_code or not saved.on_two_devices or table.phase not in ("guess", "mark"):
        return moves
    return moves[: max(number for number, move in enumerate(moves) if isinstance(move, Hide))]


def _entry(player: Player, saved: SavedGame, counts: Counter[str]) -> str | None:
    """The game's JSON. What the summary must say of it is added to `counts`."""
    # The lock is taken a game at a time, so that other players' moves do not wait.
    with player.database.reading() as db:
        log, found = logs.moves_of(db, saved.id), results.result_of(db, saved.id)
        drafts = profiles.drafts_of(db, saved.id)
    table, moves = _replay_until_damaged(saved, log)
    counts["damaged"] += table is None or len(moves) < len(log)
    if table is None:
        return None
    shown = without_a_live_code(saved, table, moves, player.id)
    counts["held back"] += len(shown) < len(moves)
    counts["own" if player.id in (saved.host, saved.guest) else "shared"] += saved.begun
    entry = {"id": saved.id, "started": saved.started, "finished": saved.touched, "setup": json.loads(saved.setup)}
    entry["moves"] = list(map(json.loads, log[: len(shown)]))
    if player.id != LOCAL:
        drafts = {LOCAL: drafts[player.id]} if player.id in drafts else {}
    elif saved.host != LOCAL:
        entry |= {"host": saved.host, "guest": saved.guest}
    if drafts and len(shown) == len(log):
        entry["drafts"] = {owner: json.loads(draft) for owner, draft in drafts.items()}
    if found and found.cost is not None and len(shown) == len(log):
        entry["review"] = {"cost": found.cost, "habits": json.loads(found.habits or "null"), "reviewer": found.reviewer}
    return _compact(entry)


def _replay_until_damaged(saved: SavedGame, log: list[str]) -> tuple[Table | None, list[Move]]:
    """One damaged move must not make the whole file impossible to import."""
    table, moves = None, []
    with suppress(ValueError):
        table = Table.start(saved.id, read_setup(saved.setup))
        for move in map(MOVE.validate_json, log):
            table = table.after(move)
            moves.append(move)
    return table, moves


def _profile(db: Connection, player: str, name_in_the_file: str) -> str:
    practice = Practice(
        cards=deck.cards_of(db, player),
        lessons=profiles.lessons_done(db, player),
        drills={drill: Tally(*tally) for drill, tally in profiles.drill_tallies(db, player).items()},
        places=profiles.lesson_places(db, player),
    )
    profile = Profile(name_in_the_file, practice, chosen_settings(db, player))
    return _compact(_PROFILE.dump_python(profile, mode="json"))


def _summary(counts: Counter[str]) -> str:
    sentences = [f"Exported {counted(counts['own'] + counts['shared'], 'game')}."]
    if counts["shared"]:
        sentences.append(f"That includes {counts['shared']:,} from browsers that played with --shared.")
    if counts["held back"]:
        sentences.append(
            f"In {counted(counts['held back'], 'match', 'matches')}, another player's code is still hidden, so the "
            "round in play was left out. The finished rounds are there."
        )
    if counts["damaged"]:
        sentences.append(f"{counted(counts['damaged'], 'damaged game')} could be saved only as far as the damage.")
    return " ".join(sentences)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _lines(items: Iterable[str]) -> str:
    return "[\n" + ",\n".join(items) + "\n]"
