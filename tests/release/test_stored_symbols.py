"""What release 1.0 stored opens whole, whatever its symbols are."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from helpers import exported, imported
from pegwise import Board, NotationError, Rules, read_code, read_game, write_game
from pegwise.api.reviews import review_recent_games
from pegwise.play.player import Player
from pegwise.store.database import Database

FIXTURES = Path(__file__).parents[1] / "fixtures"
FINISHED = (("2", "²", "3", "4"), [(4, 4, 4), (4, 4, 1), (4, 4, 2), (2, 1, 3), (1, 2, 3)])
UNDER_WAY = (("❤", "❤\ufe0f", "\ufe0f", "⑴"), [(1, 1, 2)])
ASSISTED = (("⁰", "\u0301", "c"), [(0, 1, 2)])


@pytest.fixture
def home(tmp_path):
    with closing(sqlite3.connect(tmp_path / "pegwise.db")) as db:
        db.executescript((FIXTURES / "symbols-1.0.sql").read_text("utf-8"))
    return tmp_path


def tables(player):
    with player.database.reading() as db:
        games = [game for (game,) in db.execute("SELECT id FROM games ORDER BY started")]
    return [player.open(game).table for game in games]


def summary(player):
    return [(table.board.rules.symbols, [row.guess for row in table.board.rows]) for table in tables(player)]


def test_they_open_and_are_played_on(player, client):
    assert summary(player) == [FINISHED, UNDER_WAY, ASSISTED]
    finished, under_way, assisted = tables(player)
    for table in (finished, under_way, assisted):
        palette = client.get(f"/api/games/{table.id}").json()["pieces"]["palette"]
        assert len({peg["look"]["label"] for peg in palette}) == 4 and all(peg["keys"] for peg in palette)
    move = {"version": under_way.version, "move": {"type": "guess", "code": [1, 2, 3]}}
    assert client.post(f"/api/games/{under_way.id}/moves", json=move).json()["phase"] == "over"
    for path in (f"games/{finished.id}/review", "history", "statistics"):
        assert client.get(f"/api/{path}").status_code == 200, path


def test_a_new_game_on_the_page_says_which_symbols_to_change(player, client):
    rules = client.get(f"/api/games/{tables(player)[0].id}").json()["setup"]["rules"]
    refusal = client.post("/api/games/next", json={"kind": "solo", "rules": rules}).json()
    assert '"2" and "²" read alike. Change one' in refusal["message"]


def test_a_new_game_at_the_prompt_keeps_them(player, pegwise):
    pegwise("assist", "--pegs", 3, "--symbols", "abc", stdin="new\n")
    assert summary(player)[-1] == (ASSISTED[0], [])


def test_they_travel_with_their_practice(context, tmp_path):
    review_recent_games(context)
    text = exported(context.player)
    with closing(Database(tmp_path / "elsewhere")) as database:
        imported(Player(database), text)
        assert summary(Player(database)) == summary(context.player)
        again = exported(Player(database))
    practice = json.loads(text)["practice"]
    assert practice["cards"] and json.loads(again)["practice"] == practice


def test_a_code_in_doubt_is_refused_and_not_misread(player):
    rules = tables(player)[0].board.rules
    assert read_code("343", rules) == (3, 4, 3)
    with pytest.raises(NotationError, match='"2" and "²" read alike'):
        read_code("²²3", rules)


@pytest.mark.parametrize("name", ["strategy-bars-1.0.json", "strategy-marks-1.0.json"])
def test_a_tree_in_bars_or_in_vowel_signs_verifies(pegwise, name):
    assert json.loads(pegwise("verify", FIXTURES / name, "--json").stdout)["total"] == 24


@pytest.mark.parametrize("bar", "│┃║")
def test_a_bar_may_be_a_symbol_and_is_then_no_line_between_columns(bar):
    rules = Rules(2, 3, symbols=(bar, "─", "┼"))
    board = Board(rules).add((1, 1), (1, 0)).add((1, 2), (0, 1)).add((3, 1), (2, 0))
    assert read_game(write_game(board), rules) == board
