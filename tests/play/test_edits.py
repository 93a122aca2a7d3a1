"""Changing the rows and the rules of a game played elsewhere: what is stored, and undoing it."""

import json
from contextlib import closing
from dataclasses import replace
from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import board_of, exported, imported, send
from pegwise import PRESETS, Board, Clue, Row, RuleError, Rules, remaining
from pegwise.api import assistant, games
from pegwise.api.new_games import NewAssist, start_game
from pegwise.play import setup
from pegwise.play.edits import difference
from pegwise.play.moves import Amend, Answer, Guess, Revert, Splice, Undo
from pegwise.play.player import Player
from pegwise.play.table import Table
from pegwise.play.view import row_views
from pegwise.store.database import Database

ROWS = board_of("1122 1 0", "1333 0 0", "4424 2 1").rows
BOARDS = st.builds(Board, st.sampled_from([Rules(), Rules(colours=8)]), st.lists(st.sampled_from(ROWS)).map(tuple))


def empty_table():
    return Table.start("game", setup.assistant(Rules()))


def long_game(rows):
    guesses = islice(product(range(1, 7), repeat=4), rows)
    return Board(Rules(), tuple(Row(guess, Rules().score((4, 4, 6, 2), guess)) for guess in guesses))


@given(st.lists(BOARDS, max_size=6))
def test_undoing_goes_back_through_every_board(boards):
    table, earlier = empty_table(), []
    for board in boards:
        if board != table.board:
            earlier.append(table.board)
        table = table.after(difference(table.board, board))
        assert table.board == board
    for board in reversed(earlier):
        table = table.after(Revert())
        assert (table.board, table.setup.rules) == (board, board.rules)
    with pytest.raises(RuleError, match="nothing to undo"):
        table.after(Revert())


def test_the_moves_of_release_1_0_can_be_undone():
    table = empty_table()
    for move in (Amend(board_of("1122 1 0")), Guess((1, 3, 3, 3)), Answer(0, 0), Undo()):
        table = table.after(move)
    for rows in (2, 1, 0):
        table = table.after(Revert())
        assert table.board.rows == ROWS[:rows]


@pytest.mark.parametrize(
    "splice",
    [
        Splice(4),
        Splice(-1, 1),
        Splice(2, 2),
        Splice(2, -1),
        Splice(0, 0, (Row((1, 1, 1, 7), Clue(0, 0)),)),
        Splice(0, rules=Rules(colours=3)),
        Splice(0, 0, ROWS[:1] * 998),
    ],
)
def test_a_change_that_does_not_fit_the_board_is_refused(splice):
    with pytest.raises(RuleError):
        empty_table().after(Splice(0, 0, ROWS)).after(splice)


def test_each_change_is_named_and_an_undo_sent_twice_acts_once(client):
    view = client.post("/api/games", json={"kind": "assist"}).json()
    game, names = f"/api/games/{view['id']}", []
    for action, body in [
        ("transcript", {"text": "1122 1 0\n1333 0 0"}),
        ("rows/3", {"guess": [4, 4, 2, 4], "black": 1, "white": 2}),
        ("rows/3", {"guess": [4, 4, 2, 4], "black": 2, "white": 1}),
        ("rules", {"rules": {"colours": 10, "symbols": list("0123456789")}}),
        ("rows/1/removal", {}),
    ]:
        answer = client.post(f"{game}/{action}", json={"version": view["version"], **body}).json()
        view = answer.get("view", answer)
        names.append(view["undo"])
    assert names == [
        "the change of rows",
        "the entry of row 3",
        "the change to row 3",
        "the change of rules",
        "the removal of row 1",
    ]
    first, second = (client.post(f"{game}/undo", json={"version": view["version"]}) for _ in range(2))
    assert (first.json()["undo"], second.status_code, second.json()["played"]) == ("the change of rules", 409, True)
    assert client.get(f"{game}/transcript").json() == "1122 1 0\n1333 0 0\n4424 2 1\n"


def test_a_game_with_a_hidden_code_has_no_undo(client):
    view = send(client, client.post("/api/games", json={"kind": "solo"}).json(), type="guess", code=[1, 1, 2, 2]).json()
    refused = client.post(f"/api/games/{view['id']}/undo", json={"version": view["version"]})
    assert view["undo"] is None and "clues are yours" in refused.json()["message"]


def test_a_whole_board_is_stored_as_what_differs(context):
    board = long_game(300)
    view = start_game(context, NewAssist("assist"))
    view = games.make_move(context, view.id, view.version, Amend(board))
    mended = replace(board, rows=(*board.rows[:150], ROWS[0], *board.rows[151:]))
    view = games.make_move(context, view.id, view.version, Amend(mended))
    (game,) = json.loads(exported(context.player))["games"]
    assert view.board == mended and [len(move["rows"]) for move in game["moves"]] == [300, 1]


def test_the_counts_of_a_long_game():
    rows = (ROWS[0],) * 31 + (ROWS[1], ROWS[0], ROWS[2], Row((1, 1, 1, 1), Clue(4, 0)), ROWS[1])
    board = Board(Rules(), rows)
    assert [row.remaining for row in row_views(board)] == [remaining(board.first(n + 1)) for n in range(len(rows))]


def test_an_export_has_every_edit(context, tmp_path):
    view = start_game(context, NewAssist("assist"))
    for number, (guess, clue) in enumerate(board_of("1234 1 1", "1356 0 0", "2345 0 1").rows, 1):
        view = assistant.set_row(context, view.id, view.version, number, guess, *clue)
    view = assistant.undo(context, view.id, view.version)
    view = assistant.change_rules(context, view.id, view.version, PRESETS["bulls-and-cows"])
    with closing(Database(tmp_path / "elsewhere")) as database:
        imported(Player(database), exported(context.player))
        table = Player(database).open(view.id).table
    assert (table.board, len(table.changes)) == (view.board, 3)
