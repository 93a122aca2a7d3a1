"""What release 1.0 stored opens whole."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from helpers import COACH, exported, imported
from pegwise import PRESETS, Rules, write_game
from pegwise.api.practice import get_path, own_mistakes
from pegwise.api.reviews import review_recent_games
from pegwise.api.route import Context
from pegwise.play.moves import Revert
from pegwise.play.player import Player
from pegwise.play.records.export import Practice
from pegwise.play.records.listing import list_games
from pegwise.play.records.statistics import statistics_of
from pegwise.play.setup import assistant, challenge, daily, solo
from pegwise.play.view import view_of
from pegwise.store.database import Database

FIXTURES = Path(__file__).parents[1] / "fixtures"
SMALL_BOARD = ("--pegs", 3, "--colours", 3)


def summary(player):
    with player.database.reading() as db:
        games = [game for (game,) in db.execute("SELECT id FROM games ORDER BY started")]
    views = [view_of(player, player.open(game)) for game in games]
    return [(view.setup.kind, view.phase, len(view.round.rows), view.round.remaining, view.scores) for view in views]


RELEASED = [
    ("solo", "over", 5, 1, (5, 0)),
    ("solo", "over", 1, 1, (1, 0)),
    ("daily", "over", 2, 1, (2, 0)),
    ("challenge", "over", 1, 1440, (10, 0)),
    ("solo", "guess", 1, 625, (0, 0)),
    ("puzzle", "guess", 4, 1, (0, 0)),
    ("retry", "over", 3, 1, (3, 0)),
    ("maker", "guess", 1, 256, (0, 0)),
    ("assist", "guess", 1, 12, (0, 0)),
    ("match", "over", 0, 1296, (11, 3)),
    ("match", "hide", 0, 1296, (0, 0)),
    ("match", "guess", 1, 256, (0, 0)),
]


def restored(home, fixture):
    home.mkdir()
    with closing(sqlite3.connect(home / "pegwise.db")) as db:
        db.executescript((FIXTURES / fixture).read_text("utf-8"))
    return closing(Database(home))


def test_records_and_seeds_from_release_1_0_are_found_by_their_keys(home):
    """The fixture has a challenge won at once under each of these rules."""
    with restored(home, "records-1.0.sql") as database:
        player = Player(database)
        for rules in [
            Rules(),
            Rules(3, 5, 7, repeats=False, blanks=True),
            Rules(2, 2, per_slot=True),
            PRESETS["bulls-and-cows"],
        ]:
            assert player.best_score(solo(rules)) == 1
            assert player.start(challenge(rules, 'a: "ü"')).table.setup.replay
        assert player.best_score(solo(Rules(2, 2, per_slot=True), devious=True)) == 3
        assert player.start(daily(Rules(), date(2027, 1, 1))).table.round.won
        assert len(statistics_of(player).records) == 5


def test_an_assistant_game_that_release_1_0_ended_at_its_last_row_goes_on(home):
    with restored(home, "records-1.0.sql") as database:
        found = [Player(database).unfinished(assistant(Rules(rows=rows))) for rows in (1, 2, 3, 4)]
    assert [sitting and len(sitting.table.board.rows) for sitting in found] == [1, 2, None, None]


def test_a_database_from_release_1_0_opens_whole(home):
    with restored(home, "database-1.0.sql") as database:
        player = Player(database)
        assert summary(player) == RELEASED
        assert len(list_games(player).games) == 11, "All but the puzzle, which was never tried."
        classic = statistics_of(player).records[0]
        assert (classic.best, classic.assisted, classic.costs) == (2, 1, [pytest.approx(0.47694, abs=1e-5)])


def test_a_history_from_release_1_0_imports_whole(player):
    text = (FIXTURES / "history-1.0.json").read_text("utf-8")
    imported(player, text)
    assert summary(player) == [game for game in RELEASED if game[1] == "over" or game[0] in ("maker", "assist")]
    assert len(json.loads(exported(player))["games"]) == len(json.loads(text)["games"])


@pytest.mark.parametrize("name", ["strategy-1.0.tsv", "strategy-1.0.json"])
def test_a_strategy_from_release_1_0_verifies(pegwise, name):
    assert json.loads(pegwise("verify", FIXTURES / name, *SMALL_BOARD, "--json").stdout)["total"] == 73


def test_the_command_finds_a_checkpoint_where_release_1_0_left_it(pegwise, home):
    (home / "checkpoints").mkdir(parents=True)
    shutil.copy(FIXTURES / "checkpoint-1.0.jsonl", home / "checkpoints" / "7eaaeeca2785e632.jsonl")
    resumed = pegwise("solve", *SMALL_BOARD, "--strategy", "optimal", "--resume", "--json")
    assert json.loads(resumed.stdout)["total"] == 73


def test_a_game_that_release_1_0_reviewed_is_reviewed_again_for_its_habits(home):
    with restored(home, "database-1.0.sql") as database:
        context = Context(Player(database), COACH)
        before = get_path(context)
        assert (before.games, before.waiting) == (0, 3)
        assert review_recent_games(context) == 0
        assert (get_path(context).games, get_path(context).waiting) == (3, 0)
        assert statistics_of(context.player).records[0].costs[0] == pytest.approx(0.47694, abs=1e-5)


def test_a_database_of_format_3_counts_each_seed_once_and_keeps_every_move(home):
    """The fixture has a daily code and a challenge, each won again at once on another machine, and one solo game."""
    with restored(home, "database-3.sql") as database:
        context = Context(Player(database), COACH)
        assert [rows for _, _, rows, _, _ in summary(context.player)] == [3, 4, 1, 1, 5]
        (record,) = statistics_of(context.player).records
        assert (record.played, record.assisted, record.best, record.streak, record.costs) == (3, 1, 3, 3, [2.5])
        review_recent_games(context)
        assert own_mistakes(context).due >= 3 and get_path(context).focus.habit == "one-colour"


def test_a_history_with_practice_imports_whole(context):
    text = (FIXTURES / "history-with-practice.json").read_text("utf-8")
    imported(context.player, text)
    saved, again = json.loads(text), json.loads(exported(context.player))
    for found, kept in zip(again["games"], saved["games"], strict=True):
        assert all(found["review"][name] == kept["review"][name] for name in ("cost", "habits"))
    assert TypeAdapter(Practice).validate_python(again["practice"]) == TypeAdapter(Practice).validate_python(
        saved["practice"]
    )
    assert get_path(context).waiting == len(saved["games"]), "Reviews by an earlier coach are made again."
    assert own_mistakes(context).due == len(saved["practice"]["cards"])


def test_a_history_with_edits_imports_whole_and_they_can_be_undone(context):
    text = (FIXTURES / "history-with-edits.json").read_text("utf-8")
    imported(context.player, text)
    (sitting,) = context.player.recent("assist")
    assert write_game(sitting.table.board) == "1122 1 0\n1333 0 0\n4424 2 1\n"
    assert write_game(context.player.play(sitting, Revert()).table.board) == "1122 1 0\n1333 0 0\n4424 2 1\n4452 3 0\n"
