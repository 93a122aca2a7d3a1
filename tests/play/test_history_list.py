"""Every game that was begun can be found again."""

from datetime import date

from helpers import SECRET, code, send
from pegwise import PRESETS, Rules, Terms
from pegwise.play import setup
from pegwise.play.moves import Guess, Hide, Resign
from pegwise.play.player import Player
from pegwise.play.records.listing import list_games


def guessed(player, agreed):
    return player.play(player.start(agreed), Guess((1,) * agreed.rules.pegs)).table.id


def test_the_unfinished_come_first_and_the_untouched_not_at_all(player):
    old_daily = guessed(player, setup.daily(Rules(), date(2027, 1, 1)))
    match = player.start(setup.match(Rules(), (setup.Seat("Ann"), setup.Seat("Bob")), Terms(rounds=2))).table.id
    won = player.start(setup.solo(Rules()), [Hide(SECRET), Guess(SECRET)]).table.id
    player.play(player.start(setup.solo(Rules())), Resign())
    player.start(setup.assistant(Rules()))
    assert [(game.id, game.name, game.state) for game in list_games(player).games] == [
        (match, "Match", "Round 1 of 2: Ann 0, Bob 0"),
        (old_daily, "Daily code 2027-01-01", "1 row played"),
        (won, "Solo", "You won in 1 guess"),
    ]


def test_pages_neither_repeat_nor_skip_while_games_are_played(player):
    with player.database.writing():
        games = {guessed(player, setup.solo(Rules(8, 2, rows))) for rows in [1, 9] * 35}
    listed, page = [], None
    while page is None or page.next:
        page = list_games(player, page and page.next)
        listed += page.games
        guessed(player, setup.solo(PRESETS["super"], devious=True))
    assert sorted(game.id for game in listed) == sorted(games)


def test_it_says_when_sharing_hides_games(player):
    visitor = Player(player.database, "a browser")
    assert list_games(player).hidden is None
    guessed(visitor, setup.solo(Rules()))
    assert "with --shared are hidden" in list_games(player).hidden
    assert list_games(visitor).hidden is None
    guessed(player, setup.solo(Rules()))
    assert "come back when sharing is off" in list_games(visitor).hidden


def test_a_new_game_from_an_idle_tab_leads_to_the_one_being_played(client):
    def new_game(after):
        return client.post(
            "/api/games/next", params={"after": after["id"]}, json={"kind": "solo", "devious": True}
        ).json()

    idle = send(client, client.post("/api/games", json={"kind": "solo"}).json(), type="resign").json()
    played = send(client, new_game(idle), type="guess", code=code("1122")).json()
    assert new_game(idle) == played and new_game(played)["id"] != played["id"]


def test_repeats_on_and_off_lead_back_to_the_same_rules():
    for rules in (*PRESETS.values(), Rules(repeats=False)):
        assert rules.with_repeats(not rules.repeats).with_repeats(rules.repeats) == rules
    assert PRESETS["bulls-and-cows"].with_repeats(True).title == "Bulls and Cows, repeats"
