"""Python's side of the games that the page plays by itself, in js/site/quick-play.js.

The page plays on a summary of the saved games, which is stored beside the database. Python takes over what was added
to it, and then writes a new one.
"""

import json
import traceback
from dataclasses import asdict
from datetime import datetime
from functools import reduce
from typing import Any
from urllib.parse import urlencode

from pegwise.game import PRESETS, PegwiseError, Rules
from pegwise.notation.challenges import rule_fields
from pegwise.notation.validation import adapter_for
from pegwise.play.moves import MOVE
from pegwise.play.player import BREAKING, Player
from pegwise.play.records import drafts
from pegwise.play.records.logbook import SETUP, describe, read_setup, save_moves
from pegwise.play.setup import for_a_friend, solo
from pegwise.play.table import Table
from pegwise.play.view import VIEW, view_of
from pegwise.store import logs, profiles, recycling, results
from pegwise.store.database import StoreError
from pegwise.store.logs import SavedGame

Json = dict[str, Any]
KINDS = ("solo", "daily", "challenge", "friend")
LATEST = 2
"""How many games of each kind the summary lists."""


def blank_boards(player: Player) -> list[Json]:
    """Describe each preset, with repeats on and off. It starts games, so the player should be one for the purpose."""

    def switched(rules: Rules) -> Rules:
        return rules.with_repeats(not rules.repeats)

    return [
        {
            "view": VIEW.dump_python(view_of(player, player.start(solo(rules))), mode="json") | {"id": ""},
            "switched": adapter_for(Rules).dump_python(switched(rules), mode="json"),
            "link": urlencode(rule_fields(rules), safe=","),
            "friend_allows": asdict(for_a_friend(rules).allows),
        }
        for preset in PRESETS.values()
        for rules in (preset, switched(preset))
    ]


def summary_of(player: Player) -> Json:
    with player.database.reading() as db:
        listed = [game for kind in KINDS for game in logs.recent_games(db, player.id, kind, LATEST)]
        ids = [game.id for game in listed]
        return {
            "games": [_entry(player, game) for game in sorted(listed, key=lambda game: game.touched, reverse=True)],
            "seeds": [*logs.seeds_of(db, player.id), *recycling.seeded_games(db, player.id).values()],
            "best": results.best_scores(db, player.id, without=ids),
            "begun": logs.has_begun_another(db, player.id, BREAKING, ids),
        }


def _entry(player: Player, saved: SavedGame) -> Json:
    setup = SETUP.dump_python(read_setup(saved.setup), mode="json")
    setup["replay"] |= player.played_elsewhere(player.open(saved.id).table)
    with player.database.reading() as db:
        moves, draft = logs.moves_of(db, saved.id), profiles.drafts_of(db, saved.id).get(player.id, "{}")
    times = {"started": saved.started, "finished": saved.touched}
    return {"id": saved.id, **times, "setup": setup, "moves": list(map(json.loads, moves)), "draft": json.loads(draft)}


def take_over(player: Player, games: list[Json]) -> None:
    """Save what the page has added to these games. Each move goes through the rules, as any other does."""
    for game in reversed(games):
        try:
            _save(player, game)
        except StoreError:
            raise
        except (PegwiseError, ValueError):
            # One faulty game must not hold up the others for ever.
            traceback.print_exc()


def _save(player: Player, game: Json) -> None:
    started, touched = (
        datetime.fromisoformat(game[time]).isoformat(timespec="microseconds") for time in ("started", "finished")
    )
    with player.database.writing() as db:
        if not logs.game_by_id(db, game["id"]):
            logs.add_game(
                db, describe(Table.start(game["id"], SETUP.validate_python(game["setup"])), player.id, started)
            )
        table = player.open(game["id"]).table
        if moves := [MOVE.validate_python(move) for move in game["moves"][table.version :]]:
            save_moves(db, player.id, reduce(Table.after, moves, table), moves, touched)
    if draft := game.get("draft"):
        drafts.change_draft(player, game["id"], adapter_for(drafts.SavedDraft).validate_python(draft))
