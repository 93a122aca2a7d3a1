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
from pegwise.api.refusals import RowsDoNotFitError
from pegwise.play import setup
from pegwise.play.edits import difference
from pegwise.play.moves import Amend, Answer, Guess, Redo, Revert, Splice, Undo
from pegwise.play.player import Player
from pegwise.play.records.listing import list_games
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


@given(st.lists(BOARDS, min_size=1, max_size=5))
def test_redoing_goes_forward_through_every_board_until_another_change(boards):
    table = Table.start("a", setup.assistant(Rules()))
    for board in boards:
        table = table.after(Amend(board))
    earlier = []
    while table.changes:
        earlier.append((table.board, table.changes))
        table = table.after(Revert())
    with pytest.raises(RuleError, match="nothing to redo"):
        table.after(Amend(board_of("6666 1 0"))).after(Redo())
    for state in reversed(earlier):
        table = table.after(Redo())
        assert (table.board, table.changes) == state


def assisted(context, board):
    view = start_game(context, NewAssist("assist", board.rules))
    return games.make_move(context, view.id, view.version, Amend(board))


def test_a_row_that_is_changed_to_a_win_ends_the_game_there(context):
    view = assisted(context, Board(Rules(), ROWS))
    won = assistant.set_row(context, view.id, view.version, 2, (4, 4, 6, 2), 4, 0)
    assert (won.phase, len(won.round.rows)) == ("over", 2)
    assert assistant.undo(context, won.id, won.version).board == view.board


def test_a_riddle_with_one_code_left_is_finished_until_that_is_undone(context):
    view = assisted(context, board_of("1122 1 0", "1333 0 0", "4424 2 1", "4452 3 0"))
    assert [(game.over, game.state) for game in list_games(context.player).games] == [(True, "Solved from 4 rows")]
    assistant.undo(context, view.id, view.version)
    assert not list_games(context.player).games[0].over


@pytest.mark.parametrize(
    ("symbols", "guess"),
    [
        ("red,yellow,green,blue,black,white", (1, 4, 5, 6)),
        ("black,white,red,yellow,green,blue", None),
        ("blue,yellow,green,red,pink,purple", (4, 1, 6, 5)),
        ("0,1,2,3,4,5,6", (2, 5, 6, 7)),
        ("red,yellow,green,blue", None),
    ],
)
def test_other_colours_keep_the_rows_that_are_still_legal(context, symbols, guess):
    view, names = assisted(context, board_of("1456 1 1")), symbols.split(",")
    rules = Rules(colours=len(names), symbols=names)
    if guess:
        assert assistant.change_rules(context, view.id, view.version, rules).round.rows[0].guess == guess
    else:
        with pytest.raises(RowsDoNotFitError):
            assistant.change_rules(context, view.id, view.version, rules)
