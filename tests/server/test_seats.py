"""Ending a match early, and links that come and go."""

import json
from dataclasses import replace

import httpx2
import pytest

from helpers import Server, code, exported, imported, send
from pegwise import PegwiseError, Terms
from pegwise.api import games, hints, matches
from pegwise.api.new_games import NewMatch, start_game
from pegwise.api.route import Context
from pegwise.play.moves import Guess, Hide, Resign, Stop
from pegwise.play.player import NoSuchGameError, Player
from pegwise.store.logs import StaleError


@pytest.fixture
def browsers(context):
    return [Context(Player(context.player.database, name), context.coach) for name in ("ann", "bob", "bob's phone")]


def invited(host, by_hand=False, **terms):
    wanted = NewMatch("match", terms=Terms(**terms), names=("Ann", ""), opponent="device", by_hand=by_hand)
    view = start_game(host, wanted)
    return view, matches.invite_to(host, view.id)


def move(context, view, made):
    return games.make_move(context, view.id, view.version, made)


@pytest.mark.parametrize(
    ("terms", "result", "leader"),
    [({"rounds": 4}, "No winner", None), ({"target": 9}, "No winner", None), ({}, "Ann wins", 0)],
)
def test_whoever_leads_cannot_win_a_fixed_match_by_ending_it(browsers, terms, result, leader):
    ann, bob, _ = browsers
    view = matches.join(bob, invited(ann, bonus=True, **terms)[1], "Bob")
    assert view.scoreboard.forfeit == "Ann scores 11 points."
    view = move(bob, move(ann, view, Hide(code("1234"))), Guess(code("1234")))
    ended = move(ann, view, Stop(seat=1)).scoreboard
    assert (ended.result, ended.leader, ended.stopped) == (result, leader, "Ann ended the match.")


def test_a_cancelled_invitation_says_so_at_once(browsers):
    ann, bob, _ = browsers
    view, link = invited(ann)
    assert move(ann, view, Stop()).scoreboard.result == "Cancelled"
    with pytest.raises(PegwiseError, match="has ended"):
        matches.see_invitation(bob, link)


def test_the_host_can_give_the_seat_a_new_link_even_in_a_rematch(browsers):
    ann, bob, phone = browsers
    first = matches.join(bob, invited(ann)[1], "Bob")
    view = matches.rematch(bob, move(ann, first, Stop()).id)
    with pytest.raises(PegwiseError, match="Only the host"):
        matches.invite_again(bob, view.id)
    view = replace(matches.invite_again(ann, view.id), seats=view.seats)
    link = matches.invite_to(ann, view.id)
    invitation = matches.see_invitation(phone, link)
    assert (invitation.host, invitation.returning) == ("Ann", "Bob") and matches.join(phone, link, "") == view
    with pytest.raises(NoSuchGameError):
        games.see_game(bob, view.id)


def test_a_server_that_is_not_shared_says_why_a_match_is_missing(browsers, context):
    view, link = invited(browsers[0])
    for look, what in ((games.see_game, view.id), (matches.see_invitation, link)):
        with pytest.raises(NoSuchGameError, match="started without"):
            look(context, what)


def in_the_guests_round(ann, bob, by_hand=False):
    """Bob has hidden 6543 in round 2."""
    view = matches.join(bob, invited(ann, by_hand)[1], "Bob")
    return move(bob, move(bob, move(ann, view, Hide(code("1234"))), Resign()), Hide(code("6543")))


@pytest.mark.parametrize("guess_is_waiting", [False, True])
def test_a_seat_that_changes_hands_is_not_shown_its_code(browsers, guess_is_waiting):
    ann, bob, phone = browsers
    view = in_the_guests_round(ann, bob, by_hand=True)
    hidden_at = view.version - 1
    if guess_is_waiting:
        move(ann, view, Guess(code("6555")))
    told = matches.invite_again(ann, view.id).scoreboard.handover
    view = matches.join(phone, matches.invite_to(ann, view.id), "")
    assert view.scoreboard.handover == told and "the computer marks this round" in told
    with pytest.raises(PegwiseError, match="before the seat changed hands"):
        games.peek(phone, view.id)
    with pytest.raises(StaleError, match="moved on"):
        games.make_move(phone, view.id, hidden_at, Hide(code("6543")))
    assert "6,5,4,3" not in exported(phone.player)
    view = view if guess_is_waiting else move(ann, view, Guess(code("6555")))
    assert (view.phase, view.board.rows[0].clue) == ("guess", (2, 0))

    view = move(phone, move(ann, move(ann, view, Resign()), Hide(code("1234"))), Resign())
    view = move(ann, move(phone, view, Hide(code("2222"))), Guess(code("1111")))
    assert (view.phase, view.scoreboard.handover, games.peek(phone, view.id)) == ("mark", None, code("2222"))


