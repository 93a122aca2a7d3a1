"""Hints start from the player's notes."""

from dataclasses import replace

import pytest

from helpers import COACH, SECRET, board_of, send
from pegwise import Rules
from pegwise.coach.hints import hinted_guess, next_step
from pegwise.coach.reasoning.notes import ColourFact, Notes, SlotFact
from pegwise.game.words import BLACK_KEYS
from pegwise.play.moves import Guess, Hide
from pegwise.play.setup import solo

BLANK = Notes.blank(Rules())
BOARD = board_of("1122 1 0", "1333 0 0")


def test_each_step_leads_to_the_next_and_none_is_a_guess():
    board, notes, texts = board_of("3612 2 0", "6234 0 2", "4416 0 1", "2433 1 1", "5334 0 3"), None, []
    while (hint := next_step(board, notes, BLACK_KEYS)).kind == "step":
        assert "{" not in hint.look + hint.text and hint.text not in texts
        notes = hint.notes
        texts.append(hint.text)
    assert notes.code == (3, 6, 5, 3) and "Every slot is settled" in hint.text


def test_what_the_player_has_noted_is_not_said_again():
    assert next_step(BOARD, BLANK, BLACK_KEYS).step.technique == "zero"
    crossed = replace(BLANK, most=(0, 0, 4, 0, 4, 4, 4))
    assert "exactly one yellow" in next_step(BOARD, crossed, BLACK_KEYS).text


@pytest.mark.parametrize(
    ("mark", "words"),
    [
        (ColourFact(4, 0, 0), "say that the code has no blue"),
        (ColourFact(2, 2, 4), "say that the code has at least two yellows"),
        (SlotFact(1, (5,)), "say that the code has at least one purple"),
        (SlotFact(3, (1, 3, 4, 5, 6)), "rule yellow out of slot 3"),
    ],
)
def test_a_wrong_mark_comes_first_and_can_be_rubbed_out(mark, words):
    hint = next_step(BOARD, BLANK.narrowed([mark]), BLACK_KEYS)
    assert hint.kind == "mistake" and words in hint.text
    for _ in range(3):
        hint = next_step(BOARD, hint.notes, BLACK_KEYS)
    assert hint.kind == "step"


def test_a_guess_that_cannot_win_says_that_it_sets_the_notes_aside():
    board = board_of("1234 3 0", "1235 3 0")
    guess = hinted_guess(board, COACH)
    assert not board.fits(guess.guess) and "sets the notes aside" in guess.text


def test_the_routes(client, player):
    game = player.start(solo(Rules()), [Hide(SECRET)])
    path = f"/api/games/{player.play(game, Guess((1, 3, 3, 3))).table.id}"
    version = client.get(path).json()["version"]
    assert "give the game away" in client.get(f"{path}/explanation").json()["message"]
    misshapen = {"slots": [[1]], "least": [0], "most": [0]}
    assert "4 pegs" in client.post(f"{path}/step", json={"version": version, "notes": misshapen}).json()["message"]
    assert not client.get(path).json()["assisted"]
    first = client.post(f"{path}/step", json={"version": version}).json()
    assert first["view"]["assisted"] and first["hint"]["step"]["technique"] == "zero"
    second = client.post(f"{path}/step", json={"version": version, "notes": first["hint"]["notes"]}).json()
    assert second["hint"]["kind"] == "end"
    send(client, second["view"], type="resign")
    assert [step["technique"] for step in client.get(f"{path}/explanation").json()["steps"]] == ["zero"]
