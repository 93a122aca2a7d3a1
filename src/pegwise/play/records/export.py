"""Writing a player's whole history as one file."""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from sqlite3 import Connection

from pydantic import TypeAdapter

from pegwise.game import RuleError
from pegwise.game.symbols import as_stored
from pegwise.game.words import counted
from pegwise.notation.files import size_in_words
from pegwise.notation.json_stream import MAX_PART_LENGTH
from pegwise.play.moves import MOVE, Hide, Move
from pegwise.play.player import LOCAL, Player, seats_of
from pegwise.play.records import deck
from pegwise.play.records.history_file import MAX_HISTORY_BYTES, VERSION, Practice, Profile, Tally
from pegwise.play.records.logbook import read_setup
from pegwise.play.records.settings import chosen_settings
from pegwise.play.table import Table
from pegwise.store import logs, profiles, results
from pegwise.store.logs import SavedGame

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
    if found and found.cost is not None:
        mistakes, habits = (found.mistakes or "").split(), json.loads(found.habits or "null")
        entry["review"] = {"cost": found.cost, "mistakes": mistakes, "habits": habits}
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
