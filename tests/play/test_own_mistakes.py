"""Which guesses come back as positions, and when."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import product

import pytest

from helpers import COACH, SECRET, code, exported, imported
from pegwise import Board, Rules, Terms
from pegwise.api.new_games import NewRetry
from pegwise.api.practice import PositionAnswer, answer_position, get_path, own_mistakes
from pegwise.api.reviews import review_recent_games, review_round
from pegwise.api.route import Context
from pegwise.coach.review.assessment import assess
from pegwise.coach.review.verdicts import VERDICTS
from pegwise.coach.training.cards import Card, fate_of
from pegwise.notation.codes import split_marked_up
from pegwise.play import setup
from pegwise.play.moves import Amend, Guess, Hide, Resign
from pegwise.play.player import Player
from pegwise.play.records import deck
from pegwise.store.logs import StaleError

GOOD_OPENER, BAD_OPENER = code("1123"), code("1111")


def play(context, *guesses, agreed=None, secret=SECRET):
    """The game is given up if the guesses do not win it, and then reviewed."""
    player = context.player
    sitting = player.start(agreed or setup.solo(Rules()), [Hide(secret)])
    for guess in guesses:
        sitting = player.play(sitting, Guess(code(guess)))
    if not sitting.table.match.rounds[0].over:
        player.play(sitting, Resign())
    review_round(context, sitting.table.id)
    return sitting.table.id


def cards(context):
    with context.player.database.reading() as db:
        return sorted(deck.cards_of(db, context.player.id), key=lambda card: len(card.board.rows))


def answer(context, guess, now=None):
    position = own_mistakes(context, now=now).position
    return answer_position(context, position.key, PositionAnswer(position.showing, guess), now=now)


def test_a_failed_position_returns_sooner_and_two_passes_retire_it(context):
    play(context, "1111")
    start = datetime.now(UTC)

    def after(minutes):
        return start + timedelta(minutes=minutes)

    assert own_mistakes(context).text == "1 position to play."
    assert answer(context, BAD_OPENER, after(0)).fate == "This position comes back in 10 minutes."
    assert own_mistakes(context, now=after(9)).text == "Nothing is due. The next position comes back in 1 minute."
    assert fate_of(cards(context)[0], after(10)) == "This position is due again now."
    assert answer(context, GOOD_OPENER, after(10)).fate == "This position comes back in 20 hours."
    assert own_mistakes(context, now=after(20 * 60 + 9)).position is None
    assert (
        answer(context, GOOD_OPENER, after(20 * 60 + 10)).fate == "You have passed this position twice, so it retires."
    )
    assert "put right every position" in own_mistakes(context, now=after(10**6)).text


def test_a_position_is_shuffled_afresh_and_judged_as_a_review_would(context):
    play(context, "1123", "1123")
    now, seen = datetime.now(UTC), set()
    for day, guess in enumerate(["1111", "2222", "6666", "5555"]):
        position = own_mistakes(context, now=now + timedelta(day)).position
        ((shown, clue),) = [(row.guess, (row.black, row.white)) for row in position.rows]
        assert shown != code("1123") and clue == (0, 1)
        seen.add(shown)
        judged = answer(context, code(guess), now + timedelta(day))
        found = assess(Board().add(shown, clue), code(guess), COACH)
        assert (judged.passed, judged.remarks[0]) == (not found.poor, f"{VERDICTS[found.verdict]}.")
        assert judged.remarks[1:] == [remark.text for remark in found.remarks]
        assert split_marked_up(judged.then)[1] == shown, "The weak guess repeated the first row."
    assert len(seen) > 1


@pytest.mark.parametrize(
    ("rows", "ending"), [(2, "This is the last row."), (4, "There are 3 rows left."), (10, "Play a better one.")]
)
def test_the_rows_left_are_named_when_they_matter(context, rows, ending):
    play(context, "1123", "1123", agreed=setup.solo(Rules(rows=rows)))
    texts = [own_mistakes(context, card.habit).position.text for card in cards(context) if card.board.rows]
    assert len(texts) == 1 and texts[0].endswith(ending)


def test_giving_up_fails_and_shows_the_best_guess_beside_the_old_one(context):
    play(context, "1111")
    judged = answer(context, None)
    best, old = judged.best_guess, split_marked_up(judged.then)[1]
    assert not judged.passed and "10 minutes" in judged.fate
    assert assess(Board(), best, COACH).verdict == "best" and old == (old[0],) * 4 != BAD_OPENER
    again = PositionAnswer(cards(context)[0].last_try.showing, old)
    assert "just what you played" in answer_position(context, cards(context)[0].key, again).then


def test_an_answer_sent_twice_counts_once(context, client):
    play(context, "1111")
    position = client.get("/api/practice").json()["position"]

    def send(guess, showing=position["showing"], key=position["key"]):
        return client.post(f"/api/practice/{key}", json={"showing": showing, "guess": guess})

    assert "no colour 9" in send([9, 9, 9, 9]).json()["message"] and cards(context)[0].last_try is None
    assert send(GOOD_OPENER).json() == send(GOOD_OPENER).json()
    assert not send(BAD_OPENER).json()["passed"]
    assert (cards(context)[0].passes, cards(context)[0].last_try.passed) == (1, True)
    assert send(GOOD_OPENER, "another").status_code == send(GOOD_OPENER, key="0" * 24).status_code == 409


def test_shuffles_of_a_position_are_one_card_and_only_a_new_game_revives_it(context):
    first = play(context, "1111", "1111")
    second = play(context, "3333", "3333")
    assert [card.played for card in cards(context)] == [code("3333")] * 2
    with context.player.database.writing() as db:
        for card in cards(context):
            deck.save_card(db, context.player.id, replace(card.tried(datetime.now(UTC), passed=True), passes=2))
    old = cards(context)[0]
    review_round(context, first), review_round(context, second)
    assert own_mistakes(context).due == 0
    play(context, "5555")
    assert own_mistakes(context).due == 1 and cards(context)[0].passes == 0
    with pytest.raises(StaleError):
        answer_position(context, old.key, PositionAnswer(old.last_try.showing, GOOD_OPENER))


def test_the_habit_that_is_asked_for_comes_first(context):
    play(context, "1111", "1111")
    assert len({card.habit for card in cards(context)}) == 2
    for card in cards(context):
        assert own_mistakes(context, card.habit).position.key == card.key


def test_rows_that_were_given_are_not_the_players(context):
    game = play(context, "1111", "2222")
    with context.player.database.writing() as db:
        db.execute("DELETE FROM positions")
    retry = NewRetry("retry", game, row=2).start(context.player)
    context.player.play(retry, Guess(BAD_OPENER))
    review_round(context, retry.table.id)
    assert [(len(card.board.rows), card.played) for card in cards(context)] == [(1, BAD_OPENER)]


def test_nor_are_the_computers_or_those_at_a_shared_screen_or_in_the_assistant(context):
    player, people = context.player, (setup.Seat("A"), setup.Seat("B"))
    play(context, "1111", agreed=setup.match(Rules(), people, Terms(rounds=1)))
    pasted = player.start(setup.assistant(Rules()), [Amend(Board().add(BAD_OPENER, (0, 0)))])
    made = player.start(setup.maker(Rules(), "beginner", in_mind=False), [Hide(BAD_OPENER), Guess(BAD_OPENER)])
    assert all(review_round(context, each.table.id).review.rows[0].habit for each in (pasted, made))
    assert not cards(context)
    play(context, "1111", agreed=setup.match(Rules(), (setup.computer(), setup.YOU), Terms(rounds=1)))
    assert len(cards(context)) == 1


def test_on_two_devices_each_gets_their_own(database):
    host, guest, third = (Context(Player(database, name), COACH) for name in ("host", "guest", "third"))
    agreed = replace(setup.match(Rules(), (setup.Seat("A"), setup.Seat("B")), Terms(rounds=2)), guest_seat=1)
    started = host.player.start(agreed)
    guest.player.join(started.invite, "B")
    game = started.table.id
    for maker, breaker, guess in ((host, guest, code("1111")), (guest, host, code("2222"))):
        maker.player.play(maker.player.open(game), Hide(guess))
        breaker.player.play(breaker.player.open(game), Guess(guess))
    imported(third.player, exported(guest.player))
    for context, round in product((host, guest, third), (0, 1)):
        review_round(context, context.player.recent("match")[0].table.id, round)
    assert [[card.played for card in cards(each)] for each in (host, guest, third)] == [
        [code("2222")],
        [code("1111")],
        [],
    ]


def test_only_so_many_are_kept_and_the_retired_go_first(context):
    start = datetime.now(UTC)
    boards = [Board(Rules(4, colours, rows)) for colours in range(4, 11) for rows in range(1, 31)]
    made = [Card(board, BAD_OPENER, "narrow", "game", start + timedelta(n)) for n, board in enumerate(boards)]
    with context.player.database.writing() as db:
        deck.add_cards(db, context.player.id, [*made[:-1], replace(made[-1], passes=2)])
    assert set(cards(context)) == set(made[-deck.MAX_CARDS - 1 : -1])


def test_practice_says_why_there_is_nothing_to_play(context):
    assert re.match("You have no finished games .* drills", own_mistakes(context).text)
    context.player.start(setup.solo(Rules()), [Hide(GOOD_OPENER), Guess(GOOD_OPENER)])
    assert own_mistakes(context).text == "Nothing is due yet, with 1 game still to review."
    assert get_path(context).standing == "Your last game has not been reviewed yet."
    review_recent_games(context)
    assert own_mistakes(context).text == "Nothing is due: no weak guess has been kept from your games."
