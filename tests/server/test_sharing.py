"""Two devices: who may sit, who may move, and what each may learn."""

import json
import re
from contextlib import ExitStack, contextmanager

import httpx2
import pytest

from helpers import Server, ask, code, send

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home"), "--shared") as started:
        yield started


@pytest.fixture
def browser(server):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(httpx2.Client(base_url=server.url, timeout=120))


def invite(host, **terms):
    view = host.post("/api/games", json={"kind": "match", "opponent": "device", "names": ["Ann", ""], **terms}).json()
    link = host.get(f"/api/games/{view['id']}/invitation").json()["link"]
    return "/api/invitations/" + link.rpartition("/")[2]


def seated(browser, **terms):
    host, guest = browser(), browser()
    return host, guest, guest.post(invite(host, **terms), json={"name": "Bob"}).json()


@contextmanager
def events(client, view):
    with client.stream("GET", f"/api/games/{view['id']}/events") as stream:
        yield (line.removeprefix("data: ") for line in stream.iter_lines() if line.startswith("data: "))


def test_a_link_seats_one_person(browser):
    host, guest, third = browser(), browser(), browser()
    invitation = invite(host)
    assert host.post(invitation, json={"name": "Me"}).json()["phase"] == "join"
    assert "different names" in guest.post(invitation, json={"name": "ann"}).json()["message"]
    view = guest.post(invitation, json={"name": "Bob"}).json()
    refused = third.post(invitation, json={"name": "Cy"})
    assert (refused.status_code, refused.json()["message"]) == (403, "This match already has its two players.")
    for path in ("", "/events", "/secret", "/codes", "/invitation"):
        assert third.get(f"/api/games/{view['id']}{path}").status_code == 404
    assert third.get("/api/games?kind=match").json() == []
    assert guest.get("/api/games?kind=match").json() == [view]


def test_moves_out_of_turn_or_stale_change_nothing(browser):
    host, guest, view = seated(browser, by_hand=True)
    assert send(guest, view, type="hide", code=code("1111")).status_code == 403
    hidden = send(host, view, type="hide", code=code("4462")).json()
    assert send(guest, view, type="guess", code=code("1122")).status_code == 409
    assert send(host, hidden, type="guess", code=code("1122")).status_code == 403
    assert "not agreed" in ask(guest, hidden, "hint").json()["message"]
    waiting = send(guest, hidden, type="guess", code=code("1122")).json()
    assert send(guest, waiting, type="answer", black=4, white=0).status_code == 403
    assert "earns 1 black, 0 white" in send(host, waiting, type="answer", black=2, white=0).json()["message"]
    assert guest.get(f"/api/games/{view['id']}").json() == waiting


@pytest.mark.parametrize("by_hand", [False, True])
def test_the_breaker_sees_the_same_for_any_secret_that_fits(browser, by_hand):
    def everything_seen(secret):
        host, guest, view = seated(browser, by_hand=by_hand, hints=True)
        game = f"/api/games/{view['id']}"
        paths = guest.get("/openapi.json").json()["paths"]
        readable = [p for p in paths if "get" in paths[p] and not re.search("events|invitation", p)]
        with events(guest, view) as stream:
            seen = [next(stream)]
            view = send(host, view, type="hide", code=secret).json()
            seen.append(next(stream))
            for guess, black in (("1122", 1), ("1333", 0)):
                view = send(guest, view, type="guess", code=code(guess)).json()
                seen += [json.dumps(view), next(stream)]
                if by_hand:
                    view = send(host, view, type="answer", black=black, white=0).json()
                    seen.append(next(stream))
        seen.append(ask(guest, view, "hint").text)
        query = {"guess": [4, 4, 6, 2], "kind": "match", "round": 0, "row": 1}
        seen += [
            guest.get(re.sub(r"\{(?!game)\w+\}", "0", p).format(game=view["id"]), params=query).text for p in readable
        ]
        assert guest.get(f"{game}/secret").status_code == 403
        return [re.sub(rf'{view["id"]}|"(played|started|finished)":"[^"]+"', "", text) for text in seen]

    assert everything_seen(code("4462")) == everything_seen(code("5526"))


def test_both_players_get_the_same_rematch_with_roles_swapped(browser):
    host, guest, view = seated(browser)
    assert "not over" in ask(host, view, "rematch").json()["message"]
    assert len(host.get("/api/games?kind=match&limit=5").json()) == 1
    send(host, view, type="stop")
    theirs, ours = ask(guest, view, "rematch").json(), ask(host, view, "rematch").json()
    assert (theirs["id"], theirs["seats"], ours["seats"]) == (ours["id"], [0], [1])
    assert [seat["name"] for seat in ours["setup"]["seats"]] == ["Bob", "Ann"]


def test_the_cookie_is_out_of_scripts_reach(browser):
    cookie = browser().get("/").headers["set-cookie"]
    assert re.match(r"pegwise=[\w-]{43};", cookie) and "HttpOnly" in cookie and "SameSite" in cookie


def test_without_sharing_the_refusal_says_how(client):
    refused = client.post("/api/games", json={"kind": "match", "opponent": "device"})
    assert "--shared" in refused.json()["message"] and "set-cookie" not in refused.headers


def test_one_screen_shows_the_code_only_for_marking(client):
    view = client.post("/api/games", json={"kind": "match", "by_hand": True}).json()
    view, peek = send(client, view, type="hide", code=code("4462")).json(), f"/api/games/{view['id']}/secret"
    assert client.get(peek).status_code == 403
    send(client, view, type="guess", code=code("1122"))
    assert client.get(peek).json() == [4, 4, 6, 2]


def test_each_follower_reads_of_key_pegs_in_their_own_words(browser):
    host, guest, view = seated(browser, by_hand=True, terms={"strict": True})
    view = send(guest, send(host, view, type="hide", code=code("4462")).json(), type="guess", code=code("1122")).json()
    guest.params = {"keys": "red"}
    with events(guest, view) as stream:
        next(stream)
        assert "earns 1 black," in send(host, view, type="answer", black=0, white=0).text
        assert "earns 1 red key peg," in next(stream)
