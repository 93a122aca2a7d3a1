"""Deleting a game, and undoing that."""

from dataclasses import replace

import pytest

from helpers import SECRET, exported
from pegwise import RuleError, Rules, Terms
from pegwise.play import setup
from pegwise.play.moves import Stop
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


def test_after_an_hour_it_is_gone_for_good(player, database):
    game = played(player, setup.solo(Rules()), SECRET)
    player.delete(game)
    with database.writing() as db:
        db.execute("UPDATE bin SET deleted = datetime('now', '-61 minutes')")
    player.start(setup.solo(Rules()))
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
