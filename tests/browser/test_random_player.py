"""Whatever a player presses, the screen equals the database, which holds only what they meant."""

import os

import pytest

from pegwise import Rules, Terms
from pegwise.play import setup
from random_player import RandomPlayer
from scenes import SEATS
from visitor import PHONE

SEED = os.environ.get("PEGWISE_RANDOM_SEED", "1")
STEPS = 18
BEGUN_WITH = {
    "maker": setup.maker(Rules(), "knuth", in_mind=True),
    "match": setup.match(Rules(rows=3), SEATS, Terms(rounds=2, strict=True), by_hand=True),
}


@pytest.mark.at("site")
@pytest.mark.exhaustive
def test_random_play_on_the_site(visit, player):
    test_random_play(visit, player, "solo")


OTHER_KINDS = [pytest.param(kind, marks=pytest.mark.exhaustive) for kind in ("daily", "challenge", "puzzle", "maker")]


@pytest.mark.parametrize("kind", ["solo", "assist", "match", *OTHER_KINDS])
def test_random_play(visit, player, kind):
    if kind in BEGUN_WITH:
        player.start(BEGUN_WITH[kind])
    path = "/" if kind == "solo" else f"/{kind}"
    you = visit(path, size=PHONE, clock="2026-03-01T12:00:00")
    impatient = RandomPlayer(you, player, kind, SEED)
    for _ in range(STEPS):
        impatient.step()
    impatient.reaches_every_unfinished_game()
    assert impatient.guesses or impatient.clues
