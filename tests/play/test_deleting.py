"""Deleting a game, and undoing that."""

from dataclasses import replace
from datetime import date

import pytest

from helpers import SECRET, exported
from pegwise import RuleError, Rules, Terms
from pegwise.play import setup
from pegwise.play.moves import Guess, Resign, Stop
from pegwise.play.player import NoSuchGameError, Player
from pegwise.play.records.drafts import RowInHand, SavedDraft, change_draft, get_draft
from pegwise.play.records.listing import list_games
from pegwise.play.records.statistics import statistics_of
from scenes import MISSES, SEATS, played


def listed(player):
    return [game.id for game in list_games(player).games]


def test_a_deleted_game_is_nowhere_and_comes_back_whole(player):
    kept, game = (played(player, setup.solo(Rules()), *moves) for moves in ([MISSES[0], SECRET], [SECRET]))
    draft = change_draft(player, game, SavedDraft(0, RowInHand(0, [1, None, None, None], [False] * 4)))
    before = statistics_of(player), player.open(game)
    player.delete(game)
    assert listed(player) == [kept] and player.best_score(setup.solo(Rules())) == 2
    assert game not in str(exported(player))
    with pytest.raises(NoSuchGameError):
        player.open(game)
    for _ in range(2):
        player.restore(game)
    assert (statistics_of(player), player.open(game)) == before and get_draft(player, game) == draft


def test_nobody_deletes_or_restores_another_players_game(player, database):
    game, stranger = played(player, setup.solo(Rules()), SECRET), Player(database, "stranger")
    with pytest.raises(NoSuchGameError):
        stranger.delete(game)
    player.delete(game)
    with pytest.raises(NoSuchGameError):
        stranger.restore(game)
    assert listed(player) == []


def test_after_an_hour_it_is_gone_for_good(player):
    game = played(player, setup.solo(Rules()), SECRET)
    player.delete(game)
    an_hour_passes(player)
    with pytest.raises(NoSuchGameError):
        player.restore(game)


def test_a_match_on_two_devices_stays_with_the_other_player(database):
    host, guest = Player(database, "host"), Player(database, "guest")
    invited = host.start(replace(setup.match(Rules(), SEATS, Terms()), guest_seat=1))
    game = guest.join(invited.invite, "Bob").table.id
    with pytest.raises(RuleError, match="End this match"):
        host.delete(game)
    host.play(host.open(game), Stop(0))
    host.delete(game)
    assert (listed(host), listed(guest)) == ([], [game])
    host.restore(game)
    assert listed(host) == [game]


def an_hour_passes(player):
    with player.database.writing() as db:
        db.execute("UPDATE bin SET deleted = datetime('now', '-61 minutes')")
    player.start(setup.solo(Rules()))


@pytest.mark.parametrize("seeded", [setup.daily(Rules(), date(2026, 3, 1)), setup.challenge(Rules(), "q1")])
def test_deleting_gives_no_unaided_second_try_at_a_seed(player, seeded):
    first = player.start(seeded)
    secret = player.play(player.play(first, Guess(MISSES[0])), Resign()).table.round.secret
    player.delete(first.table.id)
    an_hour_passes(player)
    assert listed(player) == []
    again = player.start(seeded)
    if not again.table.match.over:
        assert player.play(again, Guess(secret)).table.round.won
    assert first.table.id in listed(player) and player.best_score(seeded) is None


def ended_match(host, guest):
    invited = host.start(replace(setup.match(Rules(), SEATS, Terms()), guest_seat=1))
    return host.play(host.open(guest.join(invited.invite, "Bob").table.id), Stop(0)).table.id


@pytest.mark.parametrize("leaver", [0, 1])
def test_there_is_no_rematch_against_a_player_who_has_deleted_the_match(database, leaver):
    both = Player(database, "host"), Player(database, "guest")
    game = ended_match(*both)
    both[leaver].delete(game)
    with pytest.raises(RuleError, match="has deleted this match"):
        both[1 - leaver].rematch(game)
    both[leaver].restore(game)
    assert both[0].rematch(game).table.id == both[1].rematch(game).table.id


def test_a_match_is_gone_once_both_players_have_deleted_it(player, database):
    host, guest = Player(database, "host"), Player(database, "guest")
    game = ended_match(host, guest)
    host.delete(game)
    an_hour_passes(player)
    guest.delete(game)
    guest.restore(game)
    assert listed(guest) == [game]
    guest.delete(game)
    an_hour_passes(player)
    assert game not in str(exported(player)) and list_games(player).hidden is None


def test_a_damaged_game_is_listed_beside_the_rest_and_can_be_deleted(player, database):
    damaged, sound = (played(player, setup.solo(Rules()), MISSES[0], SECRET) for _ in range(2))
    with database.writing() as db:
        db.execute("UPDATE moves SET move = '{' WHERE game = ?", (damaged,))
    assert [(game.id, game.state == "Damaged") for game in list_games(player).games] == [
        (sound, False),
        (damaged, True),
    ]
    player.delete(damaged)
    assert listed(player) == [sound]