def test_an_export_holds_back_only_the_other_players_live_code(browsers, context):
    ann, bob, _ = browsers
    in_the_guests_round(ann, bob)
    assert "6,5,4,3" in exported(bob.player) and "left out" not in json.loads(exported(bob.player))["summary"]
    for text in map(exported, (ann.player, context.player)):
        assert "6,5,4,3" not in text and "1,2,3,4" in text and "left out" in json.loads(text)["summary"]


@pytest.mark.parametrize("tried", ["6543", "1111"])
def test_an_import_neither_tells_nor_changes_the_other_players_code(browsers, tried):
    ann, bob, _ = browsers
    view = in_the_guests_round(ann, bob)
    saved = json.loads(exported(ann.player))
    assert imported(ann.player, json.dumps(saved)).already_here == 1
    saved["games"][0]["moves"] += [{"type": "hide", "code": code(tried)}]
    assert imported(ann.player, json.dumps(saved)).added == 1
    saved["games"][0]["moves"] += [{"type": "resign"}]
    imported(ann.player, json.dumps(saved))
    assert games.see_game(bob, view.id) == view


def test_with_hints_off_there_is_no_list_and_no_warning(browsers):
    ann, bob, _ = browsers
    view = in_the_guests_round(ann, bob)
    for ask in (lambda: hints.list_codes(ann, view.id), lambda: hints.check_guess(ann, view.id, code("1111"))):
        with pytest.raises(PegwiseError, match="not agreed"):
            ask()


@pytest.mark.slow
def test_the_old_browsers_stream_ends(home):
    with (
        Server(home, "--shared") as server,
        httpx2.Client(base_url=server.url) as ann,
        httpx2.Client(base_url=server.url) as bob,
    ):
        game = ann.post("/api/games", json={"kind": "match", "opponent": "device"}).json()["id"]
        invite = ann.get(f"/api/games/{game}/invitation").json()["link"].rpartition("/")[2]
        bob.post(f"/api/invitations/{invite}", json={"name": "Bob"})
        with bob.stream("GET", f"/api/games/{game}/events") as stream:
            lines = stream.iter_lines()
            assert next(lines).startswith("data: ")
            view = ann.post(f"/api/games/{game}/invitation").json()
            send(ann, view, type="hide", code=code("1234"))
            assert [line for line in lines if line.startswith(("event", "data"))] == ["event: unseated", "data: {}"]


@pytest.mark.slow
def test_the_stream_says_whose_first_game_it_is(home):
    with (
        Server(home, "--shared") as server,
        httpx2.Client(base_url=server.url) as ann,
        httpx2.Client(base_url=server.url) as bob,
    ):
        send(ann, ann.post("/api/games", json={"kind": "solo"}).json(), type="guess", code=code("1122"))
        game = ann.post("/api/games", json={"kind": "match", "opponent": "device", "by_hand": True}).json()["id"]
        invite = ann.get(f"/api/games/{game}/invitation").json()["link"].rpartition("/")[2]
        view = bob.post(f"/api/invitations/{invite}", json={"name": "Bob"}).json()
        view = send(ann, view, type="hide", code=code("1234")).json()
        view = send(bob, view, type="guess", code=code("1122")).json()
        with bob.stream("GET", f"/api/games/{game}/events") as stream:
            views = (json.loads(line[6:]) for line in stream.iter_lines() if line.startswith("data: "))
            next(views)
            assert not send(ann, view, type="answer", black=1, white=1).json()["first_game"]
            assert next(views)["first_game"]
